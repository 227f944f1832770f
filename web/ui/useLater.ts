import { type Component, type ShallowRef, shallowRef, watch } from 'vue'
import { canLoadPages } from '../device/offline.js'
import { isConnectionLost } from '../graphql/connection.js'

/** A component that is fetched when it is first wanted, and is undefined until it has come. */
export function useLater<Loaded extends Component>(
  load: () => Promise<{ default: Loaded }>,
  isWanted: () => boolean,
): Readonly<ShallowRef<Loaded | undefined>> {
  const component = shallowRef<Loaded>()
  // Chromium remembers a failed import until the page is reloaded, so none is tried offline.
  watch(
    () => isWanted() && !isConnectionLost.value,
    async (isDue) => {
      try {
        if (isDue) component.value = (await load()).default
      } catch {
        // After an upgrade the old build's files are gone, as for a page.
        if (canLoadPages()) location.reload()
      }
    },
    { immediate: true },
  )
  return component
}
