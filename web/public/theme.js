/* global document, localStorage, matchMedia */

// Blocks the first paint, so that a dark page never flashes light. useTheme takes over from here.
{
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'
  try {
    const chosen = localStorage.getItem('hangman.theme')
    if (chosen === 'dark' || chosen === 'light') theme = chosen
  } catch {
    // Storage is blocked: follow the system.
  }
  document.documentElement.dataset.theme = theme
}
