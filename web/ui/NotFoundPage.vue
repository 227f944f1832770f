<script setup lang="ts">
import { t } from '../locales/i18n.js'
import ErrorView from './ErrorView.vue'
</script>

<template>
  <ErrorView :title="t('common.notFound.heading')">
    {{ t('common.notFound.advice') }}
  </ErrorView>
</template>
