<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '../lib/game.js'
import { signed } from '../lib/wording.js'

const { game } = defineProps<{ game: Game }>()

const misses = computed(() => game.guesses.filter((guess) => !guess.isHit))
</script>

<template>
  <div class="tally">
    <dl>
      <div class="attempts">
        <dt>Attempts left</dt>
        <dd>
          {{ game.attemptsLeft }}<small> of {{ game.maxAttempts }}</small>
        </dd>
      </div>
      <div class="score">
        <dt>Total score</dt>
        <dd>{{ signed(game.player.totalScore) }}</dd>
      </div>
      <div class="record">
        <dt>Wins</dt>
        <dd>{{ game.player.stats.wins }}</dd>
      </div>
      <div class="record">
        <dt>Losses</dt>
        <dd>{{ game.player.stats.losses }}</dd>
      </div>
    </dl>
    <ul class="misses" aria-label="Wrong guesses" :tabindex="misses.length > 0 ? 0 : undefined">
      <li v-for="{ text, kind } in misses" :key="text" :class="kind" :lang="game.wordList.language">
        {{ text }}
      </li>
    </ul>
  </div>
</template>

<style scoped>
.tally {
  display: grid;
  grid-template: auto minmax(1.5rem, 1fr) / minmax(0, 1fr);
  gap: 0.35rem;
  min-height: 0;
}

dl {
  display: grid;
  grid-template-columns: var(--tally-columns, 1fr 1fr);
  gap: 0.2rem 0.5rem;
}

dt {
  font-size: 0.75rem;
  line-height: 1.2;
  color: var(--soft);
  white-space: nowrap;
}

dd {
  font-size: var(--tally-size, 1.5rem);
  font-weight: 650;
  line-height: 1.2;
  white-space: nowrap;
}

small {
  font-size: 0.8rem;
  font-weight: 400;
  color: var(--soft);
}

.attempts,
.score {
  grid-column: span var(--tally-span, 2);
}

.attempts dd {
  color: var(--accent);
}

.record dd {
  font-size: var(--tally-size, 1rem);
}

.misses {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0 0.55em;
  padding: 0;
  overflow-y: auto;
  font-size: 0.95rem;
  line-height: 1.35;
  color: var(--soft);
  list-style: none;
  overflow-wrap: anywhere;
  scrollbar-width: thin;
}

.WORD {
  text-decoration: line-through 1px;
}

.LETTER {
  padding-inline: 0.1em;
  background: linear-gradient(to top left, #0000 47%, var(--line) 48% 52%, #0000 53%);
}
</style>
