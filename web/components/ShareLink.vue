<script setup lang="ts">
import { computed } from 'vue'
import { useShareOrigin } from '../composables/useShareOrigin.js'
import CopyField from './CopyField.vue'
import QrCode from './QrCode.vue'

const { path } = defineProps<{
  /** From the root of the site: `/watch/game/…`. */
  path: string
  label: string
}>()

const origin = useShareOrigin()
const url = computed(() => (origin.value ? origin.value + path : null))
</script>

<template>
  <div class="share">
    <template v-if="url">
      <QrCode :text="url" :label="`QR code: ${label}`" />
      <div class="stack">
        <slot />
        <CopyField :text="url" :label />
      </div>
    </template>
    <p v-else-if="origin === null" class="note">
      <strong>Only this computer can connect,</strong> so there is no link to share. To open the
      server to your network, start it with <code>npm start -- --host 0.0.0.0</code> or, if it is
      installed, <code>hangman serve --host 0.0.0.0</code>
    </p>
  </div>
</template>

<style scoped>
.share {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.9rem;
  min-height: 8.5rem;
}

.stack {
  flex: 1 1 8.5rem;
  gap: 0.5rem;
}

code {
  display: inline-block;
}
</style>
