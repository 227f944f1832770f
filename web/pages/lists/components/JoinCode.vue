<script setup lang="ts">
import { computed } from 'vue'
import QrCode from '../../../components/QrCode.vue'
import { useShareOrigin } from '../../../composables/useShareOrigin.js'
import PlayInvitation from './PlayInvitation.vue'

const { listId } = defineProps<{
  listId: string
  /** Whether it has the screen to itself. */
  isAlone: boolean
}>()

const origin = useShareOrigin()
const url = computed(() => origin.value && `${origin.value}/list/${listId}`)
</script>

<template>
  <section v-if="url" class="join" :class="{ alone: isAlone }">
    <h2>Scan to play</h2>
    <QrCode :text="url" label="QR code: Link for players" />
    <p class="soft">{{ url }}</p>
  </section>
  <section v-else-if="url === null && isAlone" class="join alone">
    <h2>Nobody has started yet</h2>
    <PlayInvitation :list-id />
  </section>
</template>

<style scoped>
.join {
  --qr-size: 11rem;
  display: grid;
  place-self: center;
  justify-items: center;
  gap: 0.6rem;
  max-width: var(--qr-size);
  text-align: center;
}

h2 {
  font-size: 1.3rem;
}

p {
  font-size: 0.75rem;
  word-break: break-all;
}

.alone {
  --qr-size: min(80vw, 58dvh);
  max-width: 50rem;
}

.alone h2 {
  font-size: 1.8rem;
}

.alone p {
  font-size: 1.1rem;
}
</style>
