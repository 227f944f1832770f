import { createGlobalState, useEventListener, useLocalStorage } from '@vueuse/core'
import { computed, type Ref, watch } from 'vue'
import type { Seat } from '../room.js'
import { styleInPlay, styleOf } from '../styles/index.js'
import { useRoom } from './useRoom.js'

/** Notes in hertz. */
const TUNES = {
  turn: [659, 880],
  arrival: [784],
  hit: [523, 784],
  miss: [233, 175],
  won: [523, 659, 784, 1047],
  lost: [294, 262, 233, 175],
}
const NOTE_SECONDS = 0.12
const BUZZ_MS = [90, 60, 90]

export const useSoundSetting = createGlobalState(() =>
  useLocalStorage('hangman.sound', true, { writeDefaults: false }),
)

let audio: AudioContext | undefined

function useTunes(): (tune: keyof typeof TUNES) => void {
  const isOn = useSoundSetting()
  // A browser lets sound begin only at a tap or a key.
  useEventListener(['click', 'keydown'], () => {
    if (isOn.value) void (audio ??= new AudioContext()).resume()
  })

  return (tune) => {
    if (!isOn.value || audio?.state !== 'running') return
    for (const [index, frequency] of TUNES[tune].entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS
      const end = start + 2 * NOTE_SECONDS
      const note = new OscillatorNode(audio, { type: 'triangle', frequency })
      const volume = new GainNode(audio)
      volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, end)
      note.connect(volume).connect(audio.destination)
      note.start(start)
      note.stop(end)
    }
  }
}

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
    // Safari has none.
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
