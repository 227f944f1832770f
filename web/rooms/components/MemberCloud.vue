<!-- The names in the lobby, which shrink as the room fills. -->
<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import { useRoom } from '../composables/useRoom.js'
import { withOwn } from '../room.js'
import MemberFace from './MemberFace.vue'
import MemberWins from './MemberWins.vue'

const { most = Infinity } = defineProps<{
  /** How many of the latest arrivals to show, where nobody can scroll. */
  most?: number
}>()

const { room, mine } = useRoom()
const shown = computed(() => withOwn(room.value.leaders, mine.value).slice(-most))
const unseen = computed(() => room.value.memberCount - shown.value.length)
const scale = computed(() => Math.min(1, Math.max(0.42, Math.sqrt(13 / shown.value.length))))
</script>

<template>
  <ul
    v-if="shown.length > 0"
    class="cloud row centred"
    :aria-label="t('rooms.people.title')"
    :style="{ '--scale': scale }"
    tabindex="0"
  >
    <li v-for="{ id, name, wins } in shown" :key="id" class="panel line">
      <MemberFace :seed="id" /><bdi class="clipped">{{ name }}</bdi
      ><MemberWins :count="wins" />
    </li>
    <li v-if="unseen > 0" class="soft line">{{ t('rooms.people.more', { count: unseen }) }}</li>
  </ul>
</template>

<style scoped>
.cloud {
  align-content: start;
  gap: 0.4em;
  padding: 0.25em;
  overflow: hidden auto;
  font-size: max(0.8rem, var(--name-size, 1rem) * var(--scale));
}

li {
  max-width: 100%;
  padding: 0.15em 0.6em 0.15em 0.3em;
  font-weight: 600;
  rotate: -1.5deg;
  animation: land 0.45s cubic-bezier(0.3, 1.7, 0.5, 1);
}

li:nth-child(2n) {
  rotate: 1.5deg;
}

@keyframes land {
  from {
    scale: 0;
    rotate: -25deg;
  }
}
</style>
