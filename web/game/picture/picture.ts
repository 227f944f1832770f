import { createGlobalState, useLocalStorage } from '@vueuse/core'

export type PictureName = 'gallows' | 'snowman'

/** What the misses draw in this browser. */
export const usePicture = createGlobalState(() =>
  useLocalStorage<PictureName>('hangman.picture', 'gallows'),
)

/** One movement of the pen, on a sheet of 240 by 240. */
interface Stroke {
  d: string
  isAccent?: boolean
}

export interface Picture {
  /** What each of ten misses draws. Together they hold at least one stroke for each of 26 attempts. */
  parts: Stroke[][]
  /** Where the face goes, once the stroke `head` is drawn. */
  face: { x: number; y: number; head: Stroke }
}

export const ink = (...paths: string[]): Stroke[] => paths.map((d) => ({ d }))
export const accent = (...paths: string[]): Stroke[] => paths.map((d) => ({ d, isAccent: true }))

/** How many strokes show. Every miss adds at least one, and only the last completes the picture. */
export function strokesDrawn({ parts }: Picture, used: number, maxAttempts: number): number {
  const share = (total: number): number => Math.floor((used * total) / maxAttempts)
  return maxAttempts <= parts.length
    ? parts.slice(0, share(parts.length)).flat().length
    : share(parts.flat().length)
}
