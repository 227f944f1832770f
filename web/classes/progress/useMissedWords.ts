import { type Ref, shallowRef, watch } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import { MissedWordsDocument, type MissedWordsQuery } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'
import { type SchoolClass, standingOf } from '../school-class.js'

export type MissedWord = MissedWordsQuery['missedWords'][number]

interface MissedWords {
  /** Undefined until they are known. */
  words: Readonly<Ref<MissedWord[] | undefined>>
  problem: Readonly<Ref<string>>
}

/** The words that a pupil lost or misspelt, read again when they finish another. */
export function useMissedWords(getClass: () => SchoolClass, pupilId: string): MissedWords {
  const { query } = useApi()
  const { enqueue } = usePage()
  const words = shallowRef<MissedWord[]>()
  const problem = useWording()

  async function read(): Promise<void> {
    try {
      const { missedWords } = await query(MissedWordsDocument, { classId: getClass().id, pupilId })
      words.value = missedWords
      problem.value = undefined
    } catch (error) {
      problem.value = () => messageOf(error)
    }
  }

  const countPlayed = (): number =>
    getClass().assignments.reduce(
      (sum, each) => sum + (standingOf(each, pupilId)?.progress ?? 0),
      0,
    )

  watch([getClass, countPlayed], () => enqueue(read), { immediate: true })
  return { words, problem }
}
