<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { localDate, spellDate } from '../../game/daily.js'
import { DailyGamesDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { capitalise, locale, t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { type Day, monthFrom, weeksOf } from '../calendar.js'

/** `gamesPlayed` changes when a game ends, which may be a daily one. */
const { gamesPlayed } = defineProps<{ gamesPlayed: number }>()

const today = localDate(new Date())
const monthsBack = ref(0)
const { data, problem } = useData(
  async (query) => {
    const month = monthFrom(today, -monthsBack.value)
    return { month, games: (await query(DailyGamesDocument, { month })).myDailyGames }
  },
  [monthsBack, () => gamesPlayed],
)
const shown = computed(() => data.value ?? { month: monthFrom(today, 0), games: [] })

// Not every browser has `Intl.Locale`'s week. Of our languages, only Brazil's starts on a Sunday.
const firstWeekday = computed(() => (locale.value === 'pt' ? 0 : 1))
const weeks = computed(() => weeksOf(shown.value.month, firstWeekday.value, shown.value.games))

const part = (date: string, options: Intl.DateTimeFormatOptions): string =>
  spellDate(date, { day: undefined, month: undefined, ...options })

function describe({ date, game }: Day): string {
  const outcome = game ? t(`account.history.statuses.${game.status}`) : t('game.daily.today')
  return `${spellDate(date)}: ${outcome}`
}
</script>

<template>
  <div class="calendar">
    <div class="months">
      <button
        class="button quiet"
        :aria-label="t('account.calendar.earlier')"
        @click="monthsBack++"
      >
        <AppIcon name="down" />
      </button>
      <h3 aria-live="polite">
        {{ capitalise(part(shown.month, { month: 'long', year: 'numeric' })) }}
      </h3>
      <button
        class="button quiet"
        :aria-label="t('account.calendar.later')"
        :aria-disabled="monthsBack === 0"
        @click="monthsBack = Math.max(monthsBack - 1, 0)"
      >
        <AppIcon name="down" />
      </button>
    </div>
    <table>
      <thead>
        <tr>
          <th v-for="{ date } in weeks[0]" :key="date" scope="col">
            {{ part(date, { weekday: 'short' }) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(week, index) in weeks" :key="index">
          <td v-for="day in week" :key="day.date">
            <RouterLink
              v-if="day.isInMonth && (day.game || day.date === today)"
              class="day"
              :class="day.game?.status"
              :to="day.game ? `/watch/game/${day.game.id}` : '/daily'"
              :aria-label="describe(day)"
            >
              {{ day.number }}
              <AppIcon :name="day.game ? (day.game.status === 'WON' ? 'star' : 'close') : 'play'" />
            </RouterLink>
            <span v-else-if="day.isInMonth" class="day">{{ day.number }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
  </div>
</template>

<style scoped>
.calendar {
  max-width: 28rem;
}

.months {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.months > :first-child .icon {
  rotate: 90deg;
}

.months > :last-child .icon {
  rotate: -90deg;
}

h3 {
  font-size: 1rem;
}

table {
  width: 100%;
  border-spacing: 0.15rem;
  table-layout: fixed;
}

th {
  overflow: hidden;
  font-size: 0.75rem;
  font-weight: 400;
  color: var(--soft);
}

td {
  padding: 0;
}

.day {
  display: grid;
  place-content: center;
  justify-items: center;
  height: 2.7rem;
  border: var(--pen) solid #0000;
  border-radius: var(--corners);
  font-size: 0.8rem;
  line-height: 1.2;
  text-decoration: none;
}

span.day {
  color: var(--soft);
}

a.day {
  border-color: currentColor;
  font-weight: 650;
}

.WON {
  color: var(--win);
  background: var(--win-wash);
}

.WON .icon {
  fill: var(--gold);
}

.LOST {
  border-style: dotted;
  color: var(--lost);
  background: var(--lost-wash);
}
</style>
