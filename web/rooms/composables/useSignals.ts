import { computed, type Ref, watch } from 'vue'
import { useSoundSetting, useTunes } from '../../ui/sound.js'
import type { Seat } from '../room.js'
import { styleInPlay, styleOf } from '../styles/index.js'
import { useRoom } from './useRoom.js'

const BUZZ_MS = [90, 60, 90]

/** Sounds and buzzes when a turn comes to this device. */
export function useTurnSignal(seat: Readonly<Ref<Seat | null>>): void {
  const { room } = useRoom()
  const isOn = useSoundSetting()
  const play = useTunes()
  const call = computed(() => {
    if (!seat.value) return null
    const { phase, round } = room.value
    const isCalled = seat.value.isSetter
      ? phase === 'SETTING'
      : styleInPlay(room.value)?.isCalled(seat.value)
    return isCalled ? [round?.id, phase, round?.guesser?.id].join() : null
  })
  watch(call, (latest) => {
    if (latest === null || !isOn.value) return
    play('turn')
    // Safari cannot vibrate.
    if ('vibrate' in navigator) navigator.vibrate(BUZZ_MS)
  })
}

/** What the whole room hears from the big screen. */
export function useScreenSounds(): void {
  const { room } = useRoom()
  const play = useTunes()
  watch(room, (now, before) => {
    const { status, guesses = [] } = styleOf(now).onlookersPuzzleOf(now) ?? {}
    const guess = guesses[before.round?.puzzle?.guesses.length ?? 0]
    const isNewPhase = now.phase !== before.phase
    if (isNewPhase && now.phase === 'FINISHED') play('won')
    else if (isNewPhase && now.phase === 'REVEAL') play(status === 'WON' ? 'won' : 'lost')
    else if (guess) play(guess.isHit ? 'hit' : 'miss')
    else if (now.phase === 'LOBBY' && now.memberCount > before.memberCount) play('arrival')
  })
}
