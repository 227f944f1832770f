<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../locales/i18n.js'
import TaskOutcome from '../ui/TaskOutcome.vue'
import { useTask } from '../ui/useTask.js'
import LastRoomLink from './components/LastRoomLink.vue'
import { type Purpose, useNewRoom } from './composables/useEntrance.js'

/** On a sheet of 64 by 48. */
const DOODLES: Record<Purpose, string> = {
  friends:
    'M19 7a9 9 0 1 0 .01 0M45 10a9 9 0 1 0 .01 0M16 14v1M22 14v1M15 19q4 4 8 0M42 17v1M48 17v1M41 22q4 4 8 0M5 44q1-15 14-15t13 13q2-10 13-10t14 12',
  setters: 'M4 42h12M22 42h12M40 42h12M6 36l4-13 4 13M7.5 32h5M43 34l2-8L57 6l5 3-12 20ZM45 26l5 3',
  class:
    'M6 4h52v30H6ZM14 25h8M28 25h8M42 25h8M28.5 21l3.5-10 3.5 10M30 18h4M20 34l-5 11M44 34l5 11',
  stream:
    'M12 10h40v27H12ZM28 17v13l11-6.5ZM24 44h16M32 37v7M6 16q-4 8 0 15M58 16q4 8 0 15M25 3l7 7 7-7',
}

const openRoom = useNewRoom()
const { isBusy, outcome, run } = useTask()
const chosen = ref<Purpose>()

function open(purpose: Purpose): Promise<void> {
  chosen.value = purpose
  return openRoom(purpose)
}
</script>

<template>
  <div class="page start">
    <div>
      <h1>{{ t('rooms.start.title') }}</h1>
      <p class="soft">{{ t('rooms.start.about') }}</p>
    </div>
    <div class="purposes">
      <button
        v-for="(doodle, purpose) in DOODLES"
        :key="purpose"
        class="button"
        :aria-busy="isBusy && chosen === purpose"
        @click="run(() => open(purpose))"
      >
        <svg viewBox="0 0 64 48" aria-hidden="true"><path :d="doodle" /></svg>
        <span>
          <strong>{{ t(`rooms.start.purposes.${purpose}.name`) }}</strong>
          <span class="soft small">{{ t(`rooms.start.purposes.${purpose}.about`) }}</span>
        </span>
      </button>
    </div>
    <div class="row centred">
      <RouterLink class="button primary" to="/join">{{ t('rooms.start.haveCode') }}</RouterLink>
      <LastRoomLink />
    </div>
    <TaskOutcome :text="outcome" />
  </div>
</template>

<style scoped>
.page.start {
  gap: clamp(1rem, 4dvh, 2rem);
  max-width: 68rem;
  padding-block: clamp(0.5rem, 20dvh - 8rem, 5rem) 0;
  text-align: center;
}

.purposes {
  display: grid;
  gap: 0.5rem;
}

.purposes button {
  justify-content: start;
  gap: 0.9rem;
  padding: 0.5rem 0.75rem;
  font-weight: 400;
  line-height: 1.3;
  text-align: start;
  background: var(--raised);
}

strong {
  display: block;
  margin-bottom: 0.2rem;
  font-size: 1.1rem;
}

svg {
  flex: none;
  width: 3.5rem;
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}

@media (min-width: 48rem) {
  .purposes {
    grid-template-columns: repeat(4, 1fr);
    gap: 1.25rem;
  }

  .purposes button {
    flex-direction: column;
    padding: 1.75rem 1.25rem;
    text-align: center;
  }

  svg {
    width: 8rem;
    stroke-width: 1.4;
  }
}
</style>
