import { CsvError, parse } from 'csv-parse/sync'
import { Refusal } from '../../rules/refusal.js'

export const DELIMITERS = ['\t', ';', ',', '|']

export interface Row {
  /** Where the row starts, from 1. */
  readonly line: number
  readonly cells: readonly string[]
}

export function filledCells(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== '')
}

function unclosedQuote(line: number): Refusal {
  return new Refusal(
    'UNCLOSED_QUOTE',
    `Line ${line} opens a quotation mark (") that is not closed. Close it or remove it.`,
    { line },
  )
}

// The parser leaves a cell's quotes on if a space follows them.
function trimCell(cell: string): string {
  return (/^"(.*)"\s+$/s.exec(cell)?.[1] ?? cell).trim()
}

/** The rows that hold anything, with their cells trimmed. */
export function parseRows(lines: readonly string[], delimiter: string, firstLine = 1): Row[] {
  const rows: Row[] = []
  let linesRead = 0

  function nextLine(): number {
    while (lines[linesRead]?.trim() === '') linesRead++
    return firstLine + linesRead
  }

  function addRow(record: string[]): null {
    const line = nextLine()
    // A quote left open runs on to the next one, and the parser then keeps it in the cell.
    if (record.some((cell) => /^"[^"\n]*\n/.test(cell))) throw unclosedQuote(line)
    const cells = record.map(trimCell)
    if (cells.some((cell) => cell !== '')) rows.push({ line, cells })
    linesRead += record.join('').split('\n').length
    return null
  }

  try {
    parse(lines.map((line) => (line.trim() === '' ? '' : line)).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      skip_empty_lines: true,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: addRow,
    })
  } catch (error) {
    throw error instanceof CsvError ? unclosedQuote(nextLine()) : error
  }
  return rows
}

/** The cells of one line. None if it is not a whole row. */
export function cellsOf(line: string, delimiter: string): readonly string[] {
  try {
    return parseRows([line], delimiter)[0]?.cells ?? []
  } catch (error) {
    if (error instanceof Refusal) return []
    throw error
  }
}
