<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { dailyPath } from '../game/kinds.js'
import { t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'

defineProps<{ heading: string; language: string }>()
const emit = defineEmits<{ uncover: [] }>()
</script>

<template>
  <div class="page">
    <h1>{{ heading }}</h1>
    <section class="panel stack">
      <AppIcon class="emblem" name="daily" />
      <p>{{ t('watch.cover.why') }}</p>
      <div class="row centred">
        <RouterLink class="button primary" :to="dailyPath(language)">
          {{ t('watch.cover.play') }}
        </RouterLink>
        <button class="button" @click="emit('uncover')">
          <AppIcon name="eye" />{{ t('watch.cover.show') }}
        </button>
      </div>
    </section>
  </div>
</template>

<style scoped>
.panel {
  justify-items: center;
  padding: 1.5rem 1rem;
  text-align: center;
}

.emblem {
  font-size: 3rem;
  color: var(--win);
}
</style>
