<script setup lang="ts">
import { ref, useId, watch } from 'vue'
import { t } from '../../locales/i18n.js'
import { useRoom } from '../composables/useRoom.js'
import { channelIn } from './channel.js'
import ChatStatus from './ChatStatus.vue'
import type { ChatRelay } from './useChatRelay.js'

const { relay } = defineProps<{ relay: ChatRelay }>()
const { channel, state, refusal, choose } = relay

const { room } = useRoom()
const id = useId()
const typed = ref(channel.value)
const isWrong = ref(false)

watch(channel, (name) => (typed.value = name))

function connect(): void {
  const name = typed.value.trim() === '' ? '' : channelIn(typed.value)
  isWrong.value = name === null
  if (name !== null) choose(name)
}
</script>

<template>
  <form class="field" @submit.prevent="connect">
    <label :for="id">{{ t('rooms.chat.channel') }}</label>
    <div class="row centred">
      <!-- Leaving the field connects too, so that typing a name and pressing Start is enough. -->
      <input
        v-model="typed"
        class="input"
        :id
        :aria-invalid="isWrong"
        :aria-describedby="`${id}-state`"
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        @change="connect"
      />
      <button class="button">{{ t('rooms.chat.connect') }}</button>
      <button v-if="room.hasChat" type="button" class="button quiet" @click="choose('')">
        {{ t('rooms.chat.disconnect') }}
      </button>
    </div>
    <p :id="`${id}-state`" class="soft small row centred" role="status">
      <template v-if="isWrong">{{ t('rooms.chat.notChannel') }}</template>
      <template v-else-if="room.style !== 'VOTE'">{{ t('rooms.chat.onlyVote') }}</template>
      <template v-else-if="state === 'off' && !refusal">{{ t('rooms.chat.about') }}</template>
      <template v-else>
        <ChatStatus :relay />
        {{ t('rooms.chat.keepOpen') }}
      </template>
    </p>
  </form>
</template>

<style scoped>
p {
  gap: 0 0.6em;
  font-weight: 400;
}
</style>
