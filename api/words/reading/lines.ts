import { stripVTControlCharacters } from 'node:util'
import { Refusal } from '../../rules/refusal.js'

// Word processors also break lines with a vertical tab, a form feed or a Unicode separator.
const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/

// U+FFFD is what a decoder leaves of bytes that it cannot read; NUL is UTF-16 without its mark.
const UNDECODED = /[\ufffd\0]/

const OTHER_FORMATS = [
  { name: 'a spreadsheet or document', start: /^(?:PK\p{Cc}{2}|%PDF-|\{\\rtf)/u },
  { name: 'HTML or XML', start: /^<(?:\?xml|!doctype|html|table|[ou]l)\b/i },
  { name: 'JSON', start: /^(?:\[\s*["{]|\{\s*")/ },
]

/** The lines of a text, blank ones too, so that an index tells the line's number. */
export function linesOf(text: string): string[] {
  const start = text.trimStart()
  const format = OTHER_FORMATS.find((other) => other.start.test(start))
  if (format) {
    throw new Refusal(
      'NOT_A_WORD_LIST',
      `This is ${format.name}, not a word list. Save it as plain text with one word a line, or as "CSV UTF-8".`,
    )
  }

  const lines = stripVTControlCharacters(text).replaceAll('\ufeff', '').split(LINE_END)
  if (UNDECODED.test(text)) {
    const line = lines.findIndex((each) => UNDECODED.test(each)) + 1
    throw new Refusal(
      'NOT_UTF8',
      `Line ${line} is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in a spreadsheet) or, if it is Latin-1, convert it with "iconv -f latin1 -t utf-8".`,
      { line },
    )
  }
  return lines
}
