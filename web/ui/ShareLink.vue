<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../locales/i18n.js'
import CopyField from './CopyField.vue'
import OnlyThisComputer from './OnlyThisComputer.vue'
import QrCode from './QrCode.vue'
import { shareLink } from './share-link.js'
import { useShareOrigin } from './useShareOrigin.js'

const { path } = defineProps<{
  /** From the root of the site: `/watch/game/…`. */
  path: string
  label: string
  /** For a link or a page that should not be shown to a room. */
  hidesQrCode?: boolean
}>()

const origin = useShareOrigin()
const url = computed(() => shareLink(origin.value ?? location.origin, path))
</script>

<template>
  <div class="share" :class="{ plain: hidesQrCode }">
    <template v-if="origin">
      <QrCode v-if="!hidesQrCode" :text="url" :label="t('common.qrCode', { label })" />
      <div class="stack">
        <slot />
        <CopyField :text="url" :label />
      </div>
    </template>
    <div v-else-if="origin === null" class="stack">
      <CopyField :text="url" :label />
      <OnlyThisComputer />
    </div>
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

.plain {
  min-height: 0;
}

.stack {
  flex: 1 1 8.5rem;
  gap: 0.5rem;
}
</style>
