<script setup lang="ts">
import { computed } from 'vue'
import { formatSigned, t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import type { Game } from '../game.js'
import { KINDS } from '../kinds.js'

const { game } = defineProps<{ game: Game }>()

const record = computed(() => {
  const { totalScore, stats } = game.player
  const { showsTotal, streak } = KINDS[game.kind]
  return [
    ...(showsTotal ? [['totalScore', totalScore] as const] : []),
    ['wins', stats.wins],
    ['losses', stats.losses],
    [streak.label, stats[streak.stat]],
  ] as const
})
</script>

<!-- Each number is keyed, so that a new one arrives afresh and the old one does not slide. -->
<template>
  <div class="counters">
    <dl class="attempts">
      <dt>{{ t('game.attemptsLeft') }}</dt>
      <dd :key="game.attemptsLeft">
        <RichText
          text="game.attemptsOf"
          :values="{ left: game.attemptsLeft, count: game.maxAttempts }"
          ><template #small="{ text }"
            ><small>{{ text }}</small></template
          ></RichText
        >
      </dd>
    </dl>
    <dl class="record">
      <div v-for="[name, value] in record" :key="name">
        <dt>{{ t(`game.record.${name}`) }}</dt>
        <dd :key="value">{{ formatSigned(value) }}</dd>
      </div>
    </dl>
  </div>
</template>

<!-- A column, sized in em. Where there is a wide place for it, scene.css makes it a row. -->
<style scoped>
.counters {
  line-height: 1.15;
  white-space: nowrap;
}

dt,
small {
  font-size: var(--label-size, 0.8rem);
  font-weight: 400;
  color: var(--soft);
}

/* A label gives way before a number does. The padding keeps its accents and tails. */
dt {
  margin-block: -0.2em;
  padding-block: 0.2em;
  overflow: hidden;
  text-overflow: ellipsis;
}

dd {
  font-weight: 650;
  animation: appear 0.25s;
}

.attempts dd {
  font-size: 1.6em;
  color: var(--accent);
}

.record > div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 0.3em;
}
</style>
