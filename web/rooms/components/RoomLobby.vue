<script setup lang="ts">
import { computed, ref } from 'vue'
import { useChoices } from '../../game/composables/useChoices.js'
import { listName } from '../../game/word-lists.js'
import { useData } from '../../graphql/useApi.js'
import { capitalise, t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import AppIcon from '../../ui/AppIcon.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import JoinCode from '../../ui/JoinCode.vue'
import MixedText from '../../ui/MixedText.vue'
import ShareLink from '../../ui/ShareLink.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useHosting } from '../composables/useHosting.js'
import { useRoom } from '../composables/useRoom.js'
import { STYLE_NAMES } from '../styles/index.js'
import { describeLobby } from '../wording.js'
import AdvanceButton from './AdvanceButton.vue'
import MemberCloud from './MemberCloud.vue'
import RoomOptions from './RoomOptions.vue'

defineSlots<{
  default?: () => unknown
  /** In place of the code and the link. */
  welcome?: () => unknown
}>()

const { room, own } = useRoom()
const { options, refusal, update } = useHosting()
const { data: choices } = useData(useChoices().readChoices)
const installed = computed(() => choices.value?.wordLists ?? [])
const isChoosing = ref(false)

const terms = computed(() => {
  const { membersSetWords, rounds: count, listName: name, category, language } = room.value
  if (name === '') return t('rooms.lobby.listDeleted')
  if (membersSetWords) return t('rooms.lobby.termsSet', { count })
  const known = installed.value.find((each) => each.name === name && each.language === language)
  const list =
    category === null
      ? listName(known ?? { name, language, isBuiltIn: false })
      : inLanguage(capitalise(category, language), language)
  return t('rooms.lobby.terms', { count, list })
})
</script>

<template>
  <div class="lobby column">
    <div class="invitation panel column">
      <slot name="welcome"
        ><JoinCode :code="room.code" :is-locked="room.isLocked" />
        <ShareLink :path="`/room/${room.id}`" :label="t('rooms.invite.link')"
      /></slot>
    </div>
    <div class="people column fill">
      <h2>{{ describeLobby(room) }}</h2>
      <MemberCloud />
      <slot />
    </div>
    <div class="terms column">
      <ChoiceGroup
        v-if="own.isHost"
        :model-value="options.style"
        :legend="t('rooms.styles.label')"
        :values="STYLE_NAMES"
        :label-of="(value) => t(`rooms.styles.${value}.name`)"
        @update:model-value="update({ style: $event })"
      />
      <h2 v-else>{{ t(`rooms.styles.${room.style}.name`) }}</h2>
      <p class="rule">{{ t(`rooms.styles.${options.style}.rule`) }}</p>
      <p class="soft small"><MixedText :text="terms" /></p>
    </div>
    <div v-if="own.isHost" class="row start">
      <button class="button" aria-haspopup="dialog" @click="isChoosing = true">
        <AppIcon name="settings" />{{ t('rooms.options.title') }}
      </button>
      <AdvanceButton class="primary" />
      <TaskOutcome :text="refusal" />
    </div>
    <RoomOptions v-if="isChoosing" :installed @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.lobby {
  gap: 0.3rem;
}

.invitation,
.people,
.terms {
  gap: 0.4rem;
  min-width: 0;
}

.invitation {
  --qr-size: 6.5rem;
  --code-size: 2rem;
  padding: 0.4rem 0.6rem;
  font-size: 0.9rem;
}

.invitation :deep(.share) {
  min-height: var(--qr-size);
}

.invitation :deep(.share .row) {
  justify-content: center;
}

.invitation :deep(.steps) {
  flex: 100%;
}

.people {
  justify-content: center;
}

h2 {
  font-size: 1.1rem;
}

.rule {
  min-height: 2.6em;
  font-size: 0.875rem;
  line-height: 1.3;
}

.start {
  position: sticky;
  bottom: 0;
  padding-block: 0.4rem;
  background: var(--grain) var(--paper);
}

.start :deep(.primary) {
  flex: 1;
  font-size: 1.15rem;
}

@media (max-width: 47.99rem) {
  .terms :deep(legend) {
    position: absolute;
    clip-path: inset(50%);
  }
}

/* The names scroll, and the page does not. */
.people .cloud {
  flex: 1 1 2.6rem;
  align-content: safe center;
  contain: size;
}

@media (min-width: 48rem) and (min-height: 30rem) {
  .lobby {
    --name-size: 2rem;
    display: grid;
    /* Safari would give an `auto` row no height here. */
    grid-template:
      'invitation people' minmax(0, 1fr)
      'invitation terms' max-content
      'invitation start' auto
      / minmax(0, 4fr) minmax(0, 5fr);
    column-gap: 2rem;
    contain: size;
  }

  .invitation {
    --qr-size: min(20rem, 40dvh);
    --code-size: min(6.2vw, 12dvh);
    grid-area: invitation;
    justify-content: space-evenly;
    padding: 0.75rem 1.25rem;
    font-size: 1.5rem;
  }

  .invitation :deep(.share) {
    font-size: 1rem;
  }

  .invitation :deep(.share .stack) {
    flex-basis: 100%;
  }

  h2 {
    font-size: 1.7rem;
  }

  .invitation,
  .people {
    min-height: 0;
  }

  .people {
    gap: 0.9rem;
  }

  .people .cloud {
    flex: initial;
    contain: none;
  }

  .rule {
    min-height: 0;
    font-size: 1.05rem;
  }

  .start {
    position: static;
    padding-bottom: 0;
    background: none;
  }
}
</style>
