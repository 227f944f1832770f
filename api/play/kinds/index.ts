import type { GameKind } from '../../rules/game.js'
import type { Services } from '../services.js'
import { climb } from './climb.js'
import { daily } from './daily.js'
import type { GameOptions, Kind } from './kind.js'
import { ordinary, ORDINARY_TRACK } from './ordinary.js'
import { practice } from './practice.js'
import { shared } from './shared.js'

export const KINDS: Record<GameKind, Kind> = {
  ORDINARY: ordinary,
  DAILY: daily,
  SHARED: shared,
  CLIMB: climb,
  PRACTICE: practice,
}

const isInstalled = ({ catalogue }: Services, listId: string | null): boolean =>
  listId === null || catalogue.find(listId) !== undefined

/** In a classic or evil game the list decides. Every other mode is the name of its kind. */
export function kindAskedFor(services: Services, { mode, wordListId }: GameOptions): GameKind {
  if (mode !== 'CLASSIC' && mode !== 'EVIL') return mode
  return isInstalled(services, wordListId) ? 'ORDINARY' : 'SHARED'
}

/** Where a classic game on this list stands. */
export function trackOfList(services: Services, listId: string | null): string {
  return listId === null || isInstalled(services, listId) ? ORDINARY_TRACK : listId
}
