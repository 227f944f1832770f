import { computed, type Ref } from 'vue'
import { ReviewDocument, type ReviewFragment } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'

/** A finished game's review: undefined until it is known, null if there is none. */
export function useReview(id: string): Readonly<Ref<ReviewFragment | null | undefined>> {
  const { data, error } = useData((query) => query(ReviewDocument, { id }))
  return computed(() => (error.value ? null : data.value && (data.value.game?.review ?? null)))
}
