<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'

defineProps<{ playerId: string }>()
</script>

<template>
  <RouterLink class="button quiet" :to="`/watch/player/${playerId}`">
    <AppIcon name="eye" />{{ t('game.shareLive') }}
  </RouterLink>
</template>
