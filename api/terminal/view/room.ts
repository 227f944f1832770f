import type { RoomSceneFragment as Room } from '../generated/operations.js'
import { boardOf, clueOf, definitionOf, drawPuzzle } from './scene.js'
import { paragraph } from './text.js'

type Round = NonNullable<Room['round']>
type Member = Room['members'][number]

interface Style {
  name: string
  describeStep: (round: Round) => string
  draw: (puzzle: NonNullable<Round['puzzle']>, width: number) => string[]
}

const MOST_LISTED = 8

const withGallows: Style['draw'] = (puzzle, width) => drawPuzzle(puzzle, '', width)

const STYLES: Record<Room['style'], Style> = {
  TURNS: {
    name: 'by turns',
    describeStep: ({ guesser }) => (guesser ? `It is ${guesser.name}'s turn.` : 'Nobody is here.'),
    draw: withGallows,
  },
  VOTE: { name: 'by vote', describeStep: () => 'The vote is on.', draw: withGallows },
  // Each has their own gallows, and only they see it.
  RACE: { name: 'a race', describeStep: () => 'The race is on.', draw: boardOf },
}

function titleOf({ code, style, listName }: Room): string {
  return `Hangman · room ${code.slice(0, 4)} ${code.slice(4)} · ${STYLES[style].name} · ${listName || 'a deleted list'}`
}

function standstillOf({ isPaused, isDeserted }: Room): string {
  if (isPaused) return ' The host has paused the match.'
  return isDeserted ? ' Paused until someone is back.' : ''
}

function situationOf(room: Room): string {
  const { phase, style, members, round, rounds } = room
  if (!round) return `In the lobby: ${members.length} joined.`
  const word = round.word === null ? '' : ` The word was "${round.word}".`
  if (phase === 'FINISHED') return `The match is over.${word}`
  const count = `Word ${round.number} of ${rounds}.`
  const standstill = standstillOf(room)
  if (phase === 'REVEAL') return count + (word || ' It was taken down.') + standstill
  if (standstill) return count + standstill
  if (phase === 'SETTING') return `${count} ${round.setter?.name ?? 'Someone'} is setting it.`
  return `${count} ${STYLES[style].describeStep(round)}`
}

function describeMove(move: Round['moves'][number]): string {
  const { guess, member, chatter, voteCount, points } = move
  const who =
    voteCount === null ? ((member ?? chatter)?.name ?? 'Someone') : `The vote (${voteCount})`
  return `${who} played "${guess.text}": ${guess.isHit ? `+${points}` : 'a miss'}.`
}

function describeMember({ isAway, status, revealedCount, attemptsLeft }: Member): string {
  if (isAway) return 'away'
  if (status !== 'IN_PROGRESS') return status?.toLowerCase() ?? ''
  return `${revealedCount ?? 0} found, ${attemptsLeft ?? 0} to spare`
}

function standingsOf({ members, chatLeaders }: Room): string[] {
  const all = [
    ...members.map((member) => ({ ...member, note: describeMember(member) })),
    ...chatLeaders.map((chatter) => ({ ...chatter, note: 'in the chat' })),
  ]
  const lines = all
    .toSorted((one, other) => one.rank - other.rank)
    .slice(0, MOST_LISTED)
    .map(
      ({ rank, name, score, note }) =>
        `${rank}. ${name ?? 'Someone'}: ${score}${note && ` (${note})`}`,
    )
  const others = all.length - lines.length
  return others > 0 ? [...lines, `and ${others} more`] : lines
}

function roundOf({ style, round }: Room, width: number): string[] {
  if (!round?.puzzle) return []
  const { puzzle, votes, moves } = round
  const tally = votes.map(({ letter, count }) => `${letter}:${count}`).join(' ')
  return [
    ...STYLES[style].draw(puzzle, width),
    '',
    ...paragraph(clueOf(puzzle), width, 'cyan'),
    ...moves.slice(-1).flatMap((move) => paragraph(describeMove(move), width)),
    ...paragraph(tally && `Votes: ${tally}`, width),
    ...paragraph(definitionOf(round), width),
  ]
}

/** All there is to see of a room. `now` is the server's time. */
export function roomSceneOf(room: Room, width: number, now: number, notice = ''): string[] {
  const seconds = room.deadline && Math.ceil((Date.parse(room.deadline) - now) / 1000)
  const clock = typeof seconds === 'number' ? ` ${Math.max(seconds, 0)} s` : ''
  return [
    ...paragraph(titleOf(room), width, 'bold'),
    '',
    ...roundOf(room, width),
    ...paragraph(situationOf(room) + clock, width, 'bold'),
    '',
    ...standingsOf(room).flatMap((line) => paragraph(line, width)),
    ...paragraph(notice, width, 'yellow'),
  ]
}

function arrivalsOf(room: Room, before: Room): string[] {
  const missingFrom = (other: Room, { members }: Room): string[] =>
    members.filter(({ id }) => !other.members.some((old) => old.id === id)).map(({ name }) => name)
  return [
    ...missingFrom(before, room).map((name) => `${name} joined.`),
    ...missingFrom(room, before).map((name) => `${name} left.`),
  ]
}

/** What has changed since the state before, for a pipe or a screen reader. A vote is no news. */
export function roomTranscriptOf(room: Room, before?: Room): string {
  const news = before ? arrivalsOf(room, before) : [titleOf(room)]
  if (room.step === before?.step && standstillOf(room) === standstillOf(before))
    return news.join('\n')

  const { round, phase } = room
  const old = round?.id === before?.round?.id ? before?.round : null
  const lines = [
    ...news,
    ...(round?.moves.slice(old?.moves.length).map(describeMove) ?? []),
    round?.puzzle && !old?.puzzle ? clueOf(round.puzzle) : '',
    `${round?.puzzle ? `${round.puzzle.board}  ` : ''}${situationOf(room)}`,
    round && !old?.word ? definitionOf(round) : '',
    ...(phase === 'REVEAL' || phase === 'FINISHED' ? standingsOf(room) : []),
  ]
  return lines.filter((line) => line !== '').join('\n')
}
