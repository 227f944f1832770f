import { messageOf, refusalOf } from '../../graphql/errors.js'
import { t } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import type { Pupil } from '../school-class.js'

/** All that a pupil's card shows. */
export interface Card extends Pupil {
  digits: string
  className: string
  origin: string
}

// A CSV file has quotation marks round a cell that holds a comma, and doubles any inside it.
const QUOTED_CELL = /(^|[,;\t])"((?:[^"]|"")*)"(?= *$|[,;\t])/g

const unquote = (line: string): string =>
  line.replace(
    QUOTED_CELL,
    (_, before: string, cell: string) => before + cell.replaceAll('""', '"'),
  )

/** Blank lines stay, so that the server counts lines as the teacher does. */
export const linesOf = (text: string): string[] =>
  text
    .trimEnd()
    .split(/\r\n|[\n\r\u2028]/)
    .map(unquote)

export const namesIn = (text: string): string[] =>
  linesOf(text)
    .map((line) => line.replace(/\s+/g, ' ').trim().normalize())
    .filter((name) => name !== '')

/** The new names that two pupils would then have. */
export function repeatedNames(names: readonly string[], present: readonly string[]): string[] {
  const seen = new Set(present.map((name) => name.toLowerCase()))
  const repeated = new Set<string>()
  for (const name of names) {
    if (seen.has(name.toLowerCase())) repeated.add(name)
    seen.add(name.toLowerCase())
  }
  return [...repeated]
}

/** Words a refusal of a register, with the line that caused it. */
export const explain =
  (error: unknown, text: string): Wording =>
  () => {
    const line = refusalOf(error).values?.line
    if (typeof line !== 'number') return messageOf(error)
    const name = [...(linesOf(text)[line - 1] ?? '').trim()].slice(0, 50).join('')
    return t('classes.register.badLine', { line, name, problem: messageOf(error) })
  }
