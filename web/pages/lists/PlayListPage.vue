<script setup lang="ts">
import DeadEnd from '../../components/DeadEnd.vue'
import { useTask } from '../../composables/useTask.js'
import ListGone from './components/ListGone.vue'
import ListTurn from './components/ListTurn.vue'
import PlayerGate from './components/PlayerGate.vue'
import { useSeat } from './composables/useSeat.js'

const { id } = defineProps<{ id: string }>()

const { list, problem, sitter, known, join, dismiss } = useSeat(id)
const { outcome: refusal, run } = useTask()

const joinAs = (name: string): Promise<void> => run(() => join(name).then(() => ''))
</script>

<template>
  <DeadEnd v-if="problem" title="This list is out of reach">{{ problem }}</DeadEnd>
  <!-- Even without the list, as a game in progress outlives it. -->
  <ListTurn
    v-else-if="sitter && list !== undefined"
    :key="sitter.id"
    :list-id="id"
    :list
    :sitter
    @pause="sitter = null"
    @leave="dismiss"
  />
  <PlayerGate v-else-if="list" :list :known :refusal @choose="sitter = $event" @join="joinAs" />
  <ListGone v-else-if="list === null" />
</template>
