<script setup lang="ts">
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import { RouterView, useRoute } from 'vue-router'
import AppHeader from './components/AppHeader.vue'
import ConnectionBanner from './components/ConnectionBanner.vue'
import { useAnnouncer } from './composables/useAnnouncer.js'
import { useTheme } from './composables/useTheme.js'
import { isConnectionLost } from './graphql/connection.js'

const route = useRoute()
const main = useTemplateRef<HTMLElement>('main')
const { isDark, toggle } = useTheme()
const { announcements, announce } = useAnnouncer()
const isOverlay = computed(() => route.name === 'watch' && 'overlay' in route.query)

watchEffect(() => {
  document.title = route.meta.title ? `${route.meta.title} · Hangman` : 'Hangman'
  document.documentElement.classList.toggle('overlay', isOverlay.value)
})

watch(
  () => route.path,
  () => {
    main.value?.focus({ preventScroll: true })
    announce(document.title)
  },
  { flush: 'post' },
)
</script>

<template>
  <AppHeader v-if="!isOverlay" :is-dark @toggle-theme="toggle" />
  <main ref="main" tabindex="-1">
    <RouterView :key="route.path" />
  </main>
  <ConnectionBanner :is-lost="isConnectionLost" />
  <div class="visually-hidden" role="log" aria-label="Announcements">
    <p v-for="{ id, text } in announcements" :key="id">{{ text }}</p>
  </div>
</template>
