<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import RoutedPage from '../ui/RoutedPage.vue'
import { acceptLoss, followIdentity, isPlayerLost, myId, switches } from './identity.js'

const route = useRoute()
// A game page would at once create a new player, even in a tab that nobody is looking at.
const isSignedOut = ref(false)
const pageKey = computed(() => `${route.path} ${route.meta.outlivesPlayer ? '' : switches.value}`)

followIdentity()
watch(myId, (id, before) => (isSignedOut.value = id === null && (!!before || isPlayerLost.value)))
watch(
  () => route.path,
  () => (isSignedOut.value = isPlayerLost.value),
)

function goOn(): void {
  acceptLoss()
  isSignedOut.value = false
}
</script>

<template>
  <ErrorView v-if="isSignedOut && !route.meta.outlivesPlayer" :title="t('common.signedOut.title')">
    {{ t('common.signedOut.why') }}
    <template #actions>
      <button class="button primary" @click="goOn">
        {{ t('common.signedOut.action') }}
      </button>
    </template>
  </ErrorView>
  <RoutedPage v-else :key="pageKey" />
</template>
