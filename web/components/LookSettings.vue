<script setup lang="ts">
import type { Theme } from '../composables/useTheme.js'
import type { PictureName } from '../lib/pictures/picture.js'
import ChoiceGroup from './ChoiceGroup.vue'
import GamePicture from './GamePicture.vue'

const theme = defineModel<Theme>('theme', { required: true })
const picture = defineModel<PictureName>('picture', { required: true })

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Paper' },
  { value: 'dark', label: 'Slate' },
] as const
const PICTURES = [
  { value: 'gallows', label: 'Gallows' },
  { value: 'snowman', label: 'Snowman' },
] as const
const SAMPLE = { status: 'IN_PROGRESS', attemptsLeft: 0, maxAttempts: 10 } as const
</script>

<template>
  <div class="look">
    <div class="stack">
      <ChoiceGroup v-model="theme" legend="Theme" :options="THEMES" />
      <ChoiceGroup v-model="picture" legend="Picture" :options="PICTURES" />
    </div>
    <GamePicture :name="picture" :game="SAMPLE" />
  </div>
</template>

<style scoped>
.look {
  display: grid;
  grid-template-columns: 1fr min(10rem, 30%);
  align-items: end;
  gap: 4%;
}
</style>
