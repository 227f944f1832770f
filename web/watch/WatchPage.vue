<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { myId } from '../account/identity.js'
import { againstPool } from '../climb/climb.js'
import ClimbHeight from '../climb/ClimbHeight.vue'
import ClimbPicture from '../climb/ClimbPicture.vue'
import GameResult from '../game/components/GameResult.vue'
import GameScene from '../game/components/GameScene.vue'
import { isOver } from '../game/game.js'
import { usePicture } from '../game/picture/picture.js'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import { useShareOrigin } from '../ui/useShareOrigin.js'
import DailyCover from './DailyCover.vue'
import GameOverlay from './GameOverlay.vue'
import { isStillOpen, useCover } from './useCover.js'
import { type Subject, useWatch } from './useWatch.js'
import WatchInvitation from './WatchInvitation.vue'

const { subject, id } = defineProps<{ subject: Subject; id: string }>()

const route = useRoute()
const { game, name, isWaiting, isGone } = useWatch(subject, id)
const { isCovered, uncover } = useCover(game)
const heading = computed(() => {
  const isOwn = (game.value?.player.id ?? id) === myId.value
  // A player who follows themselves may be showing the page to others, who need the name.
  if (isOwn && (subject === 'game' || name.value === null)) return t('watch.own')
  return name.value === null ? t('watch.headingNoName') : t('watch.heading', { name: name.value })
})
// The invitation's height depends on it, so whatever showed earlier would shift.
const origin = useShareOrigin()
const preferred = usePicture()
// Streaming software has no settings of ours, so the overlay's address carries the picture.
const picture = computed(() => (route.query.picture === 'snowman' ? 'snowman' : preferred.value))
</script>

<template>
  <template v-if="'overlay' in route.query">
    <h1 class="visually-hidden">{{ heading }}</h1>
    <!-- Nobody knows which of a stream's viewers have played today's word. -->
    <GameOverlay
      v-if="game && !isGone"
      :game
      :picture
      :is-covered="isStillOpen(game) && !('reveal' in route.query)"
    />
  </template>
  <ErrorView v-else-if="isGone" :title="t('watch.gone')">
    {{ t(`watch.deleted.${subject}`) }}
  </ErrorView>
  <DailyCover
    v-else-if="game && isCovered"
    :heading
    :language="game.wordList.language"
    @uncover="uncover"
  />
  <template v-else-if="game && isCovered === false && origin !== undefined">
    <GameScene :game="againstPool(game)" :picture>
      <template #bar>
        <h1>{{ heading }}</h1>
        <RouterLink v-if="subject === 'player'" class="button quiet" :to="`/watch/game/${game.id}`">
          {{ t('watch.onlyThisGame') }}
        </RouterLink>
        <RouterLink v-else class="button quiet" :to="`/watch/player/${game.player.id}`">
          {{ t('watch.followPlayer') }}
        </RouterLink>
      </template>
      <template v-if="game.climb" #picture><ClimbPicture :game /></template>
      <template v-if="game.climb" #stage><ClimbHeight class="panel height" :game /></template>
      <GameResult v-if="isOver(game)" :key="game.id" :game />
      <WatchInvitation v-else :path="route.path" :picture />
    </GameScene>
    <div v-if="isOver(game)" class="page"><WatchInvitation :path="route.path" :picture /></div>
  </template>
  <div v-else-if="!game && isWaiting && origin !== undefined" class="page">
    <div class="stack">
      <h1>{{ heading }}</h1>
      <p class="soft">{{ t('watch.waiting') }}</p>
    </div>
    <WatchInvitation :path="route.path" :picture />
  </div>
</template>

<style scoped>
.height {
  right: 0.4rem;
  bottom: 0.3rem;
  padding: 0.1rem 0.45rem;
  font-size: var(--text-size);
}
</style>
