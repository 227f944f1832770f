import { type Ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { Member } from '../room.js'
import { useLastRoomPath } from './useEntrance.js'
import { useComeback } from './useMembership.js'
import { useRoom } from './useRoom.js'
import { useRoomNarration } from './useRoomNarration.js'
import { type Playing, useSeat } from './useSeat.js'

/** What the big screen and a player's page both do for the members who play on them. */
export function usePlayPage(
  page: Readonly<Ref<HTMLElement | null>>,
  getMembers: () => Member[],
): Playing {
  const { room } = useRoom()
  const playing = useSeat(getMembers)
  useLastRoomPath().value = useRoute().path
  useComeback(getMembers)
  useRoomNarration(playing.seat)
  // Controls come and go with the phase and the seat. If they took the focus along, the page gets it.
  watch(
    [() => room.value.phase, () => playing.seat.value?.member.id],
    () => document.activeElement === document.body && page.value?.focus({ preventScroll: true }),
    { flush: 'post' },
  )
  return playing
}
