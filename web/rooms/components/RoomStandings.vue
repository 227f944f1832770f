<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { useRoom } from '../composables/useRoom.js'
import { type Member, standingsOf, withOwn } from '../room.js'
import { nameOf } from '../wording.js'
import MemberFace from './MemberFace.vue'
import MemberWins from './MemberWins.vue'

const {
  rows,
  from = 0,
  marked = [],
} = defineProps<{
  rows: number
  /** How many of the leaders are shown elsewhere. */
  from?: number
  /** Shown however far behind they are. */
  marked?: Member[]
}>()

const { room } = useRoom()
const shown = computed(() => {
  const leaders = standingsOf(room.value)
  const behind = withOwn(leaders.slice(0, from + rows), marked).slice(from + rows)
  const kept = Math.max(rows - behind.length, 1)
  return withOwn(leaders.slice(0, from + kept), marked).slice(from, from + rows)
})
</script>

<template>
  <ol v-if="shown.length > 0" class="standings stack" :aria-label="t('rooms.standings.label')">
    <li
      v-for="{ id, name, rank, score, roundScore, wins = 0, isAway, hasVoted } in shown"
      :key="id"
      class="line"
      :class="{
        marked: marked.some((member) => member.id === id),
        away: isAway,
        turn: room.round?.guesser?.id === id,
      }"
    >
      <span class="rank">{{ formatNumber(rank) }}</span>
      <MemberFace :seed="id" />
      <bdi class="clipped fill">{{ nameOf({ name }) }}</bdi>
      <MemberWins v-if="room.phase === 'FINISHED'" :count="wins" />
      <small v-if="isAway">{{ t('rooms.people.away') }}</small>
      <AppIcon v-else-if="hasVoted" name="check" />
      <span v-if="room.phase === 'REVEAL' && roundScore > 0" class="gain">
        {{ t('rooms.standings.gain', { points: roundScore }) }}
      </span>
      <strong :key="score" aria-hidden="true">{{ formatNumber(score) }}</strong>
      <span class="visually-hidden">{{ t('rooms.standings.points', { count: score }) }}</span>
    </li>
  </ol>
</template>

<style scoped>
.standings {
  gap: 0.15em;
  text-align: start;
}

li {
  padding: 0.1em 0.4em;
  border: var(--pen) solid transparent;
  border-radius: var(--corners);
  line-height: 1.3;
}

.marked {
  background: var(--wash);
}

.turn {
  border-color: var(--accent);
}

.away,
.rank {
  color: var(--soft);
}

.rank,
small {
  font-size: max(0.8em, 0.75rem);
}

.rank {
  flex: none;
  min-width: 0.8em;
}

.gain {
  font-weight: 650;
  color: var(--hit);
  animation: appear 0.4s 0.3s backwards;
}

strong {
  min-width: 1.2em;
  text-align: end;
  animation: score 0.6s cubic-bezier(0.3, 1.5, 0.5, 1);
}

@keyframes score {
  from {
    color: var(--hit);
    scale: 1.8;
  }
}
</style>
