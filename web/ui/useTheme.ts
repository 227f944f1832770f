import { createGlobalState, useLocalStorage, usePreferredDark } from '@vueuse/core'
import { computed, watchEffect } from 'vue'
import { t } from '../locales/i18n.js'

export type Theme = 'system' | 'light' | 'dark'

// Not VueUse's useColorMode, whose inline <style> the content security policy refuses.
export const useTheme = createGlobalState(() => {
  const theme = useLocalStorage<Theme>('hangman.theme', 'system')
  const isSystemDark = usePreferredDark()
  const isDark = computed(() =>
    theme.value === 'system' ? isSystemDark.value : theme.value === 'dark',
  )

  watchEffect(() => {
    const root = document.documentElement
    root.dataset.theme = isDark.value ? 'dark' : 'light'
    const paper = getComputedStyle(root).getPropertyValue('--paper')
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper)
  })

  /** Switching back to what the system shows goes back to following it. */
  function toggle(): void {
    if (isDark.value !== isSystemDark.value) theme.value = 'system'
    else theme.value = isDark.value ? 'light' : 'dark'
  }

  /** For a button that toggles. */
  const icon = computed(() => (isDark.value ? 'sun' : 'moon'))
  const label = computed(() => t(isDark.value ? 'common.header.toLight' : 'common.header.toDark'))

  return { theme, toggle, icon, label }
})
