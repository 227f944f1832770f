<script setup lang="ts">
import { providePicture } from '../game/picture/picture.js'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import { useTask } from '../ui/useTask.js'
import ListGone from './components/ListGone.vue'
import ListPlay from './components/ListPlay.vue'
import PlayerPicker from './components/PlayerPicker.vue'
import { useListPlayer } from './composables/useListPlayer.js'

const { id } = defineProps<{ id: string }>()

const { list, problem, player, known, join, dismiss } = useListPlayer(id)
const { outcome: refusal, run } = useTask()
providePicture(() => list.value?.picture)

const joinAs = (name: string): Promise<void> => run(() => join(name).then(() => ''))
</script>

<template>
  <ErrorView v-if="problem" :title="t('lists.play.unreachable')">{{ problem }}</ErrorView>
  <!-- Even without the list, as a game in progress outlives it. -->
  <ListPlay
    v-else-if="player && list !== undefined"
    :key="player.id"
    :list-id="id"
    :list
    :player
    @pause="player = null"
    @leave="dismiss"
  />
  <PlayerPicker v-else-if="list" :list :known :refusal @choose="player = $event" @join="joinAs" />
  <ListGone v-else-if="list === null" />
</template>
