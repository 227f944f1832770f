<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { me } from '../account/identity.js'
import { t } from '../locales/i18n.js'
import AppDialog from './AppDialog.vue'
import AppIcon from './AppIcon.vue'
import { useTheme } from './useTheme.js'

/** Always one tap away. */
const WAYS_TO_PLAY = { play: '/', daily: '/daily', rooms: '/rooms' }
/** In the menu, on a narrow screen. */
const otherPages = computed(() => ({
  lists: me.value?.className ? '/pupil' : '/lists',
  stats: '/stats',
  settings: '/settings',
  help: '/help',
}))

const route = useRoute()
const isMenuOpen = ref(false)
const isOnOtherPage = computed(() => Object.values(otherPages.value).includes(route.path))
const { toggle: toggleTheme, icon: themeIcon, label: themeLabel } = useTheme()

const closeMenu = (): void => void (isMenuOpen.value = false)
watch(() => route.path, closeMenu)
</script>

<template>
  <header>
    <RouterLink class="brand" to="/" :aria-label="t('common.appName')">
      <AppIcon name="logo" /><span>{{ t('common.appName') }}</span>
    </RouterLink>
    <nav :aria-label="t('common.header.pages')">
      <RouterLink v-for="(to, name) in WAYS_TO_PLAY" :key="name" :to class="item">
        <AppIcon :name /><span class="clipped">{{ t(`common.header.links.${name}`) }}</span>
      </RouterLink>
      <RouterLink v-for="(to, name) in otherPages" :key="name" :to class="item other">
        <AppIcon :name /><span class="clipped">{{ t(`common.header.links.${name}`) }}</span>
      </RouterLink>
      <button
        class="item opener"
        :class="{ current: isOnOtherPage }"
        aria-haspopup="dialog"
        @click="isMenuOpen = true"
      >
        <AppIcon name="menu" /><span class="clipped">{{ t('common.header.menu') }}</span>
      </button>
    </nav>
    <button class="item theme" :aria-label="themeLabel" @click="toggleTheme">
      <AppIcon :name="themeIcon" />
    </button>
    <AppDialog v-if="isMenuOpen" class="menu" :title="t('common.header.menu')" @close="closeMenu">
      <div>
        <RouterLink
          v-for="(to, name) in otherPages"
          :key="name"
          :to
          class="entry"
          @click="closeMenu"
        >
          <AppIcon :name />{{ t(`common.header.links.${name}`) }}
        </RouterLink>
        <button class="entry" @click="toggleTheme">
          <AppIcon :name="themeIcon" />{{ themeLabel }}
        </button>
      </div>
    </AppDialog>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  max-width: 76rem;
  height: var(--header-height);
  margin-inline: auto;
  padding-inline: var(--gutter) calc(var(--gutter) - 0.4rem);
}

/* It takes what the links leave. A name that does not fit wraps out of sight. */
.brand {
  display: flex;
  flex: 1 0 1.25em;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 0.2em;
  max-width: max-content;
  height: 2.5rem;
  overflow: hidden;
  font-size: clamp(1.05rem, 3vw, 1.45rem);
  font-weight: 700;
  color: var(--ink);
  text-decoration: none;
  white-space: nowrap;
}

.brand .icon {
  height: 100%;
  color: var(--accent);
}

nav {
  display: flex;
  min-width: 0;
  margin-left: auto;
}

.item {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 2.5rem;
  height: min(2.75rem, var(--header-height));
  padding-inline: clamp(0.15rem, 5vw - 0.85rem, 0.5rem);
  border-radius: var(--corners);
  font-size: 0.75rem;
  color: var(--soft);
  text-decoration: none;
}

.item span {
  max-width: 100%;
}

.item .icon {
  font-size: 1rem;
}

.entry {
  display: flex;
  align-items: center;
  gap: 0.75rem;
  width: 100%;
  min-height: 2.9rem;
  line-height: 1.25;
  color: var(--ink);
  text-align: start;
  text-decoration: none;
}

button.entry {
  margin-top: 0.4rem;
  padding-top: 0.4rem;
  border-top: var(--pen) dotted var(--faint);
  font-size: 0.9rem;
  color: var(--soft);
}

header .menu {
  width: 18rem;
  margin: 0.5rem 0.5rem auto auto;
}

@media (hover: hover) {
  :is(.item, .entry):hover {
    color: var(--accent);
  }
}

:is(.item, .entry):is([aria-current], .current) {
  color: var(--accent);
  text-decoration: underline 0.12em;
  text-underline-offset: 0.25em;
}

@media (width < 46rem) {
  .other,
  .theme {
    display: none;
  }
}

/* With big text, the links take the whole width, and a second line if they must. */
@media (width < 19rem) {
  header {
    height: auto;
  }

  .brand {
    display: none;
  }

  nav {
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-around;
  }
}

@media (width >= 46rem) {
  .opener {
    display: none;
  }

  .item:not(.other) + .other {
    margin-left: 1.2vw;
  }
}

@media (width >= 64rem) {
  .item {
    flex-direction: row;
    gap: 0.35rem;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
  }

  .other .icon {
    display: none;
  }
}
</style>
