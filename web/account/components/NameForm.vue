<script setup lang="ts">
import { ref, watch } from 'vue'
import { t } from '../../locales/i18n.js'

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
      :aria-label="t('common.yourName')"
      :placeholder="t('common.yourName')"
      maxlength="40"
      autocomplete="nickname"
    />
    <button class="button">{{ t('account.name.save') }}</button>
  </form>
</template>
