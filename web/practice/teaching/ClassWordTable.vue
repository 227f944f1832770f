<script setup lang="ts">
import { computed } from 'vue'
import type { SchoolClass } from '../../classes/school-class.js'
import { MissedWordsDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { languageName, t } from '../../locales/i18n.js'
import { useRefresh } from '../../ui/useRefresh.js'
import MakeListButton from './MakeListButton.vue'
import { READ_PROGRESS_EVERY_MS } from './progress.js'
import WordStates from './WordStates.vue'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { data, problem, refresh } = useData(
  (query) => query(MissedWordsDocument, { classId: schoolClass.id }),
  [() => schoolClass],
)
useRefresh(refresh, READ_PROGRESS_EVERY_MS)

// A guess at quite another word gives nobody anything to learn.
const words = computed(() =>
  data.value?.missedWords.filter(
    (word) => [word.missedBy, word.practisedBy, word.learntBy].flat().length > 0,
  ),
)
const languages = computed(() => [
  ...new Set(words.value?.map(({ wordList }) => wordList.language)),
])
</script>

<template>
  <p v-if="problem" class="note" role="alert">{{ problem }}</p>
  <p v-if="words?.length === 0" class="soft" role="status">{{ t('practice.teaching.none') }}</p>
  <template v-else-if="words">
    <div class="row">
      <MakeListButton
        v-for="language in languages"
        :key="language"
        :language
        :words="words.filter(({ wordList }) => wordList.language === language)"
        >{{ languages.length > 1 ? ` (${languageName(language)})` : '' }}</MakeListButton
      >
    </div>
    <table class="table">
      <tbody>
        <tr v-for="word in words" :key="`${word.wordList.id} ${word.word}`">
          <th scope="row">
            <strong :lang="word.wordList.language" translate="no">{{ word.spelling }}</strong>
            <p class="soft small" dir="auto">{{ word.wordList.name }}</p>
          </th>
          <td><WordStates :word :pupils="schoolClass.pupils" /></td>
        </tr>
      </tbody>
    </table>
  </template>
</template>

<style scoped>
.table {
  overflow-wrap: anywhere;
}

td {
  width: 62%;
}
</style>
