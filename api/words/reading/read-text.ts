import type { Entry } from '../../rules/entry.js'
import type { Language } from '../../rules/language.js'
import { Refusal } from '../../rules/refusal.js'
import { Collection } from './collection.js'
import { findHeader } from './header.js'
import { readHunspell } from './hunspell.js'
import type { Item } from './item.js'
import { judgeFor } from './judge.js'
import { linesOf } from './lines.js'
import { REASONS, type SkipCode, type Skipped } from './skipped.js'
import { readTable } from './table.js'
import { excerptOf } from './clean-text.js'
import { readTypedList } from './typed-list.js'

export type { Skipped }

export interface Reading {
  readonly entries: Entry[]
  readonly skipped: Skipped[]
}

export interface ReadingOptions {
  readonly language: Language
  /** Lower-case words to leave out of an English list. */
  readonly offensive?: ReadonlySet<string>
  /** Bounds the work that a stranger's text can cause. Words on one line count as lines. */
  readonly maxLines?: number
}

const CELLS_PER_LINE = 20

function checkCount({ length }: readonly unknown[], limit: number, things: string): void {
  if (length <= limit) return
  throw new Refusal(
    'TEXT_TOO_LARGE',
    `The text has over ${limit.toLocaleString('en')} ${things}. Split it into shorter lists.`,
    { limit, unit: things },
  )
}

function checkCells(text: string, maxLines: number): void {
  const maxCells = maxLines * CELLS_PER_LINE
  checkCount(text.split(/[\t;,|]/, maxCells + 1), maxCells, 'cells')
}

function itemsOf(lines: readonly string[]): Item[] {
  const stems = readHunspell(lines)
  if (stems) return stems
  const header = findHeader(lines)
  return header ? readTable(lines, header) : readTypedList(lines)
}

/** Reads a word list in any of the forms in docs/word-lists.md, in linear time. */
export function readWordText(text: string, options: ReadingOptions): Reading {
  const { language, offensive, maxLines = Infinity } = options
  const lines = linesOf(text)
  checkCount(lines, maxLines, 'lines')
  if (maxLines < Infinity) checkCells(text, maxLines)
  const items = itemsOf(lines)
  checkCount(items, maxLines, 'words')

  const judge = judgeFor(items, language, offensive)
  const collection = new Collection()
  const skipped: Skipped[] = []
  function skip(item: Item, code: SkipCode): void {
    const text = excerptOf(item.text || (item.clue ?? ''))
    skipped.push({ line: item.line, text, code, reason: REASONS[code] })
  }

  for (const item of items) {
    const verdict = judge(item)
    if (typeof verdict === 'string') skip(item, verdict)
    else if (!collection.add(verdict)) skip(item, 'SECOND_CLUE')
  }
  return { entries: collection.entries, skipped }
}
