<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'
import { compareSpellings } from './comparison.js'

const { typed, right, language } = defineProps<{ typed: string; right: string; language: string }>()

const columns = computed(() => compareSpellings(typed, right, language))
// Or a space that is missing would look like one too many.
const visible = (character: string, isRight: boolean): string =>
  character === ' ' && !isRight ? '␣' : character
const spellOut = (word: string): string => [...word].join(', ')
</script>

<template>
  <div class="comparison">
    <p class="soft small">{{ t('practice.verdict.typed') }}</p>
    <p class="visually-hidden" :lang="language" translate="no">{{ spellOut(typed) }}</p>
    <div
      class="columns"
      :style="{ '--letters': columns.length }"
      :lang="language"
      translate="no"
      aria-hidden="true"
    >
      <span v-for="(column, index) in columns" :key="index" :class="{ wrong: !column.isRight }">
        <span class="typed">{{ visible(column.typed, column.isRight) }}</span>
        <AppIcon :name="column.isRight ? 'check' : 'close'" />
        <span class="right">{{ visible(column.right, column.isRight) }}</span>
      </span>
    </div>
    <p class="soft small">{{ t('practice.verdict.spelt') }}</p>
    <p class="visually-hidden" :lang="language" translate="no">{{ spellOut(right) }}</p>
  </div>
</template>

<style scoped>
.columns {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  row-gap: 1rem;
  margin-block: 0.3rem;
  font-size: clamp(1rem, min(68vw, 23rem) / var(--letters), 2rem);
}

.columns > span {
  display: grid;
  grid-template-rows: 1.5em auto 1.5em;
  place-items: center;
  width: 1.2em;
  border: var(--pen) solid transparent;
  border-radius: 0.3em;
}

.icon {
  font-size: 0.5em;
  color: var(--hit);
}

.columns > .wrong {
  border-color: var(--miss);
  background: var(--miss-wash);
}

.wrong > :is(.typed, .icon) {
  color: var(--miss);
}

.wrong > .typed {
  text-decoration: line-through 0.06em;
}

.right {
  font-weight: 650;
}
</style>
