<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import ErrorView from '../../ui/ErrorView.vue'

defineProps<{ problem: string }>()
</script>

<template>
  <ErrorView :title="t('authoring.unavailable')">
    {{ problem }}
    <template #actions>
      <RouterLink class="button primary" to="/lists">{{ t('authoring.own.heading') }}</RouterLink>
    </template>
  </ErrorView>
</template>
