import { createGlobalState, useLocalStorage } from '@vueuse/core'
import type { PictureName } from '../lib/pictures/picture.js'

/** What the misses draw in this browser. */
export const usePicture = createGlobalState(() =>
  useLocalStorage<PictureName>('hangman.picture', 'gallows'),
)
