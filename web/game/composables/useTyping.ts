import { useEventListener } from '@vueuse/core'

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'metaKey' | 'getModifierState'>

/** The letter that a key press types, or null for a shortcut or any other key. */
export function typedLetter(press: KeyPress, isApple: boolean): string | null {
  if (!/^\p{L}$/u.test(press.key) || press.metaKey) return null
  // Windows reports AltGr as Ctrl and Alt together; on a Mac, Option does its job.
  const isOption = isApple && press.altKey && !press.ctrlKey && !/[a-z]/i.test(press.key)
  if (isOption || press.getModifierState('AltGraph')) return press.key
  return press.ctrlKey || press.altKey ? null : press.key
}

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null

/** Real keys pressed anywhere on the page, except where they already mean something else. */
export function useTyping(on: { letter: (letter: string) => void; enter: () => void }): void {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent)

  useEventListener('keydown', (event) => {
    if (event.repeat || within(event, 'input:not([type=radio]), textarea, select')) return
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
