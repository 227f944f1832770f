// Whoever holds a browser can open all that its player has, so a teacher's is never offered round.
import { computed, type Ref } from 'vue'
import { identified, me } from '../account/identity.js'
import { suitsClass } from '../classes/lists/on-demand.js'
import { type HoldingsFragment, HoldingsDocument } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'

const NOTHING: HoldingsFragment = { myClasses: [], mySharedLists: [] }

/** Whether it has a class, or a list that may be a teacher's. With `listId`, only that list counts. */
export function isTeachers(holdings: HoldingsFragment, listId?: string | null): boolean {
  const lists = holdings.mySharedLists.map(({ wordList }) => wordList)
  return (
    holdings.myClasses.length > 0 ||
    lists.some((list) => suitsClass(list) && (listId === undefined || list.id === listId))
  )
}

/** Undefined until known. */
export function useIsTeachers(getListId?: () => string | null): Readonly<Ref<boolean | undefined>> {
  const { data } = useData(async (query) => {
    await identified()
    return me.value && !me.value.className ? query(HoldingsDocument, {}) : NOTHING
  })
  return computed(() => data.value && isTeachers(data.value, getListId?.()))
}
