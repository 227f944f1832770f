<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import ErrorView from '../../ui/ErrorView.vue'

defineProps<{ isGone: boolean; problem?: string }>()
</script>

<template>
  <ErrorView v-if="isGone" :title="t('lists.results.gone')">
    {{ t('lists.results.goneWhy') }}
    <template #actions>
      <RouterLink class="button primary" to="/lists">{{ t('lists.results.ownLists') }}</RouterLink>
    </template>
  </ErrorView>
  <ErrorView v-else-if="problem" :title="t('lists.results.unreachable')">{{ problem }}</ErrorView>
</template>
