<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import QrCode from '../../ui/QrCode.vue'
import PlayInvitation from './PlayInvitation.vue'

const { origin, listId } = defineProps<{
  /** Null if only this computer can connect. */
  origin: string | null
  listId: string
  /** Whether it has the screen to itself. */
  isAlone: boolean
}>()

const path = computed(() => `/list/${listId}`)
</script>

<template>
  <section v-if="origin" class="join" :class="{ alone: isAlone }">
    <h2>{{ t('lists.invite.scan') }}</h2>
    <QrCode :text="origin + path" :label="t('common.qrCode', { label: t('lists.invite.link') })" />
    <p class="soft">{{ origin }}<wbr />{{ path }}</p>
  </section>
  <section v-else-if="isAlone" class="join alone">
    <h2>{{ t('lists.results.nobodyYet') }}</h2>
    <PlayInvitation :list-id />
  </section>
</template>

<style scoped>
.join {
  --qr-size: clamp(9rem, 14.5vw, 12rem);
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
  overflow-wrap: anywhere;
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
