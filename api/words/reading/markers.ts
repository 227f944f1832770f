import { hasSeparator } from './separator.js'

// U+F0A7 and U+F0B7 are the bullets that Word's Symbol and Wingdings fonts paste.
const BULLET = String.raw`[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐❖\uf0a7\uf0b7]|[-–—](?!\d)|[*+](?=\s)`
const NUMBER = String.raw`\(?\d{1,6}(?:[.):]{1,2}(?!\d)|\s[-–](?=\s))|#\d{1,6}[.):]?(?=\s)|\(?[a-z]\)(?=\s)`
const MARKER = new RegExp(String.raw`^(?:${BULLET}|${NUMBER})\s*(?:\[[ x]\]\s*)?`, 'i')

// These begin real entries too (`101 dalmatians`, `E. coli`), so a list must use them throughout.
const DOUBTFUL_MARKER = /^(?:\d{1,6}\s|(?:[a-z]|[ivx]{2,6})[.)]\s|o(?:\t|\s\s))\s*/i
const FIRST_DOUBTFUL_MARKER = /^(?:0?1|a|i|o)\b/i

function markerOf(lines: readonly string[]): RegExp {
  const doubtful = lines.filter((line) => DOUBTFUL_MARKER.test(line))
  const isUsedThroughout =
    doubtful.length > 1 &&
    FIRST_DOUBTFUL_MARKER.test(doubtful[0] ?? '') &&
    doubtful.length * 2 > lines.filter((line) => line !== '').length
  return isUsedThroughout ? new RegExp(`${MARKER.source}|${DOUBTFUL_MARKER.source}`, 'i') : MARKER
}

/** Trimmed lines without their bullets and numbers. */
export function withoutMarkers(lines: readonly string[]): string[] {
  const marker = markerOf(lines)
  return lines.map((line) => line.replace(marker, ''))
}

/** The parts of a line that goes on counting, as in a worksheet's columns: `cat   2. dog`. */
export function splitAtNumbers(line: string): string[] {
  const parts = line.split(/\s(?:\d{1,3}[.)]|•)\s(?=\p{L})/u).map((part) => part.trim())
  return parts.some((part) => hasSeparator(part.replace(/[,;]$/, ''))) ? [line] : parts
}
