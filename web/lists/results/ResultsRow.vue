<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import ResultCell from './ResultCell.vue'
import type { Answer } from './standings.js'

// Plain values, so that a guess that ends no game redraws no row.
defineProps<{
  label: string
  wins: number
  played: number
  misspelt: number
  answers: ReadonlyMap<string, Answer>
  words: string[]
  language: string
}>()
</script>

<template>
  <tr>
    <th scope="row">
      <span class="wrapping" dir="auto">{{ label }}</span>
    </th>
    <td class="total">
      {{ t('common.partOf', { part: wins, whole: played })
      }}<small v-if="misspelt > 0">{{ t('lists.count.misspelt', { count: misspelt }) }}</small>
    </td>
    <ResultCell v-for="word in words" :key="word" :answer="answers.get(word)" :language />
  </tr>
</template>

<style scoped>
small {
  display: block;
  font-weight: 400;
  white-space: normal;
}

tr > td.total {
  width: 1px;
  font-weight: 650;
}
</style>
