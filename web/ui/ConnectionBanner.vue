<!-- A strip above the page, which makes room for it, so that it covers nothing. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import { isConnectionLost } from '../graphql/connection.js'
import { isConnectionSlow } from '../graphql/fetch.js'
import RichText from './RichText.vue'

/** A blink of the network must not move the page. */
const BLINK_MS = 400

const isStillLost = ref(false)
watch(
  isConnectionLost,
  (isLost, _before, onCleanup) => {
    isStillLost.value = false
    const timer = setTimeout(() => (isStillLost.value = isLost), BLINK_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <div class="connection-banner" role="status">
    <p v-if="isStillLost || isConnectionSlow">
      <RichText :text="isConnectionLost ? 'common.connectionLost' : 'common.connectionSlow'" />
    </p>
  </div>
</template>

<style>
:root:has(.connection-banner p) {
  --banner-height: 1.4rem;
  scroll-padding-top: var(--banner-height);
}

.connection-banner {
  position: sticky;
  top: 0;
  z-index: 3;
  font-size: 0.75rem;
  line-height: var(--banner-height);
  color: var(--paper);
  text-align: center;
  background: var(--ink);
}
</style>
