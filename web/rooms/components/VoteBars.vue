<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, t } from '../../locales/i18n.js'
import { useRoom } from '../composables/useRoom.js'

const { rows } = defineProps<{ rows: number }>()

// Of a chat's thousands, only a few vote each time.
const ALWAYS_A_FULL_BAR = 20

const { room } = useRoom()
const votes = computed(() => room.value.round?.votes.slice(0, rows) ?? [])
// With room to grow: the first vote of a class must not fill the bar.
const longest = computed(() => {
  const half = Math.ceil((room.value.round?.guesserCount ?? 0) / 2)
  return Math.max(votes.value[0]?.count ?? 1, Math.min(half, ALWAYS_A_FULL_BAR), 2)
})
</script>

<template>
  <div v-if="room.round" class="votes">
    <p class="soft">
      {{
        t('rooms.votes.turnout', { voted: room.round.votedCount, count: room.round.guesserCount })
      }}
    </p>
    <ol :aria-label="t('rooms.votes.label')" :style="{ '--rows': rows }">
      <li
        v-for="({ letter, count }, row) in votes"
        :key="letter"
        class="line"
        :style="{ '--row': row, '--share': count / longest }"
      >
        <strong :lang="room.language" translate="no" aria-hidden="true">{{ letter }}</strong>
        <span class="bar" />
        <span aria-hidden="true">{{ formatNumber(count) }}</span>
        <span class="visually-hidden">{{ t('rooms.votes.letter', { letter, count }) }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
p {
  font-size: max(0.8rem, 0.6em);
}

ol {
  --line-height: 1.45em;
  position: relative;
  height: calc(var(--rows) * var(--line-height));
}

/* Placed by number, so that a letter slides past the one it overtakes. */
li {
  position: absolute;
  top: calc(var(--row) * var(--line-height));
  width: 100%;
  line-height: 1.3;
  transition: top 0.3s;
}

strong {
  flex: none;
  width: 1em;
  font-size: 1.15em;
}

.bar {
  width: calc((100% - 3.6em) * var(--share));
  height: 0.95em;
  border: var(--pen) solid var(--accent);
  border-radius: 0.3em 0.25em 0.35em 0.2em;
  background: var(--wash);
  transition: width 0.3s;
  animation: grow 0.3s;
}

li:first-child .bar {
  background: var(--accent);
}

@keyframes grow {
  from {
    width: 0;
  }
}
</style>
