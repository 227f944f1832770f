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
export interface Stroke {
  d: string
  /** What is coloured in once this stroke is drawn, and the theme's name for the colour. */
  fill?: { d: string; colour: string }
}

export interface Picture {
  /** What each of ten misses draws. Together they hold at least one stroke for each of 26 attempts. */
  parts: Stroke[][]
  /** Where the face goes, once the stroke `head` is drawn. */
  face: { x: number; y: number; head: Stroke }
  /** The first stroke that needs the middle of the sheet, where the figure stands until then. */
  middle: Stroke
}

export const ink = (...paths: string[]): Stroke[] => paths.map((d) => ({ d }))
export const coloured = (colour: string, d: string, area = d): Stroke => ({
  d,
  fill: { d: area, colour },
})

/** How many strokes show. Every miss adds at least one, and only the last completes the picture. */
export function strokesDrawn({ parts }: Picture, used: number, maxAttempts: number): number {
  const share = (total: number): number => Math.floor((used * total) / maxAttempts)
  return maxAttempts <= parts.length
    ? parts.slice(0, share(parts.length)).flat().length
    : share(parts.flat().length)
}
