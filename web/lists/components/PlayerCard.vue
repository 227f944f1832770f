<script setup lang="ts">
import { computed } from 'vue'
import GamePicture from '../../game/picture/GamePicture.vue'
import { usePicture } from '../../game/picture/picture.js'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import { isWon, missesIn } from '../games.js'
import type { Standing } from '../standings.js'

const { standing, list } = defineProps<{ standing: Standing; list: ListLabelFragment }>()

const picture = usePicture()
const isDone = computed(() => standing.finished.size === list.size)

const progress = computed(() => {
  const { latest, wins, finished } = standing
  if (isDone.value) return t('lists.progress.finished', { wins, count: finished.size })
  const position = latest.position ?? 1
  if (latest.word === null)
    return t('lists.progress.playing', { position, count: missesIn(latest) })
  return t(isWon(latest) ? 'lists.progress.won' : 'lists.progress.lost', { position })
})
</script>

<template>
  <li class="card" :class="{ done: isDone }" :aria-label="standing.name">
    <GamePicture
      :key="standing.latest.id"
      class="drawing"
      :name="picture"
      :game="standing.latest"
      aria-hidden="true"
    />
    <strong dir="auto" :title="standing.name">{{ standing.name }}</strong>
    <slot />
    <p>{{ progress }}</p>
  </li>
</template>

<style scoped>
/* In em, so that the projector can size a whole card by its font. */
.card {
  display: grid;
  grid-template: auto 1fr auto / 3.5em minmax(0, 1fr);
  align-items: center;
  gap: 0.1em 0.4em;
  padding: 0.35em 0.45em 0.35em 0.35em;
  border: var(--pen) solid var(--faint);
  border-radius: var(--corners);
  line-height: 1.3;
  background: var(--raised);
}

.done {
  border-color: var(--accent);
}

.card > .drawing {
  --pen-texture: none;
  grid-row: 1 / -1;
  width: 100%;
  stroke-width: 6;
}

.drawing :deep(.sky) {
  display: none;
}

/* At this size the guide's dots would vanish. */
.card > .drawing :deep(.guide) {
  stroke: var(--faint);
  stroke-width: 3;
  stroke-dasharray: none;
}

strong,
p {
  overflow-x: clip;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}

p {
  font-size: 0.8em;
  color: var(--soft);
}

.done p {
  font-weight: 650;
  color: var(--accent);
}

.card :deep(.words) {
  justify-content: start;
  margin-bottom: 0.2em;
}
</style>
