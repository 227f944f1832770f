<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { formatNumber, t } from '../../locales/i18n.js'
import { useRoom } from '../composables/useRoom.js'
import { isWordOpen } from '../room.js'

const HURRY_SECONDS = 5

const { room, secondsLeft } = useRoom()

// The ring is full at the step's start or, for setting and the reveal, when this page first saw it.
const seen = ref(0)
watch(
  () => room.value.deadline,
  () => (seen.value = secondsLeft.value ?? 0),
  { immediate: true, flush: 'post' },
)
const share = computed(() => {
  const whole = (room.value.phase === 'PLAYING' && room.value.stepSeconds) || seen.value
  return Math.min((secondsLeft.value ?? 0) / (whole || 1), 1)
})
</script>

<template>
  <div
    v-if="secondsLeft !== null"
    class="clock"
    :class="{ hurry: isWordOpen(room) && secondsLeft <= HURRY_SECONDS }"
    role="timer"
    :aria-label="t('rooms.room.secondsLeft', { count: secondsLeft })"
  >
    <svg :key="room.step" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="18" />
      <circle class="left" cx="20" cy="20" r="18" pathLength="1" :stroke-dashoffset="1 - share" />
    </svg>
    <span>{{ formatNumber(secondsLeft) }}</span>
  </div>
</template>

<style scoped>
.clock {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.6em;
  height: 2.6em;
  border-radius: 50%;
  font-weight: 700;
  line-height: 1;
  background: var(--raised);
}

.clock > * {
  grid-area: 1 / 1;
}

svg {
  width: 100%;
  fill: none;
  stroke: var(--faint);
  stroke-width: 3.5;
  rotate: -90deg;
}

.left {
  stroke: var(--accent);
  stroke-dasharray: 1;
  transition: stroke-dashoffset 1s linear;
}

.hurry {
  color: var(--paper);
  background: var(--ink);
  animation: throb 0.5s infinite alternate;
}

@keyframes throb {
  to {
    scale: 1.1;
  }
}
</style>
