<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import ErrorView from '../../ui/ErrorView.vue'
</script>

<template>
  <ErrorView :title="t('lists.play.gone')">
    {{ t('lists.play.goneWhy') }}
  </ErrorView>
</template>
