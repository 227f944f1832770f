import type { Directive } from 'vue'

/** For the heading of a view that replaces the control that had the focus. */
export const vFocus: Directive<HTMLElement> = {
  mounted(heading) {
    heading.tabIndex = -1
    heading.focus({ preventScroll: true })
  },
}
