<script setup lang="ts">
import { computed } from 'vue'
import GamePicture from '../../game/picture/GamePicture.vue'
import { usePicture } from '../../game/picture/picture.js'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import { positionOf } from '../progress.js'
import { isDone, type Card } from './standings.js'

const { standing, list } = defineProps<{
  standing: Card
  list: ListLabelFragment
  canOpen: boolean
  misspelt?: number
}>()
defineEmits<{ open: [] }>()

const picture = usePicture()

const progress = computed(() => {
  const { latest, wins } = standing
  if (isDone(standing, list))
    return t('lists.progress.finished', { wins, count: standing.progress })
  const position = positionOf(latest, list.size ?? 1)
  if (latest.status !== 'IN_PROGRESS') {
    return t(latest.status === 'WON' ? 'lists.progress.won' : 'lists.progress.lost', { position })
  }
  return t('lists.progress.playing', { position, count: latest.misses })
})
</script>

<template>
  <li class="panel card" :class="{ done: isDone(standing, list) }" :aria-label="standing.label">
    <GamePicture
      :key="standing.latest.position ?? 0"
      class="drawing"
      :name="picture"
      :game="standing.latest"
      aria-hidden="true"
    />
    <strong dir="auto" :style="{ '--letters': standing.label.length }">{{ standing.label }}</strong>
    <button
      v-if="canOpen"
      aria-haspopup="dialog"
      :aria-label="t('lists.player.open', { name: standing.label })"
      @click="$emit('open')"
    />
    <slot />
    <p>
      {{ progress
      }}<template v-if="misspelt"> · {{ t('lists.count.misspelt', { count: misspelt }) }}</template>
    </p>
  </li>
</template>

<style scoped>
/* In em, so that the projector can size a whole card by its font. */
.card {
  position: relative;
  display: grid;
  grid-template: auto 1fr auto / 2.8em minmax(0, 1fr);
  align-items: center;
  gap: 0.1em 0.4em;
  padding: 0.25em 0.45em;
  line-height: 1.3;
}

button {
  position: absolute;
  inset: calc(-1 * var(--pen));
  z-index: 1;
  border-radius: var(--corners);
}

button:hover {
  border: var(--pen) solid var(--ink);
}

.done {
  border-color: var(--win);
}

.card > .drawing {
  --pen-texture: none;
  grid-row: 2 / -1;
  width: 100%;
  stroke-width: 6;
}

/* At this size the guide's dots would vanish. */
.card > .drawing :deep(.guide) {
  stroke: var(--faint);
  stroke-width: 3;
  stroke-dasharray: none;
}

/* A name is never cut short, since two may differ only at the end. A long one gets smaller, then wraps. */
strong {
  grid-area: 1 / 1 / 2 / -1;
  font-size: clamp(max(0.75em, 12px), 20em / var(--letters), 1em);
  line-height: 1.2;
  text-align: left;
  overflow-wrap: anywhere;
}

p {
  font-size: max(0.8em, 12px);
  color: var(--soft);
}

.done p {
  font-weight: 650;
  color: var(--win);
}

.card :deep(.board .words) {
  /* A long phrase takes more lines, not smaller letters. */
  --cell: clamp(0.875rem, var(--widest-cell, 1rem), 1.25rem);
  justify-content: start;
  margin-bottom: 0.2em;
}

/* One long word shrinks before it breaks. */
@supports (container-type: inline-size) {
  .card :deep(.board) {
    container-type: inline-size;
  }

  .card :deep(.board .words) {
    --cell: clamp(0.875rem, min(var(--widest-cell, 1rem), 99cqw / var(--longest-word)), 1.25rem);
  }
}
</style>
