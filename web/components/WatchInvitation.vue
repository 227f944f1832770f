<script setup lang="ts">
import type { PictureName } from '../lib/pictures/picture.js'
import ShareLink from './ShareLink.vue'

defineProps<{ path: string; picture: PictureName }>()
</script>

<template>
  <section class="stack invitation" aria-label="Share this view">
    <ShareLink :path label="Link for watchers">
      <p class="small">Anyone with this link can watch, but not play.</p>
    </ShareLink>
    <p class="soft small">
      Streaming? Use the
      <a :href="`${path}?overlay${picture === 'snowman' ? '&picture=snowman' : ''}`" target="_blank"
        >transparent overlay</a
      >
      as a browser source.
    </p>
  </section>
</template>

<style scoped>
.invitation {
  align-content: center;
}

.invitation > p {
  text-align: center;
}
</style>
