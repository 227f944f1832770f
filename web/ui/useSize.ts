import { useResizeObserver } from '@vueuse/core'
import { onMounted, reactive, type ShallowRef } from 'vue'

interface Size {
  width: number
  height: number
}

/**
 * An element's size, in place of the container units that Safari 15 lacks. VueUse's `useElementSize`
 * goes back to 0 just after mounting, which makes the page jump.
 */
export function useSize(element: Readonly<ShallowRef<HTMLElement | null>>): Readonly<Size> {
  const size = reactive({ width: 0, height: 0 })

  function measure(): void {
    size.width = element.value?.offsetWidth ?? 0
    size.height = element.value?.offsetHeight ?? 0
  }

  onMounted(measure)
  useResizeObserver(element, measure)
  return size
}
