<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import { me } from '../account/identity.js'
import type { PracticeFragment } from '../graphql/generated/operations.js'
import { t } from '../locales/i18n.js'
import MyWordsLink from './MyWordsLink.vue'
import { formatMoment } from './practice.js'
import type { Spelt } from './usePractice.js'
import WordStage from './WordStage.vue'

const { spellings, listId } = defineProps<{
  practice: PracticeFragment
  spellings: Spelt[]
  listId?: string
}>()
defineEmits<{ again: [] }>()

const heading = useTemplateRef<HTMLElement>('heading')
onMounted(() => heading.value?.focus())

/** Each once, as it stands now. */
const words = computed(() => [...new Map(spellings.map(({ word }) => [word.id, word])).values()])
const gained = computed(() => words.value.filter(({ stage }) => stage > 0).length)

const home = computed(() => {
  if (listId !== undefined) return `/list/${encodeURIComponent(listId)}`
  return me.value?.className ? '/pupil' : '/'
})
</script>

<template>
  <div class="page end">
    <h1 ref="heading" tabindex="-1">
      {{ spellings.length > 0 ? t('practice.end.heading') : t('practice.end.nothingDue') }}
    </h1>
    <p v-if="gained > 0">{{ t('practice.end.gained', { count: gained }) }}</p>
    <table v-if="words.length > 0" class="table">
      <tbody>
        <tr v-for="{ id, spelling, language, stage, dueAt } in words" :key="id">
          <th scope="row" :lang="language" translate="no">{{ spelling }}</th>
          <td>{{ dueAt === null ? t('practice.states.learnt') : '' }} <WordStage :stage /></td>
        </tr>
      </tbody>
    </table>
    <p v-if="practice.nextDueAt">
      {{ t('practice.end.comeBack', { when: formatMoment(practice.nextDueAt) }) }}
    </p>
    <p v-else-if="practice.learning === 0" class="soft">{{ t('practice.about') }}</p>
    <div class="row">
      <button v-if="practice.due > 0" class="button primary" @click="$emit('again')">
        {{ t('game.practise', { count: practice.due }) }}
      </button>
      <RouterLink class="button" :class="{ primary: practice.due === 0 }" :to="home">{{
        t('practice.end.leave')
      }}</RouterLink>
      <MyWordsLink :list-id />
    </div>
  </div>
</template>

<style scoped>
.page.end {
  gap: 1rem;
  max-width: 32rem;
  overflow-wrap: anywhere;
}

.table td {
  text-align: end;
  white-space: nowrap;
}

.stars {
  vertical-align: text-bottom;
}
</style>
