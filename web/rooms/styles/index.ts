import type { Room } from '../room.js'
import { race } from './race.js'
import type { Panel, Style } from './style.js'
import { turns } from './turns.js'
import { vote } from './vote.js'

/** In the order that the lobby offers them. */
const STYLES: Record<Room['style'], Style> = { TURNS: turns, VOTE: vote, RACE: race }

export const STYLE_NAMES = Object.keys(STYLES) as Room['style'][]

export const styleOf = ({ style }: Pick<Room, 'style'>): Style => STYLES[style]

/** Null before and after a word is guessed at, when every style looks the same. */
export const styleInPlay = (room: Room): Style | null =>
  room.phase === 'PLAYING' ? styleOf(room) : null

export const panelOf = (room: Room): Panel => styleInPlay(room)?.panel ?? 'standings'
