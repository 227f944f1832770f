// What a phone and a big screen ask of a room.
import type { PuzzleView, RoomView } from '../../rules/room/view.js'

const PUZZLE = 'status board attemptsLeft clue guesses { text isHit }'
const MEMBER = 'id name score roundScore rank isAway hasVoted status revealedCount attemptsLeft'
const ROOM = `id version step phase style rounds deadline memberCount
  round {
    id number word definition votedCount guesserCount setter { id name } guesser { id name }
    puzzle { ${PUZZLE} } votes { letter count } moves { member { name } voteCount points }
  }`

/** As much of a room as the benchmark reads. Both subscriptions must ask for it. */
export interface Room extends Pick<RoomView, 'id' | 'version' | 'step' | 'phase'> {
  readonly round: {
    readonly id: string
    readonly guesser: { readonly id: string } | null
    readonly puzzle: Pick<PuzzleView, 'guesses'> | null
    readonly moves: readonly { readonly voteCount: number | null }[]
  } | null
}

export const WATCH_ON_PHONE = `subscription ($roomId: ID!, $memberIds: [ID!]) {
  roomUpdated(roomId: $roomId) {
    ${ROOM} members(ids: $memberIds) { ${MEMBER} } leaders(first: 3) { name score rank }
  }
}`

export const WATCH_ON_SCREEN = `subscription ($roomId: ID!) {
  roomUpdated(roomId: $roomId) { ${ROOM} code members { ${MEMBER} } }
}`

export const GUESS_IN_ROOM = `mutation ($memberId: ID!, $roundId: ID!, $text: String!) {
  guessInRoom(memberId: $memberId, roundId: $roundId, text: $text) { outcome puzzle { ${PUZZLE} } }
}`

export const CREATE_ROOM = `mutation ($options: RoomOptions) {
  createRoom(options: $options) { token room { id } }
}`

export const JOIN_ROOM = `mutation ($roomId: ID!, $name: String!) {
  joinRoom(roomId: $roomId, name: $name) { token member { id } }
}`

export const ADVANCE_ROOM = `mutation ($roomId: ID!, $step: Int!) {
  advanceRoom(roomId: $roomId, step: $step) { room { step } }
}`
