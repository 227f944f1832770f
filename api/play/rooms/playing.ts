import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import type { Entry } from '../../rules/entry.js'
import type { Language } from '../../rules/language.js'
import { LIMITS } from '../../rules/limits.js'
import type { Player } from '../../rules/player.js'
import { Refusal } from '../../rules/refusal.js'
import { memberNamed } from '../../rules/room/members.js'
import { puzzleFor, type Applied, type Sent } from '../../rules/room/moves.js'
import { findMember, languageIn, memberIdOf, roomIdIn, type Room } from '../../rules/room/room.js'
import {
  viewPuzzle,
  viewRoom,
  type MemberView,
  type PuzzleView,
  type RoomView,
} from '../../rules/room/view.js'
import { atOnce } from '../../rules/solver/pausable.js'
import { findPlayer } from '../../store/players.js'
import { addRoomPlayer } from '../../store/rooms.js'
import { hasObscenity } from '../../words/obscenity.js'
import { judgeRows } from '../../words/reading/read-text.js'
import { readName } from '../input.js'
import { refuseObsceneName, shownName } from '../names.js'
import { keepPlayer, type Caller } from '../players.js'
import type { Services } from '../services.js'
import type { Created } from './hosting.js'
import { change, send } from './queue.js'

export interface MoveRequest {
  readonly memberId: string
  readonly roundId: string
  readonly text: string
}

export interface RoomGuessResult extends Pick<Applied, 'outcome'> {
  readonly puzzle: PuzzleView
  readonly room: RoomView
}

/** A pupil cannot pick another name, so theirs gets a number if it is taken, or shrinks if it looks rude. */
function nameForPupil(room: Room, { id, name }: Player): string {
  const joined = room.members.find(({ playerId }) => playerId === id)
  if (joined) return joined.name
  const [initial = ''] = name ?? ''
  const own = shownName(name, languageIn(room).code) ?? `${initial}.`
  let free = own
  for (let number = 2; memberNamed(room, free); number++) free = `${own} ${number}`
  return free
}

/** With no caller, a player is created in the same transaction, so a refusal leaves nothing. */
export async function joinRoom(
  services: Services,
  caller: Caller | null,
  roomId: string,
  typed: string | null,
): Promise<Created & { member: MemberView }> {
  const player = caller && (await findPlayer(services.database, caller.playerId))
  const pupil = player?.classId ? player : null
  let name = pupil?.name ?? readName(typed ?? '', LIMITS.playerNameLength)
  const playerId = caller?.playerId ?? randomUUID()
  let token: string | null = null
  const { room } = await send(services, roomId, {
    playerToLock: caller?.playerId,
    command(room) {
      if (pupil) name = nameForPupil(room, pupil)
      else refuseObsceneName(name, languageIn(room).code)
      return { kind: 'JOIN', playerId, name }
    },
    async alsoStore(sql) {
      token = await keepPlayer(sql, playerId, caller === null)
      await addRoomPlayer(sql, roomId, playerId)
    },
  })

  const view = viewRoom(room)
  const joined = memberNamed(room, name)
  const member = joined && view.members.find(({ id }) => id === memberIdOf(room, joined))
  assert(member, 'A join that is not refused leaves a member of that name')
  return { room: view, member, playerId, token }
}

export function removeMember(
  services: Services,
  { playerId }: Caller,
  memberId: string,
): Promise<RoomView> {
  return change(services, roomIdIn(memberId), { kind: 'REMOVE_MEMBER', playerId, memberId })
}

export function hurryRoom(
  services: Services,
  { playerId }: Caller,
  memberId: string,
  step: number,
): Promise<RoomView> {
  return change(services, roomIdIn(memberId), { kind: 'HURRY', playerId, memberId, step })
}

export async function guessInRoom(
  services: Services,
  { playerId }: Caller,
  { memberId, roundId, text, step }: MoveRequest & Sent,
): Promise<RoomGuessResult> {
  const { room, outcome } = await send(services, roomIdIn(memberId), {
    command: () => ({ kind: 'GUESS', playerId, memberId, roundId, text, step }),
  })
  const puzzle = puzzleFor(room, findMember(room, memberId))
  assert(puzzle, 'A guess that is not refused has a board')
  return { outcome, puzzle: viewPuzzle(puzzle, languageIn(room)), room: viewRoom(room) }
}

function judgeWord(text: string, clue: string | null, language: Language): Entry | Refusal {
  const { entries, skipped } = atOnce(judgeRows([{ word: text, clue }], language))
  const [entry] = entries
  if (entry) {
    const shown = [entry.spelling ?? entry.word, entry.clue ?? '']
    if (!shown.some((each) => hasObscenity(each, language))) return entry
    return new Refusal('WORD_OBSCENE', 'That word or clue cannot be shown to others. Type another.')
  }
  assert(skipped[0], 'A row is played or skipped')
  const message = `That word cannot be played (${skipped[0].reason}). Type another.`
  return new Refusal('UNPLAYABLE_WORD', message, { skipped: skipped[0].code })
}

export async function setRoomWord(
  services: Services,
  { playerId }: Caller,
  { memberId, roundId, text }: MoveRequest,
  clue: string | null,
): Promise<RoomView> {
  const { room } = await send(services, roomIdIn(memberId), {
    command(room) {
      const word = judgeWord(text, clue, languageIn(room))
      return { kind: 'SET_WORD', playerId, memberId, roundId, word }
    },
  })
  return viewRoom(room)
}
