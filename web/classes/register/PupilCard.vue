<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import QrCode from '../../ui/QrCode.vue'
import RichText from '../../ui/RichText.vue'
import type { Card } from './register.js'

const { card } = defineProps<{ card: Card }>()

const address = computed(() => `${card.origin}/join`.replace(/^\w+:\/\//, ''))
const digits = computed(() => card.digits.replace(/\d{4}(?=\d)/g, '$& '))
</script>

<template>
  <div class="card">
    <!-- After the #, the number is never sent with the page's address, so no log can hold it. -->
    <QrCode
      :text="`${card.origin}/join#${card.digits}`"
      :label="t('common.qrCode', { label: card.name })"
    />
    <div>
      <strong class="name" dir="auto">{{ card.name }}</strong>
      <p class="soft class-name" dir="auto">{{ card.className }}</p>
      <p class="steps"><RichText text="classes.cards.steps" :values="{ address }" /></p>
      <strong class="digits">{{ digits }}</strong>
    </div>
  </div>
</template>

<style scoped>
.card {
  --qr-size: 6.5em;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.7em;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.name {
  display: block;
  font-size: 1.15em;
}

.class-name,
.steps {
  font-size: 0.8em;
}

.steps {
  margin-block: 0.4em 0.2em;
}

.digits {
  font-size: 1.15em;
  white-space: nowrap;
}
</style>
