<script setup lang="ts">
import { computed } from 'vue'
import { count } from '../lib/wording.js'
import AppIcon from './AppIcon.vue'

const { misses, solverMisses } = defineProps<{ misses: number; solverMisses: number }>()

const rows = computed(() => ({ 'This game': misses, 'A robot': solverMisses }))
</script>

<template>
  <dl class="panel">
    <template v-for="(amount, who) in rows" :key="who">
      <dt>{{ who }}</dt>
      <dd>
        <strong>{{ count(amount, 'miss', 'misses') }}</strong>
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
  color: var(--accent);
}
</style>
