<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import DeadEnd from '../components/DeadEnd.vue'
import GameOverlay from '../components/GameOverlay.vue'
import GameResult from '../components/GameResult.vue'
import GameScene from '../components/GameScene.vue'
import WatchInvitation from '../components/WatchInvitation.vue'
import { usePicture } from '../composables/usePicture.js'
import { useReview } from '../composables/useReview.js'
import { type Subject, useWatch } from '../composables/useWatch.js'
import { isOver } from '../lib/game.js'

const { subject, id } = defineProps<{ subject: Subject; id: string }>()

const route = useRoute()
const { game, name, isWaiting, isGone } = useWatch(subject, id)
const review = useReview(game)
const preferred = usePicture()
// Streaming software has no settings of ours, so the overlay's address carries the picture.
const picture = computed(() => (route.query.picture === 'snowman' ? 'snowman' : preferred.value))
</script>

<template>
  <DeadEnd v-if="isGone" title="There is nothing to watch here">
    This {{ subject }} has been deleted, or the link is cut short. Ask for a new one.
  </DeadEnd>
  <template v-else-if="'overlay' in route.query">
    <h1 class="visually-hidden">Watching {{ name }}</h1>
    <GameOverlay v-if="game" :game :picture />
  </template>
  <template v-else-if="game">
    <GameScene :game :picture>
      <template #bar>
        <h1>Watching {{ name }}</h1>
        <RouterLink v-if="subject === 'player'" class="button quiet" :to="`/watch/game/${game.id}`">
          Only this game
        </RouterLink>
        <RouterLink v-else class="button quiet" :to="`/watch/player/${game.player.id}`">
          Follow player
        </RouterLink>
      </template>
      <GameResult v-if="isOver(game)" :key="game.id" :game :review />
      <WatchInvitation v-else :path="route.path" :picture />
    </GameScene>
    <div v-if="isOver(game)" class="page"><WatchInvitation :path="route.path" :picture /></div>
  </template>
  <div v-else-if="isWaiting" class="page">
    <div class="stack">
      <h1>Watching {{ name }}</h1>
      <p class="soft">No game yet. It will show here as soon as one starts.</p>
    </div>
    <WatchInvitation :path="route.path" :picture />
  </div>
</template>
