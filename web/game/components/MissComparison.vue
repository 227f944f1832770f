<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'

const { misses, solverMisses } = defineProps<{ misses: number; solverMisses: number }>()

const rows = computed(() => ({ player: misses, robot: solverMisses }))
</script>

<template>
  <dl class="panel">
    <template v-for="(amount, who) in rows" :key="who">
      <dt>{{ t(`game.review.missesOf.${who}`) }}</dt>
      <dd>
        <strong>{{ t('common.count.misses', { count: amount }) }}</strong>
        <span class="crosses"><AppIcon v-for="miss in amount" :key="miss" name="close" /></span>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.15rem 0.75rem;
  padding: 0.6rem 0.75rem;
  font-size: 0.9rem;
}

dd {
  display: grid;
  grid-template-columns: 5.3em 1fr;
}

.crosses {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  font-size: 0.8em;
  color: var(--miss);
}

@media (width < 19rem) {
  dl,
  dd {
    display: block;
  }
}
</style>
