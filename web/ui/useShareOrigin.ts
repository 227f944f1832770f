import { createSharedComposable } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { AddressesDocument, type AddressesQuery } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'

const THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/

/** The address at which others reach this server, with no closing slash, or null if they cannot. */
export function originForOthers(
  { publicUrl, networkUrl }: AddressesQuery['server'],
  here: Pick<URL, 'hostname' | 'origin'>,
): string | null {
  const address = publicUrl ?? (THIS_COMPUTER.test(here.hostname) ? networkUrl : here.origin)
  return address?.replace(/\/+$/, '') ?? null
}

/** How links for other people begin: undefined until known, null if nobody else can connect. */
export const useShareOrigin = createSharedComposable(
  (): Readonly<Ref<string | null | undefined>> => {
    const { data } = useData((query) => query(AddressesDocument, {}))
    return computed(() => data.value && originForOthers(data.value.server, location))
  },
)
