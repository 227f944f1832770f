<script setup lang="ts">
import { RouterLink } from 'vue-router'
import ShareLink from '../../../components/ShareLink.vue'

defineProps<{ listId: string }>()
</script>

<template>
  <ShareLink :path="`/list/${listId}`" label="Link for players">
    <p class="small">Anyone with this link can play. It does not lead to the results.</p>
  </ShareLink>
  <p class="soft small">
    Taking turns? <RouterLink :to="`/list/${listId}`">Play on this device</RouterLink>
  </p>
</template>
