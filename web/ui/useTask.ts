import { ref, type Ref } from 'vue'
import { messageOf } from '../graphql/errors.js'

type Work = () => Promise<string | undefined> | Promise<void>

interface Task {
  isBusy: Readonly<Ref<boolean>>
  /** How the last task went, in words: what it returned, or why it failed. */
  outcome: Readonly<Ref<string>>
  run: (task: Work) => Promise<void>
}

/** For buttons that talk to the server: one task at a time, and no failure goes unsaid. */
export function useTask(): Task {
  const isBusy = ref(false)
  const outcome = ref('')

  async function run(task: Work): Promise<void> {
    if (isBusy.value) return
    isBusy.value = true
    outcome.value = ''
    outcome.value = (await task().catch(messageOf)) ?? ''
    isBusy.value = false
  }

  return { isBusy, outcome, run }
}
