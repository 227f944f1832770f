import { computed, type Ref, shallowRef, watch } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import { CardsDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'
import type { Pupil, SchoolClass } from '../school-class.js'

export interface CardHolder extends Pupil {
  card: string
}

interface Cards {
  holders: Readonly<Ref<CardHolder[]>>
  problem: Readonly<Ref<string>>
}

/** Only the page that shows cards reads them, and it does so again whenever the class changes. */
export function useCards(getClass: () => SchoolClass): Cards {
  const { query } = useApi()
  const { enqueue } = usePage()
  const cards = shallowRef(new Map<string, string>())
  const problem = useWording()

  async function read(id: string): Promise<void> {
    try {
      const { pupils } = (await query(CardsDocument, { id })).myClass
      cards.value = new Map(pupils.map((pupil) => [pupil.id, pupil.card]))
      problem.value = undefined
    } catch (error) {
      problem.value = () => messageOf(error)
    }
  }
  watch(getClass, ({ id }) => enqueue(() => read(id)), { immediate: true })

  const holders = computed(() =>
    getClass().pupils.flatMap((pupil) => {
      const card = cards.value.get(pupil.id)
      return card === undefined ? [] : { ...pupil, card }
    }),
  )
  return { holders, problem }
}
