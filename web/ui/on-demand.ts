import { type Component, defineComponent, h } from 'vue'
import type { Texts } from '../locales/i18n.js'
import { withTexts } from '../locales/load.js'
import { useLater } from './useLater.js'

/**
 * A part of another feature, fetched with its texts when it is first shown. Vue's own
 * `defineAsyncComponent` would load with the game page, and stays empty after an upgrade.
 */
export function onDemand(
  feature: keyof Texts,
  load: () => Promise<{ default: Component }>,
): Component {
  return defineComponent(() => {
    const loaded = useLater(withTexts(feature, load), () => true)
    return () => loaded.value && h(loaded.value)
  })
}
