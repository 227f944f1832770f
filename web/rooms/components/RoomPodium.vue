<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import MixedText from '../../ui/MixedText.vue'
import { useRoom } from '../composables/useRoom.js'
import { podiumOf } from '../room.js'
import { describeWinner, nameOf } from '../wording.js'
import MemberFace from './MemberFace.vue'
import MemberWins from './MemberWins.vue'

const { most } = defineProps<{
  /** How many of a tie to name, where nobody can scroll. */
  most?: number
}>()

const CONFETTI = 24

const { room } = useRoom()
const top = computed(() => podiumOf(room.value))
/** One for each place, with all who tie for it. */
const steps = computed(() =>
  top.value
    .filter(({ rank }, index) => rank === index + 1)
    .map(({ rank, score }) => {
      const tied = top.value.filter((each) => each.rank === rank)
      // The room lists only a few of its chatters, but each knows how many tie.
      const chatterCount = tied.find(({ tieCount }) => tieCount)?.tieCount ?? 0
      const count = tied.filter(({ tieCount }) => !tieCount).length + chatterCount
      return { rank, score, count, members: tied.slice(0, most) }
    }),
)
/** With no points at all, everyone ranks first and nobody has won. */
const hasWinner = computed(() => Boolean(top.value[0]?.score))
</script>

<template>
  <section class="podium">
    <h2>{{ describeWinner(room) }}</h2>
    <div v-if="hasWinner" class="confetti" aria-hidden="true">
      <i
        v-for="piece in CONFETTI"
        :key="piece"
        :style="{ '--piece': piece, '--lag': (piece * 7) % 11 }"
      />
    </div>
    <ol v-if="steps.length > 0">
      <li
        v-for="{ rank, score, count, members } in steps"
        :key="rank"
        :style="{ '--rank': hasWinner ? rank : 4, '--count': count }"
      >
        <span
          class="members"
          :class="{ crowd: count > 3, scrolling: !most }"
          :tabindex="count > 3 && !most ? 0 : undefined"
        >
          <span v-for="{ id, name, wins = 0 } in members" :key="id" class="member">
            <MemberWins :count="wins" /><MemberFace :seed="id" />
            <bdi class="clipped">{{ nameOf({ name }) }}</bdi>
          </span>
          <span v-if="count > members.length" class="member soft">
            {{ t('rooms.people.more', { count: count - members.length }) }}
          </span>
        </span>
        <span class="block" :class="{ first: hasWinner && rank === 1 }">
          <strong v-if="hasWinner">{{ formatNumber(rank) }}</strong>
          {{ t('rooms.standings.points', { count: score }) }}
        </span>
      </li>
    </ol>
    <p v-if="room.round?.spelling" class="last-word">
      <MixedText
        :text="t('rooms.reveal.word', { word: inLanguage(room.round.spelling, room.language) })"
      />
    </p>
  </section>
</template>

<style scoped>
.podium {
  position: relative;
}

h2 {
  margin-bottom: 0.4em;
  font-size: 1.6em;
  animation: appear 0.4s 1.5s backwards;
}

ol {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 0.4em;
  border-bottom: var(--pen) solid var(--ink);
}

/* Third place rises first, and the winner last. */
li {
  --delay: calc((3 - var(--rank)) * 0.55s);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  flex: 0 1 calc(min(var(--count), 4) * min(32%, 8em));
  min-width: 22%;
}

li:nth-child(2) {
  order: -1;
}

.members {
  display: flex;
  align-items: end;
  justify-content: space-evenly;
}

.crowd {
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.6em;
  font-size: max(0.8rem, 0.6em);
}

.crowd.scrolling {
  max-height: 12em;
  overflow-y: auto;
}

.crowd .member {
  display: flex;
  align-items: center;
  gap: 0.15em;
  max-width: 9em;
}

.crowd .face {
  font-size: 1em;
}

.last-word {
  margin-top: 0.4em;
  font-size: max(0.9rem, 0.7em);
}

.member {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  font-weight: 650;
  animation: appear 0.4s calc(var(--delay) + 0.35s) backwards;
}

.face {
  font-size: 2.2em;
}

li:has(.first) .face {
  animation: jump 0.3s 1.9s 8 alternate;
}

bdi {
  max-width: 100%;
}

.block {
  display: grid;
  align-content: center;
  height: calc(8em - var(--rank) * 1.4em);
  border: solid var(--ink);
  border-width: var(--pen) var(--pen) 0;
  border-radius: 0.6em 0.45em 0 0;
  line-height: 1.15;
  background: var(--raised);
  transform-origin: bottom;
  animation: rise 0.45s var(--delay) backwards;
}

.first {
  color: var(--win);
  background: var(--win-wash);
}

strong {
  font-size: 2em;
}

.confetti {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

i {
  position: absolute;
  top: -1em;
  left: calc(var(--piece) * 4%);
  width: 0.35em;
  height: 0.7em;
  background: hsl(calc(var(--piece) * 67) 80% 62%);
  animation: fall 2.2s calc(1.5s + var(--lag) * 0.15s) 2 ease-in;
}

@keyframes rise {
  from {
    scale: 1 0;
  }
}

@keyframes jump {
  to {
    translate: 0 -0.3em;
  }
}

@keyframes fall {
  to {
    top: 100%;
    rotate: 540deg;
  }
}
</style>
