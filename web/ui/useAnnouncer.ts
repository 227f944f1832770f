import { type Ref, shallowRef } from 'vue'

interface Announcement {
  id: number
  text: string
}

const KEPT = 5
const announcements = shallowRef<Announcement[]>([])
let count = 0

// Each is a new line of a log, so that the same words twice are read out twice.
function announce(text: string): void {
  announcements.value = [...announcements.value, { id: ++count, text }].slice(-KEPT)
}

/** The one voice through which the whole app speaks to screen readers. */
export function useAnnouncer(): {
  announcements: Readonly<Ref<Announcement[]>>
  announce: (text: string) => void
  /** Empties the log, which can be browsed. */
  forget: () => void
} {
  return { announcements, announce, forget: () => (announcements.value = []) }
}
