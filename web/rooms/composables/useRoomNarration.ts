import { type Ref, watch } from 'vue'
import { t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import { spellBoard } from '../../ui/board.js'
import { useAnnouncer } from '../../ui/useAnnouncer.js'
import type { Room, Seat } from '../room.js'
import { styleOf } from '../styles/index.js'
import { describeMove, describeRound, describeWinner, promptOf } from '../wording.js'
import { useRoom } from './useRoom.js'

const WARNING_SECONDS = 5

type Line = string | false | null | undefined

/** `heard` is the room as it was when last read out. */
function narrate(room: Room, seat: Seat | null, heard: Room | undefined): Line[] {
  const { phase, round, memberCount, language } = room
  const quote = (text: string): string => inLanguage(text, language)
  const points = seat && t('rooms.standings.points', { count: seat.member.score })
  if (!round) return [t('rooms.people.count', { count: memberCount })]
  const word = round.spelling ?? round.word
  const answer = word && t('rooms.reveal.word', { word: quote(word) })
  if (phase === 'FINISHED')
    return [describeWinner(room), heard?.phase !== 'REVEAL' && answer, points]

  const puzzle = seat?.puzzle ?? round.puzzle
  const before = heard?.round?.id === round.id ? heard.round : undefined
  const move = round.moves.at(-1)
  const isMoveNew = round.puzzle?.guesses.length !== before?.puzzle?.guesses.length
  const news =
    (seat && styleOf(room).describeOwnMove?.(seat, language)) ??
    (move && isMoveNew && describeMove(move, language, !!seat))
  // What holds turn after turn is said once a word.
  const aside = seat && (!before || !seat.canTryWord) && styleOf(room).asideFor?.(seat)
  if (round.word !== null) {
    const { definition } = round
    const meaning = definition && t('game.narration.definition', { definition: quote(definition) })
    return [news, promptOf(room, seat), aside, answer, meaning, points]
  }
  return [
    !before && `${describeRound(room)}.`,
    !before?.puzzle && puzzle?.clue && t('game.narration.clue', { clue: quote(puzzle.clue) }),
    news,
    news && puzzle && t('game.message.attemptsLeft', { count: puzzle.attemptsLeft }),
    puzzle && (news || !before?.puzzle) && `${spellBoard({ ...puzzle, word: null }, language)}.`,
    promptOf(room, seat),
    aside,
  ]
}

/** Reads out each step and the seat's own moves, but nobody else's vote or racing guess. */
export function useRoomNarration(seat: Readonly<Ref<Seat | null>>): void {
  const { room, secondsLeft } = useRoom()
  const { announce } = useAnnouncer()
  let heard: Room | undefined

  watch(
    () => {
      const { member, puzzle, vote } = seat.value ?? {}
      const { step, isPaused, isDeserted } = room.value
      return [
        step,
        isPaused,
        isDeserted,
        member?.id,
        member?.isAway,
        puzzle?.guesses.length,
        vote,
      ].join()
    },
    () => {
      announce(narrate(room.value, seat.value, heard).filter(Boolean).join(' '))
      heard = room.value
    },
    { immediate: true },
  )
  watch(secondsLeft, (count) => {
    const isAwaited = seat.value?.canGuess && !seat.value.member.hasVoted
    if (count === WARNING_SECONDS && isAwaited) announce(t('rooms.room.secondsLeft', { count }))
  })
}
