import { cloneFnJSON, StorageSerializers, useSessionStorage } from '@vueuse/core'
import { reactive, watch } from 'vue'
import type {
  ColumnChoice,
  Picture,
  WholeListFragment,
} from '../../graphql/generated/operations.js'

/** A word and its clue, as they stand in the form. */
export interface Entry {
  word: string
  clue: string
}

export interface Correction extends Entry {
  isDropped: boolean
}

export interface Row extends Correction {
  /** Made of what the row first said, so a correction follows its line as others are typed. */
  key: string
}

/** All that is in the form. */
export interface Draft {
  /** Null if the browser had no player yet. */
  authorId: string | null
  /** Of the list that the draft began as, if any. */
  version: number | null
  kept: Entry[]
  text: string
  columns: ColumnChoice
  corrections: Record<string, Correction>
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
}: WholeListFragment['wordsAndClues'][number]): Entry => ({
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
    isOneWord: false,
    oneWord: { word: '', clue: '' },
    isHidden: false,
    name: '',
    ...settings,
  }
}

export function draftOf(list: WholeListFragment, authorId: string | null): Draft {
  const { version, maxAttempts, wordsAndClues } = list
  const { name, language, picture } = list.wordList
  const empty = emptyDraft({ authorId, language, maxAttempts, picture })
  return { ...empty, version, name, kept: wordsAndClues.map(toEntry) }
}

const keyOf = (source: string, { word, clue }: Entry): string =>
  JSON.stringify([source, word, clue])

/** What was chosen and corrected for one text says nothing about the next. */
export function forgetReading(draft: Draft): void {
  const kept = new Set(draft.kept.map((entry) => keyOf('kept', entry)))
  const corrections = Object.entries(draft.corrections).filter(([key]) => kept.has(key))
  draft.corrections = Object.fromEntries(corrections)
  draft.columns = {}
}

/** The list's own words, then those read from the text, each as the author has corrected it. */
export function rowsOf({ kept, corrections }: Draft, read: readonly Entry[]): Row[] {
  return Object.entries({ kept, read }).flatMap(([source, entries]) =>
    entries.map((entry) => {
      const key = keyOf(source, entry)
      return { key, ...entry, isDropped: false, ...corrections[key] }
    }),
  )
}

/** A word that is hidden from onlookers is not left where the next person could show it. */
const withoutSecret = (draft: KeptDraft): KeptDraft => ({
  ...draft,
  oneWord: { ...draft.oneWord, ...(draft.isHidden && { word: '' }) },
})

/**
 * A draft that outlasts a change of page and a reload, once it has been touched. It stays in its
 * tab and with its author, as pupils may use the browser next.
 */
export function useDraft(subject: string, fresh: Draft): { draft: KeptDraft; forget: () => void } {
  const stored = useSessionStorage<KeptDraft | null>(`hangman.draft.${subject}`, null, {
    serializer: StorageSerializers.object,
    deep: false,
    shallow: true,
    // The form may be gone before the next tick.
    flush: 'sync',
  })
  const { authorId } = fresh
  const isOwn = (stored.value?.authorId ?? authorId) === authorId
  // `randomUUID` needs HTTPS.
  const requestId = crypto.getRandomValues(new Uint32Array(3)).join('-')
  const draft = reactive({ ...cloneFnJSON(fresh), requestId, ...(isOwn && stored.value), authorId })
  watch(draft, () => (stored.value = withoutSecret(draft)))
  return { draft, forget: () => (stored.value = null) }
}
