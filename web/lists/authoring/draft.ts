import { cloneFnJSON, StorageSerializers, useSessionStorage } from '@vueuse/core'
import { computed, reactive, type Ref, watch } from 'vue'
import type {
  ColumnChoice,
  Picture,
  WholeListFragment,
} from '../../graphql/generated/operations.js'
import { newRequestId } from '../../ui/request-id.js'

/** A word and its clue, as they stand in the form. */
export interface Entry {
  word: string
  clue: string
}

export interface Correction extends Entry {
  isDropped: boolean
}

/** A word of the list that a draft began as. */
export interface KeptEntry extends Entry {
  id?: string
}

/** All that is in the form. */
export interface Draft {
  /** Null if the browser had no player yet. */
  authorId: string | null
  /** Of the list that the draft began as, if any. */
  version: number | null
  kept: KeptEntry[]
  text: string
  columns: ColumnChoice
  /** By what the row said when it was corrected; see rows.ts. */
  corrections: Record<string, Correction>
  /** From the built-in list, for words that have no other. */
  foundClues: [word: string, clue: string][]
  /** By the key of a row: whether it mends a stored word, where the author has said so. */
  sameWords: Record<string, boolean>
  isOneWord: boolean
  oneWord: Entry
  isHidden: boolean
  name: string
  language: string
  maxAttempts: number
  picture: Picture | null
}

export interface KeptDraft extends Draft {
  /** Lets the server tell a repeated request from a second list. */
  requestId: string
}

type Settings = Pick<Draft, 'authorId' | 'language' | 'maxAttempts' | 'picture'>

export const toEntry = ({
  word,
  spelling,
  clue,
}: {
  word: string
  spelling?: string | null
  clue: string | null
}): Entry => ({
  word: spelling ?? word,
  clue: clue ?? '',
})

export function emptyDraft(settings: Settings): Draft {
  return {
    version: null,
    kept: [],
    text: '',
    columns: {},
    corrections: {},
    foundClues: [],
    sameWords: {},
    isOneWord: false,
    oneWord: { word: '', clue: '' },
    isHidden: false,
    name: '',
    ...settings,
  }
}

/** One's own list, or one that was given as a copy and so has no version. */
export type Original = Pick<WholeListFragment, 'wordList' | 'maxAttempts' | 'wordsAndClues'> &
  Partial<Pick<WholeListFragment, 'version'>>

export function draftOf(list: Original, authorId: string | null): Draft {
  const { version = null, maxAttempts, wordsAndClues } = list
  const { name, language, picture } = list.wordList
  const empty = emptyDraft({ authorId, language, maxAttempts, picture })
  const kept = wordsAndClues.map((entry) => ({ id: entry.id, ...toEntry(entry) }))
  return { ...empty, version, name, kept }
}

/** A word that is hidden from onlookers is not left where the next person could show it. */
const withoutSecret = (draft: KeptDraft): KeptDraft => ({
  ...draft,
  oneWord: { ...draft.oneWord, ...(draft.isHidden && { word: '' }) },
})

const useStoredDraft = (subject: string): Ref<KeptDraft | null> =>
  useSessionStorage<KeptDraft | null>(`hangman.draft.${subject}`, null, {
    serializer: StorageSerializers.object,
    deep: false,
    shallow: true,
    // The form may be gone before the next tick.
    flush: 'sync',
  })

export const hasUnsavedEdit = (listId: string): boolean =>
  useStoredDraft(`edit.${listId}`).value !== null

/** An unfinished copy goes on from its original as that is now. An edit keeps the version it read. */
function caughtUp(stored: KeptDraft, fresh: Draft): KeptDraft {
  const { version, kept, name, maxAttempts, picture } = fresh
  const settings = stored.version !== version && { version, name, maxAttempts, picture }
  return { ...stored, kept, ...settings }
}

interface OpenDraft {
  draft: KeptDraft
  isChanged: Readonly<Ref<boolean>>
  forget: () => void
}

/**
 * A draft that outlasts a change of page and a reload, while it differs from a fresh one. It stays
 * in its tab and with its author, as pupils may use the browser next.
 */
export function useDraft(subject: string, fresh: Draft, isEdit: boolean): OpenDraft {
  const stored = useStoredDraft(subject)
  const { authorId } = fresh
  const own = (stored.value?.authorId ?? authorId) === authorId ? stored.value : null
  const requestId = newRequestId()
  const earlier = own && !isEdit ? caughtUp(own, fresh) : own
  const draft = reactive(cloneFnJSON({ ...fresh, requestId, ...earlier, authorId }))
  const untouched = JSON.stringify({ ...fresh, requestId: draft.requestId })
  const isChanged = computed(() => JSON.stringify(draft) !== untouched)
  watch(draft, () => (stored.value = isChanged.value ? withoutSecret(draft) : null))
  return { draft, isChanged, forget: () => (stored.value = null) }
}
