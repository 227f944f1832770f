import { createGlobalState, useEventListener, useLocalStorage } from '@vueuse/core'

/** Notes in hertz. */
const TUNES = {
  turn: [659, 880],
  arrival: [784],
  hit: [523, 784],
  miss: [233, 175],
  won: [523, 659, 784, 1047],
  evil: [196, 185, 196, 139],
  lost: [294, 262, 233, 175],
}
/** What each step of a greater occasion adds to a tune. */
const FLOURISHES = [[784, 1047], [1319], [1047, 1319, 1568], [2093]]
const NOTE_SECONDS = 0.12

/** The one switch for every sound and buzz on this device. */
export const useSoundSetting = createGlobalState(() =>
  useLocalStorage('hangman.sound', true, { writeDefaults: false }),
)

let audio: AudioContext | undefined

export function useTunes(): (tune: keyof typeof TUNES, flourishes?: number) => void {
  const isOn = useSoundSetting()
  // A browser lets sound begin only at a tap or a key.
  useEventListener(['click', 'keydown'], () => {
    if (isOn.value) void (audio ??= new AudioContext()).resume()
  })

  return (tune, flourishes = 0) => {
    if (!isOn.value || audio?.state !== 'running') return
    const notes = TUNES[tune].concat(...FLOURISHES.slice(0, flourishes))
    for (const [index, frequency] of notes.entries()) {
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
