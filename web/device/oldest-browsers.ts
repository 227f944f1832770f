/**
 * The iPad Air 2 and mini 4 can update as far as Safari 15.6. The others are the first with all
 * that public/browser-check.js asks for: `dvh` came last to Chrome, and `:has()` to Firefox.
 */
export const OLDEST_BROWSERS = { Safari: '15.6', Chrome: '108', Firefox: '121' } as const

const { Safari, Chrome, Firefox } = OLDEST_BROWSERS

export const BUILD_TARGETS = [
  `safari${Safari}`,
  `ios${Safari}`,
  `chrome${Chrome}`,
  `firefox${Firefox}`,
]
