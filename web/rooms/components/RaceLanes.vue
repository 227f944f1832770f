<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import { useRoom } from '../composables/useRoom.js'
import { blanksIn, type Member, withOwn } from '../room.js'
import MemberFace from './MemberFace.vue'

const {
  rows,
  columns = 1,
  marked,
} = defineProps<{
  rows: number
  /** How many it may spread over before it leaves out those who are behind. */
  columns?: number
  /** Shown however far behind. */
  marked?: Member
}>()

const { room } = useRoom()
const blanks = computed(() => (room.value.round?.puzzle ? blanksIn(room.value.round.puzzle) : 1))

const byJoining = (one: Member, other: Member): number =>
  one.id.localeCompare(other.id, 'en', { numeric: true })

const byProgress = (one: Member, other: Member): number =>
  (one.place ?? Infinity) - (other.place ?? Infinity) ||
  (other.revealedCount ?? 0) - (one.revealedCount ?? 0)

const racers = computed(() => {
  const own = marked?.status ? [marked] : []
  const all = withOwn(room.value.leaders, own).filter(({ status }) => status !== null)
  const lanes = rows * columns
  // While all fit, each keeps their lane.
  if (all.length <= lanes) return all.sort(byJoining)
  const others = all.filter(({ id }) => id !== marked?.id).sort(byProgress)
  return [...others.slice(0, lanes - own.length), ...own].sort(byProgress)
})
const unseen = computed(() => (room.value.round?.guesserCount ?? 0) - racers.value.length)
</script>

<template>
  <div class="race" :style="{ '--columns': Math.ceil(racers.length / rows) || 1 }">
    <ul :aria-label="t('rooms.race.label')">
      <li
        v-for="{ id, name, status, place, revealedCount, attemptsLeft, isAway } in racers"
        :key="id"
        :class="{ out: status === 'LOST' || isAway }"
        :style="{ '--share': (revealedCount ?? 0) / blanks }"
      >
        <bdi class="clipped">{{ name }}</bdi>
        <strong v-if="place !== null">{{ t('rooms.race.place', { place }) }}</strong>
        <small v-else-if="status === 'LOST'">{{ t('rooms.race.out') }}</small>
        <small v-else-if="isAway">{{ t('rooms.people.away') }}</small>
        <small v-else>
          {{ t('common.count.misses', { count: room.maxAttempts - (attemptsLeft ?? 0) }) }}
        </small>
        <span
          class="track line"
          role="img"
          :aria-label="t('rooms.race.progress', { found: revealedCount ?? 0, count: blanks })"
        >
          <span class="run" /><MemberFace :seed="id" />
        </span>
      </li>
    </ul>
    <p v-if="unseen > 0" class="soft small">{{ t('rooms.people.more', { count: unseen }) }}</p>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.2em 1.2em;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  column-gap: 0.4em;
  line-height: 1.2;
  text-align: start;
}

strong {
  color: var(--win);
  animation: appear 0.3s;
}

small,
.out {
  color: var(--soft);
}

/* Clear of the finishing line. */
strong,
small {
  margin-right: 0.6em;
}

small {
  font-size: max(0.75em, 12px);
}

.track {
  grid-column: 1 / -1;
  gap: 0;
  border-right: 0.3em dotted var(--ink);
  font-size: 0.85em;
  background: linear-gradient(var(--faint) 0 0) center / 100% var(--pen) no-repeat;
}

.run {
  width: calc((100% - 1.4em) * var(--share));
  border-top: 0.55em solid var(--hit);
  border-radius: 0.3em 0 0 0.3em;
  transition: width 0.5s cubic-bezier(0.3, 1.2, 0.5, 1);
}

.out .run {
  border-color: var(--line);
}
</style>
