<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import QrCode from '../../ui/QrCode.vue'

defineProps<{ url: string }>()
</script>

<template>
  <section>
    <h2>{{ t('lists.invite.scan') }}</h2>
    <QrCode :text="url" :label="t('common.qrCode', { label: t('lists.invite.link') })" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  place-self: center;
  justify-items: center;
  gap: 0.6rem;
  max-width: var(--qr-size);
  text-align: center;
}

h2 {
  font-size: max(1.2rem, var(--qr-size) / 12);
}
</style>
