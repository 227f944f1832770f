<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'

defineProps<{ projectorId: string; classId?: string }>()
</script>

<template>
  <!-- In a tab of its own, where going back cannot put the results on the wall. -->
  <RouterLink
    class="button"
    :to="{ path: `/projector/${projectorId}`, query: { class: classId } }"
    target="_blank"
    rel="noreferrer"
    >{{ t('lists.results.projector') }}</RouterLink
  >
</template>
