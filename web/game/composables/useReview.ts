import { useQuery } from '@urql/vue'
import { computed, type Ref } from 'vue'
import { ReviewDocument, type ReviewFragment } from '../../graphql/generated/operations.js'
import { type Game, isReviewable } from '../game.js'

/**
 * A finished game's review: undefined until it is known, null if there is none.
 * It is asked for apart, so that working it out never holds up the last guess.
 */
export function useReview(
  game: Readonly<Ref<Game | null>>,
): Readonly<Ref<ReviewFragment | null | undefined>> {
  const id = computed(() => (game.value && isReviewable(game.value) ? game.value.id : ''))
  const { data, error } = useQuery({
    query: ReviewDocument,
    variables: computed(() => ({ id: id.value })),
    pause: computed(() => id.value === ''),
  })
  return computed(() => {
    if (error.value) return null
    return data.value?.game?.id === id.value ? data.value.game.review : undefined
  })
}
