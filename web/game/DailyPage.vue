<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import DailyResults from '../daily/DailyResults.vue'
import { capitalise, formatNumber, languageName, locale, t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import CopyButton from '../ui/CopyButton.vue'
import ErrorView from '../ui/ErrorView.vue'
import { useShareOrigin } from '../ui/useShareOrigin.js'
import GameSurface from './components/GameSurface.vue'
import ListHeading from './components/ListHeading.vue'
import { useDailyGame } from './composables/useDailyGame.js'
import { shareText, spellDate } from './daily.js'
import { dailyPath } from './kinds.js'

const route = useRoute()
const router = useRouter()
const origin = useShareOrigin()
const { state, moves, problem, lists, countdown, resume, openToday } = useDailyGame(
  () => route.query.words,
)
const isAsking = ref(false)

const nameOf = ({ language }: { language: string }): string => capitalise(languageName(language))
const choices = computed(() =>
  lists.value
    .map((list) => ({ name: nameOf(list), path: dailyPath(list.language) }))
    .sort((a, b) => a.name.localeCompare(b.name, locale.value)),
)

const next = (): Promise<unknown> => (countdown.value === null ? openToday() : router.push('/'))
</script>

<template>
  <GameSurface
    v-if="state"
    v-bind="state"
    :next-label="countdown === null ? t('game.daily.today') : t('game.daily.playOn')"
    v-on="moves"
    @next="next"
  >
    <template #bar>
      <ListHeading
        :title="t('game.daily.title')"
        :detail="`${spellDate(state.game.date ?? '')} · ${nameOf(state.game.wordList)}`"
        :dialog-title="t('game.daily.languages')"
        :choices
        :current="dailyPath(state.game.wordList.language)"
      >
        <p class="soft">{{ t('game.daily.oneEach') }}</p>
      </ListHeading>
    </template>
    <template #actions>
      <button v-if="countdown === null" class="button quiet" @click="isAsking = true">
        <AppIcon name="again" />{{ t('game.daily.today') }}
      </button>
      <ConfirmDialog
        v-if="isAsking"
        :title="t('game.newGame.question')"
        :confirm-label="t('game.daily.today')"
        :cancel-label="t('game.keepPlaying')"
        @confirm="openToday"
        @close="isAsking = false"
      >
        {{ t('game.daily.earlier') }}
      </ConfirmDialog>
    </template>
    <template #result>
      <dl>
        <div>
          <dt>{{ t('game.record.dailyStreak') }}</dt>
          <dd>{{ formatNumber(state.game.player.stats.dailyStreak) }}</dd>
        </div>
        <div>
          <dt>{{ t('game.daily.nextWord') }}</dt>
          <dd class="countdown">{{ countdown ?? t('game.daily.ready') }}</dd>
        </div>
      </dl>
      <DailyResults v-if="state.game.word !== null" :game="state.game" />
    </template>
    <template #resultActions>
      <CopyButton :text="shareText(state.game, origin)" :label="t('game.daily.share')" />
    </template>
  </GameSurface>
  <ErrorView v-else-if="problem" :title="t('game.daily.unreachable')" :retry="resume">{{
    problem
  }}</ErrorView>
</template>

<style scoped>
dl {
  display: flex;
  gap: 1.5rem;
  line-height: 1.25;
}

/* Fixed, as the digits differ in width and would jog the line every second. */
dl > div {
  width: 6.5rem;
}

dt {
  font-size: 0.75rem;
  color: var(--soft);
}

dd {
  font-size: 1.15rem;
  font-weight: 650;
}

.countdown {
  font-variant-numeric: tabular-nums;
}
</style>
