<script setup lang="ts">
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import PlayerView from './account/PlayerView.vue'
import OfflineNote from './device/OfflineNote.vue'
import { hasAnswered, isConnectionLost } from './graphql/connection.js'
import { t, locale } from './locales/i18n.js'
import AppHeader from './ui/AppHeader.vue'
import ConnectionBanner from './ui/ConnectionBanner.vue'
import MixedText from './ui/MixedText.vue'
import { useAnnouncer } from './ui/useAnnouncer.js'
import { useSlipGuard } from './ui/useSlipGuard.js'
import { useTheme } from './ui/useTheme.js'

const route = useRoute()
const main = useTemplateRef<HTMLElement>('main')
const { announcements, announce, forget } = useAnnouncer()
const isOverlay = computed(
  () => route.meta.isOverlay ?? (route.name === 'watch' && 'overlay' in route.query),
)

useTheme()
useSlipGuard()

watchEffect(() => {
  document.title = route.meta.title
    ? t('common.pageTitle', { page: t(route.meta.title) })
    : t('common.appName')
  document.documentElement.lang = locale.value
  document
    .querySelector('[rel=manifest]')
    ?.setAttribute('href', `/manifest.webmanifest?hl=${locale.value}`)
  document.documentElement.classList.toggle('overlay', isOverlay.value)
})

watch(
  () => route.path,
  () => {
    hasAnswered.value = false
    main.value?.focus({ preventScroll: true })
    announce(document.title)
  },
  { flush: 'post' },
)

watch(locale, forget, { flush: 'sync' })
watch(locale, () => announce(document.title), { flush: 'post' })
</script>

<template>
  <ConnectionBanner v-if="!isOverlay" />
  <AppHeader v-if="!isOverlay && !route.meta.isBare" />
  <main ref="main" tabindex="-1">
    <OfflineNote v-if="isConnectionLost && !hasAnswered && !isOverlay" />
    <PlayerView />
  </main>
  <div class="visually-hidden" role="log" :aria-label="t('common.announcements')">
    <p v-for="{ id, text } in announcements" :key="id"><MixedText :text /></p>
  </div>
</template>
