import type { StyleName } from '../options.js'
import type { Room } from '../room.js'
import { race } from './race.js'
import type { Style } from './style.js'
import { turns } from './turns.js'
import { vote } from './vote.js'

const STYLES: Record<StyleName, Style> = { TURNS: turns, VOTE: vote, RACE: race }

export const styleOf = ({ options }: Room): Style => STYLES[options.style]
