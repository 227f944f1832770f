import { useEventListener } from '@vueuse/core'

const DOUBLE_PRESS_MS = 500
const FINGER_WIDTH_PX = 30

interface Press {
  event: Event
  /** What was pressed, and how it looked then. */
  control: Element
  text: string | null
  dialog: Element | null
}

const openDialog = (): Element | null => document.querySelector('dialog[open]')

function pressOf(event: Event, controls: string): Press | undefined {
  if (!(event.target instanceof Element)) return undefined
  const control = event.target.closest(controls) ?? event.target
  return { event, control, text: control.textContent, dialog: openDialog() }
}

const hasChanged = ({ control, text, dialog }: Press): boolean =>
  !control.isConnected || control.textContent !== text || openDialog() !== dialog

/** A letter's key looks the same once it is spent, and its neighbours must still work. */
const isSpent = ({ control }: Press, { target }: Event): boolean =>
  control.matches('[aria-disabled=true]') && target instanceof Node && control.contains(target)

function isDouble(first: Event, second: Event): boolean {
  // A key that is held down repeats.
  if (second instanceof KeyboardEvent && second.repeat) return first instanceof KeyboardEvent
  if (first.type !== second.type || second.timeStamp - first.timeStamp > DOUBLE_PRESS_MS)
    return false
  if (!(first instanceof MouseEvent && second instanceof MouseEvent)) return true
  return (
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_WIDTH_PX
  )
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * Drops the second half of a double tap or double Enter if the first half changed what it pressed,
 * since nobody meant it for what came next. Other keys, and taps elsewhere, always get through.
 */
export function useSlipGuard(): void {
  let last: Press | undefined
  let isClickDropped = false

  function guard(event: Event, controls: string): boolean {
    const isSlip =
      last !== undefined &&
      isDouble(last.event, event) &&
      (hasChanged(last) || isSpent(last, event))
    if (isSlip) drop(event)
    else last = pressOf(event, controls)
    return isSlip
  }

  const first = { capture: true }
  // A tap is followed by both of these events too.
  useEventListener('mousedown', (event) => (isClickDropped = guard(event, 'a, button')), first)
  useEventListener(
    'click',
    (event) => {
      // A click made by a key has no count.
      if (isClickDropped && event.detail > 0) drop(event)
      isClickDropped = false
    },
    first,
  )
  useEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Enter') guard(event, 'a, button, form')
      else last = undefined
    },
    first,
  )
  useEventListener('input', () => (last = undefined), first)
}
