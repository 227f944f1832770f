import { computed, type Ref, shallowRef } from 'vue'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  CreatePlayerDocument,
  CreateSharedListDocument,
  DeleteSharedListDocument,
  EditSharedListDocument,
  type EntryInput,
  ListChoicesDocument,
  ListToCopyDocument,
  MeDocument,
  type OwnListFragment,
  OwnListsDocument,
  WholeListDocument,
  type WholeListFragment,
} from '../../graphql/generated/operations.js'
import { useApi, useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { useWording } from '../../locales/wording.js'
import type { KeptDraft, Original } from './draft.js'
import type { SkippedLine } from './rows.js'

/** A draft with what its preview shows. */
export interface Submission extends KeptDraft {
  entries: EntryInput[]
  skipped: SkippedLine[]
}

/** Who is writing, and what a list may be like on this server. */
export interface Choices {
  authorId: string | null
  hasClasses: boolean
  defaultAttempts: number
  languages: string[]
}

/** Each throws a refusal. The changes are safe to repeat, so they outlast a lost connection. */
interface ListRequests {
  readChoices: () => Promise<Choices>
  read: (id: string) => Promise<WholeListFragment>
  readCopy: (copyId: string) => Promise<Original | null>
  create: (submission: Submission) => Promise<OwnListFragment>
  edit: (id: string, version: number, submission: Submission) => Promise<WholeListFragment>
}

export function useListRequests(): ListRequests {
  const { query, mutate, mutateWithRetry } = useApi()
  return {
    async readChoices() {
      const { me, myClasses, server } = await query(ListChoicesDocument, {})
      const languages = server.languages.map(({ code }) => code)
      const { defaultAttempts } = server
      return {
        authorId: me?.id ?? null,
        hasClasses: myClasses.length > 0,
        defaultAttempts,
        languages,
      }
    },

    read: async (id) => (await query(WholeListDocument, { id })).mySharedList,
    readCopy: async (copyId) => (await query(ListToCopyDocument, { copyId })).listToCopy,

    async create({ name, entries, language, maxAttempts, picture, requestId }) {
      if (!(await query(MeDocument, {})).me) await mutate(CreatePlayerDocument, {})
      const list = { name, entries, language, maxAttempts, picture, requestId }
      return (await mutateWithRetry(CreateSharedListDocument, list)).createSharedList.sharedList
    },

    async edit(id, version, { name, entries, maxAttempts, picture }) {
      const list = { id, version, name, entries, maxAttempts, picture }
      return (await mutateWithRetry(EditSharedListDocument, list)).editSharedList.sharedList
    },
  }
}

interface OwnLists {
  /** Undefined until it and the lists are known. */
  choices: Readonly<Ref<Choices | undefined>>
  lists: Readonly<Ref<OwnListFragment[]>>
  problem: Readonly<Ref<string | undefined>>
  add: (list: OwnListFragment) => void
  /** A refusal is thrown. */
  remove: (list: OwnListFragment) => Promise<void>
}

/** The lists that this browser's player has shared. */
export function useOwnLists(): OwnLists {
  const { query, mutateWithRetry } = useApi()
  const { readChoices } = useListRequests()
  const choices = shallowRef<Choices>()
  const lists = shallowRef<OwnListFragment[]>([])
  const problem = useWording()

  async function load(): Promise<void> {
    try {
      const found = await readChoices()
      if (found.authorId) lists.value = (await query(OwnListsDocument, {})).mySharedLists
      choices.value = found
    } catch (error) {
      problem.value = () => messageOf(error)
    }
  }

  async function remove({ wordList: { id } }: OwnListFragment): Promise<void> {
    await mutateWithRetry(DeleteSharedListDocument, { id }).catch((error: unknown) => {
      if (codeOf(error) !== 'NOT_FOUND') throw error
    })
    lists.value = lists.value.filter(({ wordList }) => wordList.id !== id)
  }

  function add(list: OwnListFragment): void {
    lists.value = [list, ...lists.value.filter(({ resultsId }) => resultsId !== list.resultsId)]
    // Sharing may have created the player.
    void load()
  }

  void load()

  return { choices, lists, problem, add, remove }
}

interface OpenedList<List> {
  /** Undefined until it is known. */
  opened: Ref<(Choices & { list: List }) | undefined>
  problem: Readonly<Ref<string | undefined>>
}

/** A list with its words and clues: one's own, or a copy that was given. Null if it is gone. */
export function useOpenedList<List>(read: () => Promise<List | null>): OpenedList<List> {
  const { readChoices } = useListRequests()
  const isGone = shallowRef(false)
  const { data: opened, error } = useData(async () => {
    const [choices, list] = await Promise.all([readChoices(), read()])
    isGone.value = list === null
    return list === null ? undefined : { ...choices, list }
  })
  const problem = computed(() => {
    if (isGone.value) return t('lists.play.goneWhy')
    if (error.value === undefined) return undefined
    const isOthers = ['UNAUTHENTICATED', 'FORBIDDEN'].includes(codeOf(error.value) ?? '')
    return isOthers ? t('authoring.notYours') : messageOf(error.value)
  })
  return { opened, problem }
}
