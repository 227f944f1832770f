import { type Ref, shallowRef } from 'vue'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  CreatePlayerDocument,
  DeleteSharedListDocument,
  ListChoicesDocument,
  type ListChoicesQuery,
  MeDocument,
  type OwnListFragment,
  OwnListsDocument,
  OwnWordsDocument,
  ShareListDocument,
  type ShareListMutation,
  type ShareListMutationVariables,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'

export type Draft = ShareListMutationVariables
export type Shared = ShareListMutation['shareList']
export type Choices = ListChoicesQuery['server']

/** The verbs throw a refusal. */
interface OwnLists {
  /** What a list may be like on this server. Undefined until it and the lists are known. */
  choices: Readonly<Ref<Choices | undefined>>
  lists: Readonly<Ref<OwnListFragment[]>>
  problem: Readonly<Ref<string | undefined>>
  share: (draft: Draft) => Promise<Shared>
  wordsOf: (list: OwnListFragment) => Promise<string[]>
  remove: (list: OwnListFragment) => Promise<void>
}

/** The lists that this browser's player has shared. */
export function useOwnLists(): OwnLists {
  const { query, mutate, mutateWithRetry } = useApi()
  const choices = shallowRef<Choices>()
  const lists = shallowRef<OwnListFragment[]>([])
  const problem = shallowRef<string>()

  const hasPlayer = async (): Promise<boolean> => (await query(MeDocument, {})).me !== null

  async function load(): Promise<void> {
    const [{ server }, isKnown] = await Promise.all([query(ListChoicesDocument, {}), hasPlayer()])
    if (isKnown) lists.value = (await query(OwnListsDocument, {})).mySharedLists
    choices.value = server
  }

  async function share(draft: Draft): Promise<Shared> {
    if (!(await hasPlayer())) await mutate(CreatePlayerDocument, {})
    const { shareList } = await mutate(ShareListDocument, draft)
    lists.value = [shareList.sharedList, ...lists.value]
    return shareList
  }

  async function wordsOf({ resultsId }: OwnListFragment): Promise<string[]> {
    const { mySharedLists } = await query(OwnWordsDocument, {})
    return mySharedLists.find((list) => list.resultsId === resultsId)?.words ?? []
  }

  async function remove(list: OwnListFragment): Promise<void> {
    await mutateWithRetry(DeleteSharedListDocument, { id: list.wordList.id }).catch(
      (error: unknown) => {
        if (codeOf(error) !== 'NOT_FOUND') throw error
      },
    )
    lists.value = lists.value.filter((other) => other !== list)
  }

  load().catch((error: unknown) => (problem.value = messageOf(error)))

  return { choices, lists, problem, share, wordsOf, remove }
}
