import { useEventListener } from '@vueuse/core'
import { typedLetter } from '../lib/letters.js'

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null

/** Real keys pressed anywhere on the page, except where they already mean something else. */
export function useTyping(on: { letter: (letter: string) => void; enter: () => void }): void {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent)

  useEventListener('keydown', (event) => {
    if (event.repeat || within(event, 'input, textarea, select')) return
    if (document.querySelector('dialog[open]')) return

    const letter = typedLetter(event, isApple)
    if (letter !== null) {
      event.preventDefault()
      on.letter(letter)
    } else if (event.key === 'Enter' && !within(event, 'a, button')) {
      on.enter()
    }
  })
}
