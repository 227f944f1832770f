import { hash } from 'node:crypto'
import { candidateMaker, type Candidate } from '../rules/solver/candidates.js'
import { rateDifficulty, type Levels } from '../rules/solver/difficulty.js'
import type { Entry } from '../rules/entry.js'
import type { Game, ListLabel } from '../rules/game.js'
import type { Language } from '../rules/language.js'
import type { Guess } from '../rules/puzzle.js'
import { Refusal } from '../rules/refusal.js'
import { filter } from '../rules/solver/pausable.js'
import { reviewGame, type Review } from '../rules/solver/review.js'
import { readEnglishObscurity } from './built-in.js'
import { inSlices } from './slices.js'

type Choice = Pick<Game, 'category' | 'difficulty'>

const CATEGORIES_NAMED = 50

function noMatchingWord(categories: readonly string[], category: string | null): Refusal {
  if (categories.length === 0) {
    return new Refusal('NO_CATEGORIES', 'This list has no categories. Leave category out.')
  }
  if (category !== null && categories.includes(category)) {
    const message = 'That category has no word at that difficulty. Try another, or leave it out.'
    return new Refusal('NO_WORD_AT_DIFFICULTY', message)
  }
  const choices = categories.slice(0, CATEGORIES_NAMED).join(', ')
  return new Refusal('UNKNOWN_CATEGORY', `This list has no such category. Try one of: ${choices}.`)
}

/** A list installed on the server. */
export class WordList {
  readonly label: ListLabel
  readonly words: readonly Candidate[]
  readonly categories: readonly string[]
  readonly #language: Language
  #levels: Promise<Levels> | undefined

  constructor(id: string, name: string, language: Language, entries: readonly Entry[]) {
    const spelling = entries.map((entry) => entry.word).join('\n')
    const fingerprint = hash('sha256', `${language.code}\n${spelling}`, 'base64url').slice(0, 16)
    const categories = new Set<string>()
    for (const entry of entries) entry.categories?.forEach((_, name) => categories.add(name))

    this.label = { id, name, language: language.code, fingerprint }
    this.words = entries.map(candidateMaker(language))
    this.categories = [...categories].sort(new Intl.Collator(language.code).compare)
    this.#language = language
  }

  async matching({ category, difficulty }: Choice): Promise<readonly Candidate[]> {
    const words = difficulty === null ? this.words : (await this.levels())[difficulty]
    if (category === null) return words
    return inSlices(filter(words, ({ entry }) => entry.categories?.has(category) ?? false))
  }

  /** The words that a new game may get, of which there is at least one. */
  async poolFor(choice: Choice): Promise<readonly Candidate[]> {
    const pool = await this.matching(choice)
    if (pool.length === 0) throw noMatchingWord(this.categories, choice.category)
    return pool
  }

  /** Rated when first asked for, which keeps the start quick on a large list. */
  levels(): Promise<Levels> {
    return (this.#levels ??= this.#rate())
  }

  review(word: string, guesses: readonly Guess[]): Promise<Review> {
    return inSlices(reviewGame(word, guesses, this.words, this.#language))
  }

  async #rate(): Promise<Levels> {
    const obscurity = this.#language.code === 'en' ? await readEnglishObscurity() : () => 0
    return inSlices(rateDifficulty(this.words, this.#language, obscurity))
  }
}
