import { constants } from 'node:os'

// The alternate screen, a hidden cursor, and marks around pasted text.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?2004h'
const LEAVE = '\x1b[?2004l\x1b[?25h\x1b[?1049l'
const HOME = '\x1b[H'
const CLEAR_LINE = '\x1b[K'
const CLEAR_BELOW = '\x1b[J'

const NARROWEST = 24
const WIDEST = 76

type View = (width: number) => string[]

export function textWidth(): number {
  // A pipe has no columns, and a serial line reports 0.
  return Math.max(NARROWEST, Math.min((process.stdout.columns || Infinity) - 3, WIDEST))
}

/** The whole terminal, until `close`. It then gets back what it showed, with a parting view. */
export class Screen {
  readonly #view: View
  readonly #parting: View

  constructor(view: View, parting: View) {
    this.#view = view
    this.#parting = parting
    process.stdout.write(ENTER)
    process.stdout.on('resize', this.draw)
    process.once('exit', this.close)
    // A signal would otherwise end the process with no "exit" event, and the cursor hidden.
    for (const signal of ['SIGINT', 'SIGTERM'] as const)
      process.once(signal, () => process.exit(128 + constants.signals[signal]))
    this.draw()
  }

  readonly draw = (): void => {
    const lines = ['', ...this.#view(textWidth())]
    const isCramped = lines.length > (process.stdout.rows || Infinity)
    const rows = lines.filter((line) => !isCramped || line !== '')
    const frame = rows.map((line) => `  ${line}${CLEAR_LINE}`).join('\n')
    process.stdout.write(HOME + frame + CLEAR_BELOW)
  }

  readonly close = (): void => {
    process.stdout.off('resize', this.draw)
    process.off('exit', this.close)
    const lines = this.#parting(textWidth()).map((line) => `${line}\n`)
    process.stdout.write(LEAVE + lines.join(''))
  }
}

export function canRedraw(): boolean {
  return process.stdout.isTTY && process.env.TERM !== 'dumb'
}
