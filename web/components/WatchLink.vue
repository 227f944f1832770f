<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppIcon from './AppIcon.vue'

defineProps<{ playerId: string }>()
</script>

<template>
  <RouterLink class="button quiet" :to="`/watch/player/${playerId}`">
    <AppIcon name="eye" />Share live
  </RouterLink>
</template>
