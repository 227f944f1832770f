<script setup lang="ts">
import { computed } from 'vue'
import { formatSigned, t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import { type Game, showsTotal } from '../game.js'

const { game } = defineProps<{ game: Game }>()

const record = computed(() => {
  const { totalScore, stats } = game.player
  const counts = [['wins', stats.wins] as const, ['losses', stats.losses] as const]
  return showsTotal(game) ? [['totalScore', totalScore] as const, ...counts] : counts
})
</script>

<!-- Each number is keyed, so that a new one arrives afresh and the old one does not slide. -->
<template>
  <dl class="tally">
    <div class="attempts">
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
    </div>
    <div v-for="[name, value] in record" :key="name" class="record">
      <dt>{{ t(`game.record.${name}`) }}</dt>
      <dd :key="value">{{ formatSigned(value) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.tally {
  container-type: inline-size;
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 0.6rem;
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

@container (14rem <= width < 19rem) {
  dt {
    font-size: 4.5cqi;
  }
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
