<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { isEvil, KINDS } from '../../game/kinds.js'
import { listName } from '../../game/word-lists.js'
import type { PastGameFragment } from '../../graphql/generated/operations.js'
import { formatDay, t } from '../../locales/i18n.js'

defineProps<{ games: PastGameFragment[] }>()

const sourceOf = (game: PastGameFragment): string =>
  KINDS[game.kind].title?.() ?? (isEvil(game) ? t('game.evil.name') : listName(game.wordList))

/** Where a game goes on, or can be looked at. */
function pathOf({ id, status, kind, wordList }: PastGameFragment): string {
  return status === 'IN_PROGRESS' ? KINDS[kind].pathOf(wordList) : `/watch/game/${id}`
}
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th scope="col">{{ t('account.history.word') }}</th>
        <th scope="col">{{ t('account.history.result') }}</th>
        <th scope="col">{{ t('account.history.attemptsUsed') }}</th>
        <th scope="col">{{ t('account.history.date') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="game in games" :key="game.id">
        <th scope="row">
          <RouterLink
            v-if="game.word"
            :to="pathOf(game)"
            :lang="game.wordList.language"
            translate="no"
          >
            {{ game.spelling }}
          </RouterLink>
          <RouterLink
            v-else
            class="unfinished"
            translate="no"
            :to="pathOf(game)"
            :aria-label="t('account.history.unfinished')"
          >
            {{ game.board }}
          </RouterLink>
          <small class="soft">{{ sourceOf(game) }}</small>
        </th>
        <td :class="game.status">
          {{ t(`account.history.statuses.${game.status}`) }}
        </td>
        <td>
          {{
            t('common.partOf', {
              part: game.maxAttempts - game.attemptsLeft,
              whole: game.maxAttempts,
            })
          }}
        </td>
        <td>{{ formatDay(game.startedAt) }}</td>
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

.table .WON {
  font-weight: 650;
  color: var(--win);
}

.LOST {
  color: var(--lost);
}
</style>
