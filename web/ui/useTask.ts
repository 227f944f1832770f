import { ref, type Ref } from 'vue'
import { messageOf } from '../graphql/errors.js'
import { useWording, type Wording } from '../locales/wording.js'

type Work = () => Promise<Wording | undefined> | Promise<void>

interface Task {
  isBusy: Readonly<Ref<boolean>>
  /** How the last task went, in words: what it returned, or why it failed. */
  outcome: Readonly<Ref<string>>
  run: (task: Work) => Promise<void>
}

/** For buttons that talk to the server: one task at a time, and no failure goes unsaid. */
export function useTask(): Task {
  const isBusy = ref(false)
  const outcome = useWording()

  async function run(task: Work): Promise<void> {
    if (isBusy.value) return
    isBusy.value = true
    outcome.value = undefined
    outcome.value = (await task().catch((error: unknown) => () => messageOf(error))) ?? undefined
    isBusy.value = false
  }

  return { isBusy, outcome, run }
}
