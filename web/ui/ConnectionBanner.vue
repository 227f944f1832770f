<!-- A strip above the page, which makes room for it, so that it covers nothing. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import RichText from './RichText.vue'

const { isLost, isSlow } = defineProps<{ isLost: boolean; isSlow: boolean }>()

/** A blink of the network must not move the page. */
const BLINK_MS = 400

const isShown = ref(false)
watch(
  () => isLost || isSlow,
  (isTroubled, _before, onCleanup) => {
    isShown.value = false
    const timer = setTimeout(() => (isShown.value = isTroubled), BLINK_MS)
    onCleanup(() => clearTimeout(timer))
  },
  { immediate: true },
)
</script>

<template>
  <div class="connection" role="status">
    <p v-if="isShown">
      <RichText :text="isLost ? 'common.connectionLost' : 'common.connectionSlow'" />
    </p>
  </div>
</template>

<style>
:root:has(.connection p) {
  --banner-height: 1.4rem;
  scroll-padding-top: var(--banner-height);
}

.connection {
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
