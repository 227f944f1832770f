import { type Ref, shallowRef, watch } from 'vue'
import { type Play, usePlay } from '../game/composables/usePlay.js'
import type { Game } from '../game/game.js'
import { refusalOf } from '../graphql/errors.js'
import {
  type PracticeFragment,
  PracticeSoFarDocument,
  SpellWordDocument,
  type SpellWordMutation,
} from '../graphql/generated/operations.js'
import { useApi } from '../graphql/useApi.js'
import { useTask } from '../ui/useTask.js'
import { WORDS_IN_A_SITTING } from './practice.js'

export type Spelt = SpellWordMutation['spellWord'] & { gameId: string; typed: string }

interface Practice extends Play {
  /** This sitting's spellings, oldest first. */
  spellings: Readonly<Ref<Spelt[]>>
  /** How many words the sitting will have, if no more go wrong. */
  size: Readonly<Ref<number>>
  /** How the player's words stand, once the sitting is over. */
  end: Readonly<Ref<PracticeFragment | undefined>>
  isSpelling: Readonly<Ref<boolean>>
  spellingProblem: Readonly<Ref<string>>
  spell: (typed: string) => Promise<void>
  /** Goes to the word that is waiting, or the next that is due, or the end. */
  next: () => Promise<void>
  sitAgain: () => Promise<void>
}

export function usePractice(guestId?: string): Practice {
  const { query, sendMove } = useApi(guestId)
  const play = usePlay(({ kind }) => kind === 'PRACTICE', guestId)
  const spellings = shallowRef<Spelt[]>([])
  const size = shallowRef(0)
  const end = shallowRef<PracticeFragment>()
  const { isBusy: isSpelling, outcome: spellingProblem, run } = useTask()

  async function find(): Promise<Game | null> {
    const { myPractice, myPracticeGame } = await query(PracticeSoFarDocument, {})
    const done = spellings.value.length
    size.value = Math.min(done + myPractice.due, WORDS_IN_A_SITTING)
    end.value = size.value === done ? myPractice : undefined
    if (end.value) return null
    if (myPracticeGame) return myPracticeGame
    return play.request({ mode: 'PRACTICE' }).catch((error: unknown) => {
      // Another device has taken the last word.
      if (refusalOf(error).reason === 'NOTHING_DUE') return find()
      throw error
    })
  }

  const spell = (typed: string): Promise<void> =>
    run(async () => {
      const gameId = play.game.value?.id
      if (gameId === undefined) return
      const { spellWord } = await sendMove(SpellWordDocument, { gameId, text: typed })
      spellings.value = [...spellings.value, { ...spellWord, gameId, typed }]
    })

  // A winning whole word is the spelling, as it was typed: the server keeps only its letters.
  const typedWords: string[] = []
  function guess(text: string): void {
    typedWords.unshift(text)
    play.moves.guess(text)
  }
  watch(play.game, (game, before) => {
    if (game?.id !== before?.id) typedWords.length = 0
    const last = game?.guesses.at(-1)
    if (game?.status !== 'WON' || last?.kind !== 'WORD') return
    const lettersOf = (text: string): string =>
      text.normalize().toLocaleLowerCase(game.wordList.language).replace(/\P{L}/gu, '')
    const typed = typedWords.splice(0).find((text) => lettersOf(text) === last.text)
    if (typed !== undefined) void spell(typed)
  })

  const next = (): Promise<void> => play.open(find)
  void next()

  return {
    ...play,
    moves: { ...play.moves, guess },
    spellings,
    size,
    end,
    isSpelling,
    spellingProblem,
    spell,
    next,
    sitAgain() {
      spellings.value = []
      return next()
    },
  }
}
