import type { Key } from 'node:readline'
import { paint, paragraph, wrap } from '../view/text.js'
import type { Session } from './session.js'

const LEGENDS = {
  playing: ['Enter: whole word', '?: clue', '+: reveal a letter', '!: give up', 'Esc: quit'],
  spelling: ['Enter: guess', 'Esc: back'],
  confirming: ['!: give up and lose a point', 'Esc: play on'],
  over: ['Enter: next word', 'Esc: quit'],
  fallen: ['Enter: climb again', 'Esc: quit'],
}

/** Lines break between entries only. */
function legendOf(entries: string[], width: number): string[] {
  const unbroken = entries.map((entry) => entry.replaceAll(' ', '\u00a0'))
  return wrap(unbroken.join('   '), width).map((line) =>
    line.replace(/:\u00a0([^ ]+)/g, (_, action: string) => ` ${paint('dim', action)}`),
  )
}

const isEnter = ({ name }: Key): boolean => name === 'return' || name === 'enter'

/** What each key does. A letter is a guess at once, unless the whole word is being spelt. */
export class Controls {
  readonly #session: Session
  #mode: 'playing' | 'spelling' | 'confirming' = 'playing'
  #word = ''
  hasQuit = false

  constructor(session: Session) {
    this.#session = session
  }

  view(width: number): string[] {
    const { isOver, game } = this.#session
    const mode = game.climb?.isOver ? 'fallen' : isOver ? 'over' : this.#mode
    const prompts = {
      playing: 'Type a letter.',
      spelling: `The whole word: ${this.#word}█`,
      confirming: 'Give up?',
      over: '',
      fallen: '',
    }
    return [...paragraph(prompts[mode], width, 'bold'), ...legendOf(LEGENDS[mode], width)]
  }

  async press(text: string | undefined, key: Key): Promise<void> {
    const mode = this.#mode
    this.#mode = 'playing'
    if (this.#session.isOver) {
      if (isEnter(key)) await this.#session.next()
      else if (key.name === 'escape') this.hasQuit = true
    } else if (mode === 'spelling') await this.#spell(text ?? '', key)
    else if (mode === 'playing') await this.#play(text ?? '', key)
    else if (text === '!') await this.#session.giveUp()
  }

  async #play(text: string, key: Key): Promise<void> {
    // Pasted text is one guess, not one for each of its letters.
    if (isEnter(key) || key.name === 'paste-start') {
      this.#mode = 'spelling'
      this.#word = ''
    } else if (key.name === 'escape') this.hasQuit = true
    else if (text === '!') this.#mode = 'confirming'
    else if (text === '?') await this.#session.takeHint('CLUE')
    else if (text === '+') await this.#session.takeHint('LETTER')
    else if (/^\p{L}$/u.test(text)) await this.#session.guess(text)
  }

  async #spell(text: string, key: Key): Promise<void> {
    if (key.name === 'escape' || (isEnter(key) && this.#word.trim() === '')) return
    // The word stays until it is taken, so that a refusal does not mean typing it again.
    this.#mode = 'spelling'
    if (isEnter(key)) {
      await this.#session.guess(this.#word)
      this.#mode = 'playing'
    } else if (key.name === 'backspace') this.#word = [...this.#word].slice(0, -1).join('')
    else if (/^\P{C}$/u.test(text)) this.#word += text
  }
}
