<script setup lang="ts">
import { t } from '../../locales/i18n.js'

/** Empty for none. */
const dueOn = defineModel<string>({ required: true })
</script>

<template>
  <label class="field">
    {{ t('classes.lists.dueOn') }}
    <input v-model="dueOn" class="input" type="date" min="2000-01-01" max="2999-12-31" />
  </label>
</template>
