import { useQuery } from '@urql/vue'
import { computed, type Ref } from 'vue'
import { AddressesDocument } from '../graphql/generated/operations.js'
import { originForOthers } from '../lib/links.js'

/** How links for other people begin: undefined until known, null if nobody else can connect. */
export function useShareOrigin(): Readonly<Ref<string | null | undefined>> {
  const { data } = useQuery({ query: AddressesDocument })
  return computed(() => data.value && originForOthers(data.value.server, location))
}
