<!--
  A sentence with marked stretches, such as `Open [link:the help] or [strong:give up].`
  A `link` leads `to` a page. Any other mark is drawn by the slot of its name, or else names an element.
-->
<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t, type TextKey, type Values } from '../locales/i18n.js'
import MixedText from './MixedText.vue'

const { text, values = {} } = defineProps<{ text: TextKey; values?: Values; to?: string }>()
defineSlots<Record<string, (stretch: { text: string }) => unknown>>()

const STRETCH = /\[(\w+):([^\]]*)\]|[^[]+/g

const stretches = computed(() => {
  // Players' words go in only after the marks are read, so that they cannot add any.
  const standIns = Object.entries(values).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'string' ? `{${name}}` : value,
  ])
  return [...t(text, Object.fromEntries(standIns)).matchAll(STRETCH)].map(
    ([whole, mark, inner]) => ({
      mark,
      words: (inner ?? whole).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name])),
    }),
  )
})
</script>

<template>
  <template v-for="({ mark, words }, index) in stretches" :key="index">
    <RouterLink v-if="to && mark === 'link'" :to>{{ words }}</RouterLink>
    <slot v-else-if="mark" :name="mark" :text="words"
      ><component :is="mark"><MixedText :text="words" /></component
    ></slot>
    <MixedText v-else :text="words" />
  </template>
</template>
