<script setup lang="ts">
import { providePicture } from '../../game/picture/picture.js'
import { t } from '../../locales/i18n.js'
import ErrorView from '../../ui/ErrorView.vue'
import { useIsTeachers } from '../teachers-browser.js'
import ListGone from './ListGone.vue'
import ListPlay from './ListPlay.vue'
import PlayerPicker from './PlayerPicker.vue'
import { useListPlayer } from './useListPlayer.js'

const { id } = defineProps<{ id: string }>()

const {
  list,
  problem,
  player,
  isPupil,
  isAssigned,
  regular,
  findNamesakes,
  choose,
  join,
  handOver,
} = useListPlayer(id)
const isTeachers = useIsTeachers(() => id)
providePicture(() => list.value?.picture)
</script>

<template>
  <ErrorView v-if="problem" :title="t('lists.play.unreachable')">{{ problem }}</ErrorView>
  <!-- Even without the list, as a game in progress outlives it. -->
  <ListPlay
    v-else-if="player && list !== undefined"
    :key="player.id"
    v-model:list="list"
    :list-id="id"
    :player
    :is-pupil
    :may-hand-over="isTeachers === false"
    @hand-over="handOver"
  />
  <PlayerPicker
    v-else-if="list"
    :list
    :is-assigned
    :regular
    :find-namesakes
    :join
    @choose="choose"
  />
  <ListGone v-else-if="list === null" />
</template>
