<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { t } from '../../locales/i18n.js'
import ResultCell from './ResultCell.vue'
import type { Standing } from './standings.js'
import { useResults } from './useResults.js'

const { standing } = defineProps<{ standing: Standing }>()

const { tallies, answers, language } = useResults()

watchEffect(() => void answers.need({ playerId: standing.playerId }))

const played = computed(() =>
  tallies.value.filter(({ word }) => answers.of(standing.playerId).has(word)),
)
</script>

<template>
  <p v-if="standing.progress === 0" class="soft">{{ t('lists.player.noAnswers') }}</p>
  <div v-else role="region" :aria-label="t('lists.player.answers')" tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{{ t('lists.table.word') }}</th>
          <th scope="col" class="misses">{{ t('lists.table.misses') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ word, spelling } in played" :key="word">
          <th scope="row" :lang="language" translate="no">{{ spelling }}</th>
          <ResultCell :answer="answers.of(standing.playerId).get(word)" :language />
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
div {
  max-height: 45dvh;
  overflow-y: auto;
}

th {
  overflow-wrap: anywhere;
}

.table .misses {
  width: 10rem;
  text-align: center;
}
</style>
