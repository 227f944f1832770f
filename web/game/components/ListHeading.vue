<!-- A page's heading, which opens a choice of the lists that the page can be played on. -->
<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import AppDialog from '../../ui/AppDialog.vue'
import AppIcon from '../../ui/AppIcon.vue'

defineProps<{
  title: string
  detail: string
  dialogTitle?: string
  choices: { name: string; path: string }[]
  /** The path of the list being played. */
  current: string
}>()

const isChoosing = ref(false)
</script>

<template>
  <h1>
    <button class="button" aria-haspopup="dialog" @click="isChoosing = true">
      <span class="lines">
        <span>{{ title }}</span>
        <small>{{ detail }}</small>
      </span>
      <AppIcon name="down" />
    </button>
  </h1>
  <AppDialog v-if="isChoosing" :title="dialogTitle ?? title" @close="isChoosing = false">
    <slot />
    <div class="choices">
      <!-- To the router, links that differ only in their query are all the current one. -->
      <RouterLink
        v-for="{ name, path } in choices"
        :key="path"
        class="button"
        :class="{ primary: path === current }"
        :aria-current="path === current"
        :to="path"
        @click="isChoosing = false"
      >
        {{ name }}
      </RouterLink>
    </div>
  </AppDialog>
</template>

<style scoped>
h1 .button {
  display: flex;
  max-width: 100%;
  padding: 0 0.45rem 0 0.7rem;
  border-color: var(--line);
  font-size: 0.875rem;
  line-height: 1.15;
  text-align: start;
  /* The heading clips what lies outside it. */
  outline-offset: -0.15rem;
}

.lines {
  min-width: 0;
}

.lines > * {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
}

small {
  font-size: 0.75rem;
  font-weight: 400;
  line-height: 1.25;
  color: var(--soft);
}

.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6rem;
}

.choices > a.button {
  min-height: 2.6rem;
  overflow-wrap: anywhere;
  text-align: center;
  white-space: normal;
}
</style>
