import { useEventListener, useMediaQuery } from '@vueuse/core'
import { computed, nextTick, ref } from 'vue'

const isPrintMedium = useMediaQuery('print')
const isPrinting = ref(false)
useEventListener('beforeprint', () => (isPrinting.value = true))
useEventListener('afterprint', () => (isPrinting.value = false))

export const isOnPaper = computed(() => isPrinting.value || isPrintMedium.value)

/** A bare `print()` would lay out the paper before Vue had drawn it. */
export async function printPage(): Promise<void> {
  isPrinting.value = true
  await nextTick()
  print()
}
