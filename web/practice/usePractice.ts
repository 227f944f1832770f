import { type Ref, shallowRef, watch } from 'vue'
import { type Play, usePlay } from '../game/composables/usePlay.js'
import { type Game, isOver } from '../game/game.js'
import type { PictureName } from '../game/picture/picture.js'
import { refusalOf } from '../graphql/errors.js'
import {
  AwaitedGameDocument,
  PictureOfListDocument,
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
  /** What the author of the word's list chose, if anything. */
  picture: Readonly<Ref<PictureName | undefined>>
  /** Whether the word before this one was left unspelt, since the server no longer waited for it. */
  isAfterSkip: Readonly<Ref<boolean>>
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
  const picture = shallowRef<PictureName>()
  const isAfterSkip = shallowRef(false)
  const { isBusy: isSpelling, outcome: spellingProblem, run } = useTask()

  async function find(done: Spelt[]): Promise<Game | null> {
    const { myPractice, myPracticeGame } = await query(PracticeSoFarDocument, {})
    const total = Math.min(done.length + myPractice.due, WORDS_IN_A_SITTING)
    const isEnd = total === done.length
    let game: Game | null
    try {
      game = isEnd ? null : (myPracticeGame ?? (await play.request({ mode: 'PRACTICE' })))
    } catch (error) {
      // Another device has taken the last word.
      if (refusalOf(error).reason === 'NOTHING_DUE') return find(done)
      throw error
    }
    const list = game && (await query(PictureOfListDocument, { gameId: game.id })).game?.wordList
    picture.value = list?.picture?.toLowerCase() as PictureName | undefined
    spellings.value = done
    size.value = total
    end.value = isEnd ? myPractice : undefined
    return game
  }

  function open(done: Spelt[], { isSkip = false } = {}): Promise<void> {
    isAfterSkip.value = isSkip
    return play.open(() => find(done))
  }
  const skip = (): Promise<void> => open(spellings.value, { isSkip: true })

  const spell = (typed: string): Promise<void> =>
    run(async () => {
      const gameId = play.game.value?.id
      if (gameId === undefined) return
      try {
        const { spellWord } = await sendMove(SpellWordDocument, { gameId, text: typed })
        spellings.value = [...spellings.value, { ...spellWord, gameId, typed }]
      } catch (error) {
        if (refusalOf(error).reason !== 'NOTHING_TO_SPELL') throw error
        await skip()
      }
    })

  /** Nobody should be left to study what its author has meanwhile found to be a typo. */
  async function skipIfOutdated({ id }: Game): Promise<void> {
    const awaited = await query(AwaitedGameDocument, {}).catch(() => undefined)
    const isSpelt = isSpelling.value || spellings.value.at(-1)?.gameId === id
    if (awaited && awaited.myPracticeGame?.id !== id && play.game.value?.id === id && !isSpelt)
      await skip()
  }

  // A winning whole word is the spelling, as it was typed: the server keeps only its letters.
  const typedWords: string[] = []
  function guess(text: string): void {
    typedWords.unshift(text)
    play.moves.guess(text)
  }
  function winningWord({ status, guesses, wordList }: Game): string | undefined {
    const last = guesses.at(-1)
    if (status !== 'WON' || last?.kind !== 'WORD') return undefined
    const lettersOf = (text: string): string =>
      text
        .normalize('NFKC')
        .toLocaleLowerCase(wordList.language)
        .replace(/\P{L}|ʼ/gu, '')
    return typedWords.find((text) => lettersOf(text) === last.text)
  }

  watch(play.game, (game, before) => {
    if (game?.id !== before?.id) typedWords.length = 0
    else if (game && before && isOver(game) && !isOver(before)) {
      const typed = winningWord(game)
      void (typed === undefined ? skipIfOutdated(game) : spell(typed))
    }
  })

  void open([])

  return {
    ...play,
    moves: { ...play.moves, guess },
    spellings,
    size,
    end,
    picture,
    isAfterSkip,
    isSpelling,
    spellingProblem,
    spell,
    next: () => open(spellings.value),
    sitAgain: () => open([]),
  }
}
