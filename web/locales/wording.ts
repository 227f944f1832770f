import { computed, shallowRef, type WritableComputedRef } from 'vue'

/** A text that is worded each time it is shown, so that it follows a change of language. */
export type Wording = () => string

/** Is given a wording, and reads as its text in the present language, or as '' while it has none. */
export function useWording(): WritableComputedRef<string, Wording | undefined> {
  const wording = shallowRef<Wording>()
  return computed({ get: () => wording.value?.() ?? '', set: (next) => (wording.value = next) })
}
