import { type Ref, shallowRef } from 'vue'
import { GameChoicesDocument, type GameChoicesQuery } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'

interface Choices {
  available: Readonly<Ref<GameChoicesQuery | undefined>>
  readChoices: () => Promise<GameChoicesQuery>
  /** Waits for the server only if no page has heard from it. */
  knownChoices: () => Promise<GameChoicesQuery>
}

const available = shallowRef<GameChoicesQuery>()

/** What this server offers. */
export function useChoices(): Choices {
  const { query } = useApi()
  const readChoices = async (): Promise<GameChoicesQuery> =>
    (available.value = await query(GameChoicesDocument, {}))
  return { available, readChoices, knownChoices: async () => available.value ?? readChoices() }
}
