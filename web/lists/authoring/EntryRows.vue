<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { t } from '../../locales/i18n.js'
import type { Correction } from './draft.js'
import EntryRow from './EntryRow.vue'
import type { Mend, Row } from './rows.js'
import type { Fault } from './usePreview.js'

const { rows } = defineProps<{
  rows: Row[]
  faults: ReadonlyMap<string, Fault>
  mends?: ReadonlyMap<string, Mend>
  language: string
}>()
defineEmits<{
  correct: [row: Row, change: Partial<Correction>]
  sameWord: [key: string, isSameWord: boolean]
}>()

const PAGE_SIZE = 20

const headingId = useId()
const list = useTemplateRef<HTMLElement>('list')
const search = ref('')
const wantedPage = ref(0)
/** The keys of the rows found. A row stays among them while it is being corrected. */
const found = shallowRef<ReadonlySet<string>>()

const count = computed(() => rows.filter(({ isDropped }) => !isDropped).length)
const listed = computed(() =>
  rows
    .map((row, index) => ({ row, number: index + 1 }))
    .filter(({ row }) => found.value?.has(row.key) ?? true),
)
const lastPage = computed(() => Math.max(Math.ceil(listed.value.length / PAGE_SIZE) - 1, 0))
const page = computed(() => Math.min(wantedPage.value, lastPage.value))
const start = computed(() => page.value * PAGE_SIZE)
const shown = computed(() => listed.value.slice(start.value, start.value + PAGE_SIZE))

function turnTo(wanted: number): void {
  wantedPage.value = Math.max(wanted, 0)
}

function find(): void {
  const wanted = search.value.trim().toLowerCase()
  const matches = ({ word, clue }: Row): boolean => `${word} ${clue}`.toLowerCase().includes(wanted)
  found.value = wanted ? new Set(rows.filter(matches).map(({ key }) => key)) : undefined
  turnTo(0)
}
watch(search, find, { flush: 'sync' })
watch(
  () => rows.length,
  () => (search.value = ''),
)

/** Brings a row into view, with the focus in one of its fields. */
async function show(key: string, field: 'word' | 'clue' = 'word'): Promise<void> {
  search.value = ''
  const index = rows.findIndex((row) => row.key === key)
  turnTo(Math.floor(index / PAGE_SIZE))
  await nextTick()
  list.value?.children[index % PAGE_SIZE]?.querySelector<HTMLElement>(`.${field}`)?.focus()
}

defineExpose({ show })
</script>

<template>
  <section class="stack" :aria-labelledby="headingId">
    <h2 :id="headingId">{{ t('authoring.rows.heading', { count }) }}</h2>
    <slot />
    <div v-if="rows.length > PAGE_SIZE" class="row">
      <input
        v-model="search"
        class="input"
        type="search"
        :placeholder="t('authoring.rows.find')"
        :aria-label="t('authoring.rows.find')"
        @keydown.enter.prevent
      />
      <div class="row pages">
        <button class="button" type="button" :aria-disabled="page === 0" @click="turnTo(page - 1)">
          {{ t('authoring.rows.previous') }}
        </button>
        <span class="soft small" role="status">
          {{ t('common.partOf', { part: page + 1, whole: lastPage + 1 }) }}
        </span>
        <button
          class="button"
          type="button"
          :aria-disabled="page === lastPage"
          @click="turnTo(page + 1)"
        >
          {{ t('authoring.rows.next') }}
        </button>
      </div>
    </div>
    <ol v-if="shown.length > 0" ref="list" class="stack" :lang="language">
      <EntryRow
        v-for="{ row, number } in shown"
        :key="row.key"
        :row
        :number
        :fault="faults.get(row.key)"
        :mend="mends?.get(row.key)"
        @correct="$emit('correct', row, $event)"
        @same-word="$emit('sameWord', row.key, $event)"
      />
    </ol>
    <p v-else class="soft">{{ t('authoring.rows.noneFound') }}</p>
  </section>
</template>

<style scoped>
section {
  gap: 0.5rem;
  margin-block: 0.5rem;
}

ol {
  gap: 0.5rem;
  padding: 0;
  list-style: none;
}

.row > .input {
  flex: 100 1 14rem;
}

.pages {
  flex: auto;
  justify-content: space-between;
  font-size: 0.9rem;
}
</style>
