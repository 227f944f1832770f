<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { GameStatus, PastGameFragment } from '../graphql/generated/operations.js'

defineProps<{ games: PastGameFragment[] }>()

const RESULTS: Record<GameStatus, string> = {
  WON: 'Won',
  LOST: 'Lost',
  IN_PROGRESS: 'Playing',
  ABANDONED: 'Skipped',
}

const sourceOf = ({ mode, wordList }: PastGameFragment): string =>
  ({ DAILY: 'Daily word', EVIL: 'Evil mode', CLASSIC: wordList.name })[mode]

const dayOf = ({ startedAt }: PastGameFragment): string =>
  new Date(startedAt).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' })
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th scope="col">Word</th>
        <th scope="col">Result</th>
        <th scope="col">Attempts used</th>
        <th scope="col">Date</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="game in games" :key="game.id">
        <th scope="row">
          <RouterLink
            v-if="game.word"
            :to="`/watch/game/${game.id}`"
            :lang="game.wordList.language"
          >
            {{ game.word }}
          </RouterLink>
          <RouterLink
            v-else
            class="unfinished"
            :to="`/watch/game/${game.id}`"
            aria-label="Unfinished word"
          >
            {{ game.board }}
          </RouterLink>
          <small class="soft">{{ sourceOf(game) }}</small>
        </th>
        <td :class="{ won: game.status === 'WON' }">{{ RESULTS[game.status] }}</td>
        <td>{{ game.maxAttempts - game.attemptsLeft }} of {{ game.maxAttempts }}</td>
        <td>{{ dayOf(game) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th {
  overflow-wrap: break-word;
}

tbody th {
  line-height: 1.3;
  overflow-wrap: anywhere;
}

td {
  font-size: 0.875rem;
  white-space: nowrap;
}

a {
  font-weight: 550;
  color: inherit;
  text-decoration-color: var(--line);
}

.unfinished {
  letter-spacing: 0.1em;
  text-decoration: none;
}

small {
  display: block;
  font-size: 0.75rem;
}

.table .won {
  font-weight: 650;
  color: var(--accent);
}
</style>
