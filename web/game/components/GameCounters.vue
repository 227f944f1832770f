<script setup lang="ts">
import { computed } from 'vue'
import { formatSigned, t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import type { Game } from '../game.js'
import { KINDS } from '../kinds.js'

const { game } = defineProps<{ game: Game }>()

const FEW_ATTEMPTS = 3

const record = computed(() => {
  const { stats } = game.player
  const { streak } = KINDS[game.kind]
  return [
    ['wins', stats.wins],
    ['losses', stats.losses],
    [streak === 'currentStreak' ? 'streak' : streak, stats[streak]],
  ] as const
})
</script>

<!-- Each number is keyed, so that a new one arrives afresh and the old one does not slide. -->
<template>
  <div class="counters" :class="{ low: game.attemptsLeft <= FEW_ATTEMPTS }">
    <dl class="attempts">
      <dt>{{ t('game.attemptsLeft') }}</dt>
      <dd :key="game.attemptsLeft">
        <RichText
          text="game.attemptsOf"
          :values="{ left: game.attemptsLeft, count: game.maxAttempts }"
        />
      </dd>
      <dd class="pips" aria-hidden="true">
        <i v-for="pip in game.maxAttempts" :key="pip" :class="{ spent: pip > game.attemptsLeft }" />
      </dd>
    </dl>
    <dl v-if="KINDS[game.kind].showsTotal" class="total">
      <dt>{{ t('game.record.totalScore') }}</dt>
      <dd :key="game.player.totalScore">{{ formatSigned(game.player.totalScore) }}</dd>
    </dl>
    <!-- A newcomer has no use for a row of zeros, and a climb has its height. -->
    <dl v-if="!game.climb && record.some(([, value]) => value > 0)" class="record">
      <div v-for="[name, value] in record" :key="name">
        <dt>{{ t(`game.record.${name}`) }}</dt>
        <dd :key="value">{{ formatSigned(value) }}</dd>
      </div>
    </dl>
  </div>
</template>

<!-- A column, sized in em. Where there is a wide place for it, stage.css makes it a row. -->
<style scoped>
.counters {
  --left: var(--hit);
  line-height: 1.15;
  white-space: nowrap;
}

.low {
  --left: var(--miss);
}

dt,
dd :deep(small),
.record {
  font-size: var(--label-size, 0.75rem);
  font-weight: 400;
  color: var(--soft);
}

/* A label gives way before a number does. The padding keeps its tails and accents, of which a Greek capital's stands before it. */
dt {
  margin: -0.2em 0 -0.2em -0.3em;
  padding: 0.2em 0 0.2em 0.3em;
  overflow: hidden;
  text-overflow: ellipsis;
}

dd {
  font-size: 1.4em;
  font-weight: 650;
  animation: appear 0.25s;
}

.attempts dd {
  color: var(--left);
}

.pips {
  display: flex;
  gap: 1.5%;
  margin-bottom: 0.1em;
}

i {
  flex: 1;
  border-top: 0.3em solid;
  border-radius: 1em;
  transition: scale 0.3s;
}

.spent {
  color: var(--line);
  scale: 1 0.3;
}

.total,
.record > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 0.3em;
}

.total dd {
  color: var(--win);
}

.record dd {
  font-size: 1em;
}
</style>
