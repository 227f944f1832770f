<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../locales/i18n.js'
import AppIcon from './AppIcon.vue'

defineProps<{ isDark: boolean }>()
defineEmits<{ toggleTheme: [] }>()

const LINKS = [
  { to: '/', icon: 'play' },
  { to: '/daily', icon: 'daily' },
  { to: '/lists', icon: 'lists' },
  { to: '/stats', icon: 'stats' },
  { to: '/settings', icon: 'settings' },
  { to: '/help', icon: 'help' },
] as const
</script>

<template>
  <header>
    <RouterLink class="brand" to="/" :aria-label="t('common.appName')">
      <AppIcon name="logo" /><span>{{ t('common.appName') }}</span>
    </RouterLink>
    <nav :aria-label="t('common.header.pages')">
      <RouterLink v-for="{ to, icon } in LINKS" :key="to" :to class="item" :class="icon">
        <AppIcon :name="icon" />{{ t(`common.header.links.${icon}`) }}
      </RouterLink>
    </nav>
    <button
      class="item"
      :aria-label="isDark ? t('common.header.toLight') : t('common.header.toDark')"
      @click="$emit('toggleTheme')"
    >
      <AppIcon :name="isDark ? 'sun' : 'moon'" />
    </button>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  max-width: 68rem;
  height: var(--header-height);
  margin-inline: auto;
  padding-inline: var(--gutter) calc(var(--gutter) - 0.4rem);
}

.brand {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-height: 2.5rem;
  font-size: clamp(1rem, 5vw, 1.45rem);
  font-weight: 700;
  color: var(--ink);
  text-decoration: none;
}

.brand .icon {
  color: var(--accent);
}

nav {
  display: flex;
  margin-left: auto;
}

.item {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: clamp(2.3rem, 12vw, 3.4rem);
  height: 2.75rem;
  border-radius: var(--corners);
  font-size: clamp(0.6rem, 2.9vw, 0.72rem);
  color: var(--soft);
  text-decoration: none;
}

.item .icon {
  font-size: 1rem;
}

.item:hover {
  color: var(--ink);
}

.item[aria-current] {
  color: var(--accent);
  text-decoration: underline 0.12em;
  text-underline-offset: 0.35em;
}

@media (width < 30rem) {
  /* There is room for the name or for "Play": the game page needs no way back to itself. */
  header:has(.play[aria-current]) :is(.play, .brand .icon),
  header:not(:has(.play[aria-current])) .brand span {
    display: none;
  }

  .brand {
    min-width: 1.5rem;
  }

  button.item {
    width: 1.9rem;
  }
}

@media (width >= 52rem) {
  .item {
    flex-direction: row;
    gap: 0.35rem;
    width: 2.6rem;
    font-size: 0.9rem;
  }

  nav .item {
    width: auto;
    padding-inline: 0.7rem;
  }
}
</style>
