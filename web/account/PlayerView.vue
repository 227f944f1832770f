<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import RoutedPage from '../ui/RoutedPage.vue'
import { useAnnouncer } from '../ui/useAnnouncer.js'
import { acceptLoss, followIdentity, isPlayerLost, myId, switches, wasPupil } from './identity.js'

const route = useRoute()
const router = useRouter()
// A game page would at once create a new player, even in a tab that nobody is looking at.
const isSignedOut = ref(false)
const isStopped = computed(() => isSignedOut.value && !route.meta.outlivesPlayer)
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

// A pupil has no sign-in link, and as a new player would be nobody in their class.
watch(isStopped, async (stopped) => {
  if (!stopped || !wasPupil.value) return
  await router.replace('/join')
  goOn()
})
// The log for screen readers holds the last player's words.
watch(switches, useAnnouncer().forget)
</script>

<template>
  <ErrorView v-if="isStopped" :title="t('common.signedOut.title')">
    {{ t('common.signedOut.why') }}
    <template #actions>
      <button class="button primary" @click="goOn">
        {{ t('common.signedOut.action') }}
      </button>
    </template>
  </ErrorView>
  <RoutedPage v-else :key="pageKey" />
</template>
