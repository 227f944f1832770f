<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import RichText from '../../ui/RichText.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import { useRoom } from '../composables/useRoom.js'
import { formatCode } from '../room.js'

const { room } = useRoom()
const origin = useShareOrigin()
const address = computed(() => `${origin.value ?? location.origin}/join`.replace(/^\w+:\/\//, ''))
</script>

<template>
  <p class="join-code">
    <span v-if="room.isLocked" class="steps"
      ><AppIcon name="lock" />{{ t('rooms.invite.locked') }}</span
    >
    <span v-else class="steps"><RichText text="rooms.invite.steps" :values="{ address }" /></span>
    <strong class="code" :class="{ locked: room.isLocked }">{{ formatCode(room.code) }}</strong>
  </p>
</template>

<style scoped>
.join-code {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  column-gap: 0.7em;
  line-height: 1.25;
  text-align: center;
}

.steps {
  overflow-wrap: anywhere;
}

.icon {
  margin-right: 0.3em;
  vertical-align: -0.2em;
}

.code {
  font-size: var(--code-size, 2.6rem);
  line-height: 1.15;
  color: var(--accent);
  white-space: nowrap;
}

.locked {
  color: var(--soft);
  text-decoration: line-through 0.06em;
}
</style>
