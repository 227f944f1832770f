import { type Ref, watch } from 'vue'
import type { Seat } from '../room.js'
import { useRoom } from './useRoom.js'

/** Controls come and go with the phase and the seat. If they took the focus along, `home` gets it. */
export function useKeptFocus(
  home: Readonly<Ref<HTMLElement | null>>,
  seat: Readonly<Ref<Seat | null>>,
): void {
  const { room } = useRoom()
  watch(
    [() => room.value.phase, () => seat.value?.member.id],
    () => document.activeElement === document.body && home.value?.focus({ preventScroll: true }),
    { flush: 'post' },
  )
}
