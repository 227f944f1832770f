<!-- Stands on a teacher's pages until they have saved a way back that no lost cookie can take. -->
<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { useTeaching } from '../useTeaching.js'
import LinkDialog from './LinkDialog.vue'
import { takeLinkOffer } from './offer.js'

const { teaching } = useTeaching()
const isOpen = ref(takeLinkOffer())
</script>

<template>
  <template v-if="teaching?.me?.hasSavedLink === false && !teaching.me.className">
    <div class="row note reminder">
      <AppIcon name="lock" />
      <p>{{ t('classes.link.reminder') }}</p>
      <button class="button" aria-haspopup="dialog" @click="isOpen = true">
        {{ t('classes.link.save') }}
      </button>
    </div>
    <LinkDialog v-if="isOpen" @close="isOpen = false" />
  </template>
</template>

<style scoped>
.reminder {
  border-color: var(--win);
  background: var(--win-wash);
}

p {
  flex: 1 1 13rem;
}
</style>
