<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import type { Entry } from './draft.js'
import type { Change } from './rows.js'

defineProps<{ strays: Change[] }>()
defineEmits<{ forget: [] }>()

const textOf = ({ word, clue }: Entry): string => (clue ? `${word} – ${clue}` : word)

const noteOn = ({ says, correction }: Change): string =>
  correction.isDropped
    ? t('authoring.strays.dropped', { word: says.word })
    : t('authoring.strays.corrected', { word: says.word, text: textOf(correction) })
</script>

<template>
  <div class="note doubts" role="status">
    <p v-for="stray in strays" :key="stray.key">{{ noteOn(stray) }}</p>
    <p>
      <button class="button" type="button" @click="$emit('forget')">
        {{ t('authoring.strays.forget') }}
      </button>
    </p>
  </div>
</template>

<style scoped src="./doubts.css" />
