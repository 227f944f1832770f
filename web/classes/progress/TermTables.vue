<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { MissedWordsQuery } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import WordStates from '../../practice/teaching/WordStates.vue'
import { formatDue, useToday } from '../homework.js'
import { type SchoolClass, standingOf } from '../school-class.js'
import ProgressMark from './ProgressMark.vue'

defineProps<{
  schoolClass: SchoolClass
  pupilId: string
  words?: MissedWordsQuery['missedWords']
}>()

const today = useToday()
</script>

<template>
  <div class="term">
    <section class="stack">
      <h2>{{ t('classes.lists.heading') }}</h2>
      <p v-if="schoolClass.assignments.length === 0" class="soft">{{ t('classes.grid.empty') }}</p>
      <table v-else class="table">
        <tbody>
          <tr v-for="homework in schoolClass.assignments" :key="homework.wordList.id">
            <th scope="row">
              <RouterLink
                :to="`/class/${schoolClass.id}/list/${homework.wordList.id}`"
                dir="auto"
                >{{ homework.wordList.name }}</RouterLink
              >
              <p v-if="homework.dueOn" class="soft small">
                {{ t('classes.lists.due', { day: formatDue(homework.dueOn) }) }}
              </p>
            </th>
            <td><ProgressMark :homework :standing="standingOf(homework, pupilId)" :today /></td>
          </tr>
        </tbody>
      </table>
    </section>

    <section v-if="words" class="stack">
      <h2>{{ t('classes.term.missed') }}</h2>
      <p v-if="words.length === 0" class="soft">{{ t('classes.term.none') }}</p>
      <table v-else class="table">
        <tbody>
          <tr
            v-for="{ wordList, word, spelling, losses, wrongWords, ...progress } in words"
            :key="`${wordList.id} ${word}`"
          >
            <th scope="row">
              <strong :lang="wordList.language" translate="no">{{ spelling }}</strong>
              <p class="soft small" dir="auto">{{ wordList.name }}</p>
            </th>
            <td>
              <p :class="losses > 0 ? 'lost' : 'soft'">
                {{ losses > 0 ? t('classes.term.lost') : t('classes.term.misspelt') }}
              </p>
              <p v-for="wrong in wrongWords" :key="wrong" :lang="wordList.language" translate="no">
                <q>{{ wrong }}</q>
              </p>
              <WordStates :word="progress" />
            </td>
          </tr>
        </tbody>
      </table>
    </section>
  </div>
</template>

<style scoped>
.term {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1.5rem 3rem;
  overflow-wrap: anywhere;
}

td {
  width: 45%;
  font-size: 0.9rem;
}

.lost {
  color: var(--lost);
}

@media print {
  .term {
    display: block;
    margin-top: 1.5rem;
  }
}
</style>
