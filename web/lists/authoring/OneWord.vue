<script setup lang="ts">
import { useId } from 'vue'
import { t } from '../../locales/i18n.js'
import { clueHoldsWord } from './judging.js'
import type { Fault } from './usePreview.js'

defineProps<{ language: string; fault?: Fault }>()
const word = defineModel<string>('word', { required: true })
const clue = defineModel<string>('clue', { required: true })
const isHidden = defineModel<boolean>('isHidden', { required: true })

const faultId = useId()
</script>

<template>
  <label class="field">
    {{ t('authoring.oneWord.word') }}
    <input
      v-model="word"
      class="input"
      :class="{ masked: isHidden }"
      maxlength="200"
      :lang="language"
      :spellcheck="!isHidden"
      :aria-invalid="fault !== undefined"
      :aria-describedby="faultId"
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
    />
  </label>
  <p v-show="fault" :id="faultId" class="note" role="status">
    {{ fault && t('authoring.rows.fault', { why: t(`authoring.faults.${fault}`) }) }}
  </p>
  <label class="row small">
    <input v-model="isHidden" type="checkbox" />{{ t('authoring.oneWord.hide') }}
  </label>
  <label class="field">
    {{ t('authoring.oneWord.clue') }}
    <input v-model="clue" class="input" maxlength="1000" :lang="language" autocomplete="off" />
  </label>
  <p v-if="clueHoldsWord(word, clue)" class="note" role="status">
    {{ t('authoring.clues.giveaway') }}
  </p>
</template>
