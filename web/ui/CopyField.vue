<script setup lang="ts">
import { useTemplateRef } from 'vue'
import CopyButton from './CopyButton.vue'

defineProps<{ text: string; label: string }>()

const input = useTemplateRef('input')
</script>

<template>
  <div class="row" role="group" :aria-label="label">
    <input
      ref="input"
      class="input"
      readonly
      :value="text"
      :aria-label="label"
      @focus="input?.select()"
    />
    <CopyButton :text />
  </div>
</template>
