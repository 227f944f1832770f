import { useIntervalFn } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import { ListCodeDocument, ServerTimeDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'

const CHECK_EVERY_MS = 1000
const RETRY_AFTER_MS = 30_000

/** A code that leads to the list, replaced when it runs out. Undefined while there is none. */
export function useListCode(id: string, projectorId: string): Readonly<Ref<string | undefined>> {
  const { query, mutateWithRetry } = useApi()
  const code = shallowRef<string>()
  let renewAt = 0

  async function renew(): Promise<void> {
    code.value = undefined
    renewAt = Infinity
    const { createListCode: given } = await mutateWithRetry(ListCodeDocument, { id, projectorId })
    // This computer's own clock may be hours out.
    const { server } = await query(ServerTimeDocument, {})
    renewAt = Date.now() + Date.parse(given.expiresAt) - Date.parse(server.now)
    code.value = given.code
  }

  function renewIfDue(): void {
    if (Date.now() >= renewAt) renew().catch(() => (renewAt = Date.now() + RETRY_AFTER_MS))
  }

  // One long timer would stand still while the computer sleeps.
  useIntervalFn(renewIfDue, CHECK_EVERY_MS, { immediateCallback: true })
  return code
}
