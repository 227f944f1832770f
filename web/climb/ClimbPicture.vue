<!-- The way up, seen from where the climber stands. It fills its parent, as the game's own picture does. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Game, isOver } from '../game/game.js'
import { isEvil } from '../game/kinds.js'
import landscape from '../game/picture/landscape.svg'
import { moodOf } from '../game/picture/mood.js'
import PictureFigure from '../game/picture/PictureFigure.vue'
import { t } from '../locales/i18n.js'
import { againstPool, climbOf, isEvilAt } from './climb.js'
import ClimbLedge from './ClimbLedge.vue'
import EvilImp from './EvilImp.vue'
import { ledgesAround, placeOf } from './mountain.js'

const { game, isSouvenir } = defineProps<{
  game: Game
  /** Shows the climber where they got to, whatever came after. */
  isSouvenir?: boolean
}>()

const climb = computed(() => climbOf(game))
const ledges = computed(() => ledgesAround(climb.value.height, climb.value.summit))
const imps = computed(() =>
  ledges.value.filter(({ height }) => height > climb.value.height && isEvilAt(height)),
)
const isDuel = computed(() => isEvil(game) && game.status !== 'WON' && !isSouvenir)
const isFalling = computed(() => game.status === 'LOST' && !isSouvenir)
const flagAt = computed(() => (isSouvenir ? climb.value.best : climb.value.previousBest))

const mood = computed(() => {
  if (isSouvenir) return climb.value.isNewBest ? 'happy' : 'calm'
  const felt = moodOf(againstPool(game))
  return isDuel.value && felt === 'calm' ? 'uneasy' : felt
})
const lastGuess = computed(() => {
  const guess = isOver(game) ? undefined : game.guesses.at(-1)
  return guess && (guess.isHit ? 'hit' : 'miss')
})
</script>

<template>
  <div class="frame" :class="[lastGuess, { duel: isDuel, cheer: mood === 'happy' }]">
    <div class="landscape">
      <svg
        viewBox="-76 -140 256 186"
        preserveAspectRatio="xMidYMax"
        role="img"
        :aria-label="t('climb.picture', { height: climb.height, best: climb.best })"
      >
        <g v-if="!isDuel" transform="translate(-246 -166)">
          <use
            v-for="part in ['day', 'night']"
            :key="part"
            :class="part"
            :href="`${landscape}#${part}`"
          />
        </g>
        <g class="clouds">
          <use v-if="isDuel" :href="`${landscape}#cloud`" x="-62" y="-120" />
          <use :href="`${landscape}#cloud`" x="8" y="-128" />
          <use :href="`${landscape}#cloud`" x="-130" y="-60" />
          <use :href="`${landscape}#cloud`" x="130" y="-170" />
        </g>
        <path
          class="peaks"
          d="M-600 60l120-90 90 50 110-80 100 76 70-52 44 30 60-64 70 60L300-60V900H-600Z"
        />
        <path v-if="isDuel" class="lightning" d="M-44-122l-13 24h10l-9 24 25-32h-11l9-16Z" />

        <g class="moving" :style="{ transform: placeOf(-climb.height) }">
          <ClimbLedge
            v-for="ledge in ledges"
            :key="ledge.height"
            :ledge
            :is-reached="ledge.height <= climb.height"
          />
          <g class="foot">
            <use :href="`${landscape}#tree`" x="-56" y="6" />
            <use :href="`${landscape}#flower`" x="-20" y="32" />
            <use :href="`${landscape}#flower`" x="34" y="28" />
          </g>
          <g v-if="flagAt > 0" :style="{ transform: placeOf(flagAt) }">
            <path class="flag" d="M-18 0l-3-62c-8-5-15 5-27 0l1 17c11 5 19-5 26 0" />
          </g>
          <g v-for="{ height } in imps" :key="height" :style="{ transform: placeOf(height) }">
            <g :class="{ rival: isDuel && height === game.position }">
              <!-- The key starts the movement again at each guess. -->
              <EvilImp :key="game.guesses.length" />
            </g>
          </g>
          <g class="moving" :style="{ transform: placeOf(climb.height) }">
            <g :key="game.guesses.length" class="climber" :class="{ falling: isFalling }">
              <path
                v-if="isFalling"
                class="parachute"
                d="M-34-92q34-46 68 0q-11-8-23 0q-11-8-22 0q-12-8-23 0ZM-34-92L-12-28M34-92L12-28"
              />
              <PictureFigure :mood transform="scale(.55) translate(-132 -215)" stroke-width="3.4" />
            </g>
          </g>
        </g>
      </svg>
    </div>
    <strong v-if="isDuel && !isOver(game)" class="stamp">{{ t('climb.evil') }}</strong>
  </div>
</template>

<style scoped src="./picture.css"></style>
