import { decodeHTML } from 'entities'

// Zero-width spaces, soft hyphens and direction marks come along with text that is pasted.
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu
const INVISIBLE_BUT_EMOJI = new RegExp(`(?!\\u200d|\\ufe0f)${INVISIBLE.source}`, 'gu')
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}\ufffd]/gu
const QUOTED = /^["“„«]([^"“”„«»]+)["”“»]$/
const BOLD = /(?<![\p{L}*])\*\*(\p{L}[^*]*)\*\*(?![\p{L}*])/gu
const EMPHASISED = /^(\*{1,3}|_{1,2}|`)(\p{L}[^*_`]*)\1$/u

function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim()
}

/** A word without invisible characters or stray spaces. */
export function tidyWord(text: string): string {
  return singleSpaced(text.replace(INVISIBLE, ''))
}

/** A word without what a list puts around it: quotes, emphasis, or a comma after it. */
export function unwrapped(text: string): string {
  const word = withoutEmphasis(tidyWord(text).replace(/ ?[,;]$|^"(?!.*["”])/g, ''))
  return QUOTED.exec(word)?.[1]?.trim() ?? word
}

export function withoutBold(markdown: string): string {
  return markdown.includes('**') ? markdown.replace(BOLD, '$1') : markdown
}

export function withoutEmphasis(markdown: string): string {
  return withoutBold(markdown.replace(EMPHASISED, '$2'))
}

/** The text of a field of Anki's, or of a cell in Markdown. */
export function withoutHtml(html: string): string {
  const spaced = html.replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>|\[sound:[^[\]]*\]/gi, ' ')
  return decodeHTML(spaced.replace(/<\/?[a-z][^<>]*>/gi, '')).trim()
}

/** Free text on one line and safe to print. It keeps the joiners that emoji are made with. */
export function tidyText(text: string): string {
  const visible = text.replace(INVISIBLE_BUT_EMOJI, '')
  return singleSpaced(visible.replaceAll('\t', ' ').replaceAll('\n', ' ').replace(UNPRINTABLE, ''))
}

/** The text if it has at most so many characters, composed; else undefined. */
export function within(length: number, text: string): string | undefined {
  // Composing takes quadratic time on a pile of accents, so what cannot fit is not tried.
  if (text.length > length * 4) return undefined
  const composed = text.normalize('NFC')
  return composed.length <= length || [...composed].length <= length ? composed : undefined
}

/** The start of a text, to quote in a report. */
export function excerptOf(text: string): string {
  const tidy = tidyText(text.trimStart().slice(0, 300))
  return tidy.length <= 80 ? tidy : `${tidyText(tidy.slice(0, 79))}…`
}
