import { computed, ref, type Ref, shallowReactive, watch } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import { GuessInRoomDocument, SetRoomWordDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { useWording, type Wording } from '../../locales/wording.js'
import { useAnnouncer } from '../../ui/useAnnouncer.js'
import { type Member, type Reply, type Seat } from '../room.js'
import { findSeat } from '../seat.js'
import { styleOf } from '../styles/index.js'
import { useRoom } from './useRoom.js'

interface Guess {
  memberId: string
  roundId: string
  text: string
  /** So that a guess that the network holds up is played in no later turn or vote. */
  step: number
}

export interface Playing {
  seat: Readonly<Ref<Seat | null>>
  /** The seat's guesses that the server has yet to answer. */
  pending: Readonly<Ref<string[]>>
  /** Why the last guess changed nothing. */
  notice: Ref<string, Wording | undefined>
  /** Which of the device's members has asked to go next. */
  chosenId: Ref<string | undefined>
  guess: (text: string) => void
  /** A refusal is thrown. */
  setWord: (text: string, clue: string) => Promise<void>
}

/** Plays for whichever of these members is to move. */
export function useSeat(getMembers: () => Member[]): Playing {
  const { room, own, catchUpWith, send } = useRoom()
  const { sendMove } = useApi()
  const { announce } = useAnnouncer()
  const unanswered = shallowReactive(new Set<Guess>())
  const notice = useWording()
  const chosenId = ref<string>()

  const seat = computed(() => findSeat(room.value, own.value, getMembers(), chosenId.value))
  const pending = computed(() =>
    [...unanswered].flatMap(({ memberId, text }) =>
      memberId === seat.value?.member.id ? text : [],
    ),
  )

  watch(notice, (text) => text && announce(text))
  watch(
    () => room.value.step,
    () => {
      notice.value = undefined
      chosenId.value = undefined
    },
    { flush: 'sync' },
  )

  watch(room, ({ round }, { phase, round: before }) => {
    const setter = getMembers().find(({ id }) => id === before?.setter?.id)
    if (setter && phase === 'SETTING' && round?.id === before?.id && round?.setter === null)
      notice.value = () => t('rooms.setter.skipped', { name: setter.name })
  })

  /** Keeps what only the reply tells. */
  function remember({ memberId, roundId, text, step }: Guess, reply: Reply): void {
    const { outcome, puzzle, room: after } = reply
    const { boards, votes, wrongWordRounds } = own.value
    const isCounted = after.members[0]?.hasVoted
    if (styleOf(room.value).hasOwnBoards) {
      own.value = { ...own.value, boards: { ...boards, [memberId]: { roundId, puzzle } } }
    } else if (isCounted && outcome !== 'REPEATED') {
      const cast = { step: after.step, text, hasSolved: outcome === 'HIT' }
      own.value = { ...own.value, votes: { ...votes, [memberId]: cast } }
      chosenId.value = undefined
    } else if (outcome === 'MISS' && after.step === step) {
      own.value = { ...own.value, wrongWordRounds: { ...wrongWordRounds, [memberId]: roundId } }
      notice.value = () => t('rooms.prompt.turnLost')
      chosenId.value = undefined
    }
  }

  async function play(move: Guess): Promise<void> {
    const { guessInRoom } = await sendMove(GuessInRoomDocument, move)
    const { outcome, room: after } = guessInRoom
    const { text, step } = move
    remember(move, guessInRoom)
    await catchUpWith(after)
    // One who guesses alone has the next turn too, and may have typed ahead until now.
    if (after.round?.guesserCount === 1)
      for (const next of unanswered) if (next.step === step) next.step = after.step
    if (outcome === 'REPEATED') notice.value = () => t('game.message.repeated', { guess: text })
  }

  function guess(text: string): void {
    const { round, step } = room.value
    if (!seat.value || !round || pending.value.includes(text)) return
    const move = { memberId: seat.value.member.id, roundId: round.id, text, step }
    notice.value = undefined
    unanswered.add(move)
    void send(() => play(move))
      .catch((error: unknown) => (notice.value = () => messageOf(error)))
      .finally(() => unanswered.delete(move))
  }

  async function setWord(text: string, clue: string): Promise<void> {
    const { round } = room.value
    if (!round?.setter) return
    const word = { memberId: round.setter.id, roundId: round.id, text, clue: clue.trim() || null }
    await send(() => sendMove(SetRoomWordDocument, word))
  }

  return { seat, pending, notice, chosenId, guess, setWord }
}
