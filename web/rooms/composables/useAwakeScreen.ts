import { useWakeLock } from '@vueuse/core'
import { onScopeDispose, watch } from 'vue'

/** Keeps the screen from sleeping. A browser may refuse, and has no way at all on plain HTTP. */
export function useAwakeScreen(isWanted: () => boolean = () => true): void {
  const { request, release } = useWakeLock()
  const hold = (isOn: boolean): void =>
    void (isOn ? request('screen') : release()).catch(() => undefined)
  watch(isWanted, hold, { immediate: true })
  onScopeDispose(() => hold(false))
}
