<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { TeachingQuery } from '../graphql/generated/operations.js'
import { t } from '../locales/i18n.js'

defineProps<{ classes: TeachingQuery['myClasses'] }>()
</script>

<template>
  <ul>
    <li v-for="{ id, name, pupilCount } in classes" :key="id">
      <RouterLink class="button" :to="`/class/${id}`">
        <strong dir="auto">{{ name }}</strong>
        <span class="soft small">{{ t('classes.pupils', { count: pupilCount }) }}</span>
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0.6rem;
}

.button {
  flex-direction: column;
  width: 100%;
  height: 100%;
  padding: 0.75rem;
  text-align: center;
}

strong {
  font-size: 1.15rem;
}
</style>
