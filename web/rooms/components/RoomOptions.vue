<script setup lang="ts">
import { computed, type WritableComputedRef } from 'vue'
import { MOST_ATTEMPTS } from '../../game/game.js'
import { listName } from '../../game/word-lists.js'
import {
  type ListChoiceFragment,
  OwnListNamesDocument,
} from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { capitalise, t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useHosting } from '../composables/useHosting.js'
import { useRoom } from '../composables/useRoom.js'

const { installed } = defineProps<{ installed: ListChoiceFragment[] }>()
defineEmits<{ close: [] }>()

const MOST_ROUNDS = 50
const SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300]

const { options, refusal, update } = useHosting()
const { room, own } = useRoom()
const { data: mine } = useData((query) => query(OwnListNamesDocument, {}))

type Options = typeof options.value

/** Each change is sent as it is made, so that the whole lobby sees it. */
const model = <Name extends keyof Options>(name: Name): WritableComputedRef<Options[Name]> =>
  computed({ get: () => options.value[name], set: (value) => update({ [name]: value }) })

const membersSetWords = model('membersSetWords')
const wordListId = model('wordListId')
const category = model('category')
const difficulty = model('difficulty')
const rounds = model('rounds')
const maxAttempts = model('maxAttempts')
const stepSeconds = model('stepSeconds')
const picture = model('picture')

const list = computed(() => installed.find(({ id }) => id === wordListId.value))
const times = computed(() =>
  [...new Set([...SECONDS, stepSeconds.value])].filter(Boolean).sort((one, other) => one - other),
)
</script>

<template>
  <AppDialog :title="t('rooms.options.title')" @close="$emit('close')">
    <ChoiceGroup
      v-model="membersSetWords"
      :legend="t('rooms.options.source')"
      :values="[false, true]"
      :label-of="(value) => t(value ? 'rooms.options.fromMembers' : 'rooms.options.fromList')"
    />
    <div class="pairs">
      <label class="field wide">
        {{ t('game.options.wordList') }}
        <select v-model="wordListId" class="input">
          <option v-if="wordListId === null" :value="null" disabled>{{ room.listName }}</option>
          <option v-for="each in installed" :key="each.id" :value="each.id">
            {{ listName(each) }}
          </option>
          <optgroup
            v-if="own.isCreator && mine?.mySharedLists.length"
            :label="t('rooms.options.ownLists')"
          >
            <option v-for="{ wordList: { id, name } } in mine.mySharedLists" :key="id" :value="id">
              {{ name }}
            </option>
          </optgroup>
        </select>
      </label>
      <label class="field wide">
        {{ t('game.options.category') }}
        <select v-model="category" class="input" :disabled="!list?.categories.length">
          <option :value="null">{{ t('game.options.anyCategory') }}</option>
          <option v-for="name in list?.categories" :key="name" :value="name" :lang="list?.language">
            {{ capitalise(name, list?.language) }}
          </option>
        </select>
      </label>
      <label class="field">
        {{ t('game.options.difficulty') }}
        <select v-model="difficulty" class="input" :disabled="!list">
          <option
            v-for="level in [null, 'EASY', 'MEDIUM', 'HARD'] as const"
            :key="level ?? ''"
            :value="level"
          >
            {{ t(`game.options.difficulties.${level ?? 'any'}`) }}
          </option>
        </select>
      </label>
      <label class="field">
        {{ t('rooms.options.rounds') }}
        <select v-model="rounds" class="input">
          <option v-for="count in MOST_ROUNDS" :key="count" :value="count">{{ count }}</option>
        </select>
      </label>
      <label class="field">
        {{ t(`rooms.options.time.${options.style}`) }}
        <select v-model="stepSeconds" class="input">
          <option v-for="count in times" :key="count" :value="count">
            {{ t('rooms.options.seconds', { count }) }}
          </option>
          <option :value="0">{{ t('rooms.options.noClock') }}</option>
        </select>
      </label>
      <label class="field">
        {{ t('game.options.attempts') }}
        <select v-model="maxAttempts" class="input">
          <option v-for="count in MOST_ATTEMPTS" :key="count" :value="count">{{ count }}</option>
        </select>
      </label>
    </div>
    <ChoiceGroup
      v-model="picture"
      :legend="t('rooms.options.picture')"
      :values="['GALLOWS', 'SNOWMAN'] as const"
      :label-of="(value) => t(`rooms.options.pictures.${value}`)"
    />
    <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
    <button class="button primary" @click="$emit('close')">{{ t('rooms.options.done') }}</button>
  </AppDialog>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: 3fr 2fr;
  align-items: end;
  gap: 0.6rem;
}

.wide {
  grid-column: 1 / -1;
}
</style>
