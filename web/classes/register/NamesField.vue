<script setup lang="ts">
import { computed, useId } from 'vue'
import { t } from '../../locales/i18n.js'
import { namesIn, repeatedNames } from './register.js'

const { present = [] } = defineProps<{ present?: string[] }>()
const text = defineModel<string>({ required: true })

const REPEATS_SHOWN = 5

const adviceId = useId()
const names = computed(() => namesIn(text.value))
const repeated = computed(() => repeatedNames(names.value, present).slice(0, REPEATS_SHOWN))
</script>

<template>
  <label class="field">
    {{ t('classes.register.names') }}
    <textarea
      v-model="text"
      class="input"
      rows="8"
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      :aria-describedby="adviceId"
    />
  </label>
  <p :id="adviceId" class="soft small">
    <strong v-if="names.length > 0">{{ t('classes.pupils', { count: names.length }) }}. </strong>
    {{ t('classes.register.advice') }}
  </p>
  <p v-if="repeated.length > 0" class="note" role="status">
    {{ t('classes.register.repeated', { names: repeated.join(', ') }) }}
  </p>
</template>
