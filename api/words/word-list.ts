import { hash } from 'node:crypto'
import { candidateMaker, type Candidate } from '../rules/solver/candidates.js'
import {
  levelsOf,
  rankByDifficulty,
  type Levels,
  type Obscurity,
} from '../rules/solver/difficulty.js'
import type { Entry } from '../rules/entry.js'
import { isEvil, type Game, type ListLabel } from '../rules/game.js'
import type { Language } from '../rules/language.js'
import { Refusal } from '../rules/refusal.js'
import { filter } from '../rules/solver/pausable.js'
import { reviewGame, type Review } from '../rules/solver/review.js'
import { inSlices } from '../turns.js'
import { readObscurity, type Summary } from './built-in.js'

type Choice = Pick<Game, 'category' | 'difficulty'>

/** A list whose words need not be read until it is played. */
export interface Source {
  readonly summary: Summary
  readonly readEntries: () => readonly Entry[]
  readonly readObscurity: () => Obscurity
  /** Categories whose words come up nowhere else, such as names. Each plays as a list of its own. */
  readonly separate: readonly WordList[]
}

export function summarise(entries: readonly Entry[], language: Language): Summary {
  const words = entries.map((entry) => entry.word).join('\n')
  const fingerprint = hash('sha256', `${language.code}\n${words}`, 'base64url').slice(0, 16)
  const categories = new Set<string>()
  for (const entry of entries) entry.categories?.forEach((_, name) => categories.add(name))
  return { fingerprint, size: entries.length, categories: [...categories] }
}

function sourceOf(entries: readonly Entry[], language: Language): Source {
  return {
    summary: summarise(entries, language),
    readEntries: () => entries,
    // Only for English do we know how familiar the words of any file are.
    readObscurity: () => (language.code === 'en' ? readObscurity('en') : () => 0),
    separate: [],
  }
}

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
  /** Without its separate categories. */
  readonly size: number
  readonly categories: readonly string[]
  readonly #language: Language
  readonly #source: Source
  #words: readonly Candidate[] | undefined
  #ranked: Promise<readonly Candidate[]> | undefined
  #levels: Promise<Levels> | undefined

  constructor(id: string, name: string, language: Language, words: readonly Entry[] | Source) {
    this.#language = language
    this.#source = 'summary' in words ? words : sourceOf(words, language)
    const { summary, separate } = this.#source
    this.label = { id, name, language: language.code, fingerprint: summary.fingerprint }
    this.size = summary.size
    this.categories = [summary, ...separate]
      .flatMap(({ categories }) => categories)
      .sort(new Intl.Collator(language.code).compare)
  }

  /** Reads the words, unless that has been done. */
  load(): readonly Candidate[] {
    return (this.#words ??= this.#source.readEntries().map(candidateMaker(this.#language)))
  }

  get words(): readonly Candidate[] {
    return this.load()
  }

  /** What a game in this category is played and reviewed on: this list, or a separate part. */
  partFor(category: string | null): WordList {
    if (category === null) return this
    return this.#source.separate.find(({ categories }) => categories.includes(category)) ?? this
  }

  partWith(fingerprint: string | null): WordList | undefined {
    return [this, ...this.#source.separate].find(({ label }) => label.fingerprint === fingerprint)
  }

  async matching({ category, difficulty }: Choice): Promise<readonly Candidate[]> {
    const part = this.partFor(category)
    const words = difficulty === null ? part.words : (await part.levels())[difficulty]
    if (category === null) return words
    return inSlices(filter(words, ({ entry }) => entry.categories?.has(category) ?? false))
  }

  /** The words that a new game may get, of which there is at least one. */
  async poolFor(choice: Choice): Promise<readonly Candidate[]> {
    const pool = await this.matching(choice)
    if (pool.length === 0) throw noMatchingWord(this.categories, choice.category)
    return pool
  }

  /** Easiest first. Ranked when first asked for, which keeps the start quick on a large list. */
  ranked(): Promise<readonly Candidate[]> {
    return (this.#ranked ??= inSlices(
      rankByDifficulty(this.words, this.#language, this.#source.readObscurity()),
    ))
  }

  levels(): Promise<Levels> {
    return (this.#levels ??= this.ranked().then(levelsOf))
  }

  async review(word: string, game: Choice & Pick<Game, 'guesses' | 'mode'>): Promise<Review> {
    const pool = await this.matching(game)
    return inSlices(reviewGame(word, game.guesses, pool, this.#language, isEvil(game)))
  }
}
