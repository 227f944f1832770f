import { hash } from 'node:crypto'
import { candidateMaker, type Candidate } from '../rules/candidates.js'
import { rateDifficulty, type Levels } from '../rules/difficulty.js'
import type { Entry } from '../rules/entry.js'
import type { Game, Guess, ListLabel } from '../rules/game.js'
import type { Language } from '../rules/language.js'
import { filter } from '../rules/pausable.js'
import { reviewGame, type Review } from '../rules/review.js'
import { readEnglishObscurity } from './built-in.js'
import { inSlices } from './slices.js'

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

  async matching({
    category,
    difficulty,
  }: Pick<Game, 'category' | 'difficulty'>): Promise<readonly Candidate[]> {
    const words = difficulty === null ? this.words : (await this.levels())[difficulty]
    if (category === null) return words
    return inSlices(filter(words, ({ entry }) => entry.categories?.has(category) ?? false))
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
