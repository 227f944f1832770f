<!-- It reads a term's games, so it waits to be asked for. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { SchoolClass } from '../../classes/school-class.js'
import { ClassWordsDocument, type ClassWordsQuery } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { languageName, t } from '../../locales/i18n.js'
import { useTask } from '../../ui/useTask.js'
import MakeListButton from './MakeListButton.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const STATES = { missed: 'missedBy', practising: 'practisedBy', learnt: 'learntBy' } as const

const { query } = useApi()
const { isBusy, outcome, run } = useTask()
const words = shallowRef<ClassWordsQuery['missedWords']>()
const languages = computed(() => [
  ...new Set(words.value?.map(({ wordList }) => wordList.language)),
])

async function read(): Promise<void> {
  words.value = (await query(ClassWordsDocument, { classId: schoolClass.id })).missedWords
}

const namesOf = (ids: string[]): string =>
  schoolClass.pupils
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => name)
    .join(' · ')
</script>

<template>
  <section class="stack">
    <h2>{{ t('practice.teaching.heading') }}</h2>
    <div class="row">
      <button class="button" :aria-busy="isBusy" @click="run(read)">
        {{ words ? t('practice.teaching.refresh') : t('practice.teaching.show') }}
      </button>
      <MakeListButton
        v-for="language in languages"
        :key="language"
        :language
        :words="words?.filter(({ wordList }) => wordList.language === language) ?? []"
        >{{ languages.length > 1 ? ` (${languageName(language)})` : '' }}</MakeListButton
      >
    </div>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <p v-if="words?.length === 0" class="soft" role="status">{{ t('practice.teaching.none') }}</p>
    <table v-else-if="words" class="table">
      <tbody>
        <tr v-for="word in words" :key="`${word.wordList.id} ${word.word}`">
          <th scope="row">
            <strong :lang="word.wordList.language" translate="no">{{ word.spelling }}</strong>
            <p class="soft small" dir="auto">{{ word.wordList.name }}</p>
          </th>
          <td>
            <template v-for="(field, state) in STATES" :key="state">
              <p v-if="word[field].length > 0">
                <strong :class="state">{{ t(`practice.states.${state}`) }}</strong>
                {{ namesOf(word[field]) }}
              </p>
            </template>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.table {
  overflow-wrap: anywhere;
}

td {
  width: 62%;
}

td strong {
  margin-right: 0.4em;
}

.missed {
  color: var(--lost);
}

.practising {
  color: var(--hit);
}

.learnt {
  color: var(--win);
}
</style>
