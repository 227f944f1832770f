<script setup lang="ts">
import { ref, watch } from 'vue'

const { name } = defineProps<{ name: string }>()
defineEmits<{ save: [name: string] }>()

const draft = ref(name)
watch(
  () => name,
  (saved) => (draft.value = saved),
)
</script>

<template>
  <form class="row" @submit.prevent="$emit('save', draft)">
    <input
      v-model="draft"
      class="input"
      aria-label="Your name"
      placeholder="Your name"
      maxlength="40"
      autocomplete="nickname"
      required
    />
    <button class="button">Save</button>
  </form>
</template>
