import { createGlobalState, useLocalStorage } from '@vueuse/core'
import { computed, inject, type InjectionKey, provide, type Ref } from 'vue'

export type PictureName = 'gallows' | 'snowman'

/** What this browser's player has chosen for the misses to draw. */
export const useOwnPicture = createGlobalState(() =>
  useLocalStorage<PictureName>('hangman.picture', 'gallows'),
)

const CHOSEN: InjectionKey<Readonly<Ref<PictureName>>> = Symbol()

/** What the misses draw here: the choice of whoever set the words, or else the player's own. */
export const usePicture = (): Readonly<Ref<PictureName>> => inject(CHOSEN, useOwnPicture())

/** Passes the choice of whoever set the words to every component below this one. */
export function providePicture(chosen: () => Uppercase<PictureName> | null | undefined): void {
  const own = useOwnPicture()
  provide(
    CHOSEN,
    computed(() => (chosen()?.toLowerCase() as PictureName | undefined) ?? own.value),
  )
}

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
