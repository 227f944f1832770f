import { useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, type Ref, shallowRef } from 'vue'

interface Speech {
  canSpeak: Readonly<Ref<boolean>>
  /** Does nothing without a voice. */
  speak: (text: string) => void
}

/** Only with the device's own voices, since the others send the text to their maker. */
export function useSpeech(language: () => string): Speech {
  const synthesis = window.speechSynthesis as SpeechSynthesis | undefined
  const voices = shallowRef(synthesis?.getVoices() ?? [])
  // Voices arrive late. Before Safari 16 nothing says so, and the next word finds them.
  if (synthesis instanceof EventTarget)
    useEventListener(synthesis, 'voiceschanged', () => (voices.value = synthesis.getVoices()))
  onScopeDispose(() => synthesis?.cancel())

  const voice = computed(() => {
    const own = voices.value.filter(
      ({ lang, localService }) => localService && lang.split(/[-_]/)[0] === language(),
    )
    const isRegional = ({ lang }: SpeechSynthesisVoice): boolean =>
      navigator.languages.includes(lang.replace('_', '-'))
    return own.find((each) => each.default) ?? own.find(isRegional) ?? own[0]
  })

  function speak(text: string): void {
    if (!voice.value) return
    const utterance = new SpeechSynthesisUtterance(text)
    utterance.voice = voice.value
    utterance.lang = voice.value.lang
    synthesis?.cancel()
    synthesis?.speak(utterance)
  }

  return { canSpeak: computed(() => voice.value !== undefined), speak }
}
