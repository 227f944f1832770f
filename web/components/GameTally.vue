<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '../lib/game.js'
import { signed } from '../lib/wording.js'

const { game } = defineProps<{ game: Game }>()

const record = computed(() => ({
  'Total score': signed(game.player.totalScore),
  Wins: game.player.stats.wins,
  Losses: game.player.stats.losses,
}))
</script>

<!-- Each number is keyed, so that a new one arrives afresh and the old one does not slide. -->
<template>
  <dl class="tally">
    <div class="attempts">
      <dt>Attempts left</dt>
      <dd :key="game.attemptsLeft">
        {{ game.attemptsLeft }}<small> of {{ game.maxAttempts }}</small>
      </dd>
    </div>
    <div v-for="(value, label) in record" :key="label" class="record">
      <dt>{{ label }}</dt>
      <dd :key="value">{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.tally {
  container-type: inline-size;
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  line-height: 1.2;
  white-space: nowrap;
}

dt,
small {
  font-size: 0.8rem;
  font-weight: 400;
  color: var(--soft);
}

dd {
  font-size: min(1.9rem, 6dvh);
  font-weight: 650;
  animation: appear 0.25s;
}

.attempts {
  flex: 1.4;
}

.attempts dd {
  color: var(--accent);
}

.record {
  flex: 1;
  text-align: center;
}

@container (width < 14rem) {
  .attempts,
  .record {
    flex: 100%;
  }

  .attempts dd {
    font-size: 1.6rem;
  }

  .record {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }

  .record dd {
    font-size: 1rem;
  }
}
</style>
