<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import type { GameChoicesQuery } from '../graphql/generated/operations.js'
import { MOST_ATTEMPTS, type Choice } from '../lib/game.js'
import { capitalise, EVIL_MODE } from '../lib/wording.js'
import AppDialog from './AppDialog.vue'
import ChoiceGroup from './ChoiceGroup.vue'

const { offer, choice } = defineProps<{
  offer: GameChoicesQuery
  choice: Choice
  /** Whether a new game would forfeit the one in progress. */
  isAtStake: boolean
  refusal: string | null
}>()
const emit = defineEmits<{ choose: [choice: Choice]; close: [] }>()

const MODES = [
  { value: 'CLASSIC', label: 'Classic' },
  { value: 'EVIL', label: 'Evil' },
] as const
const DIFFICULTIES = [
  { value: null, label: 'Any' },
  { value: 'EASY', label: 'Easy' },
  { value: 'MEDIUM', label: 'Medium' },
  { value: 'HARD', label: 'Hard' },
] as const

const draft = reactive({ ...choice })
const list = computed(
  () => offer.wordLists.find(({ id }) => id === draft.wordListId) ?? offer.wordLists[0],
)

watch(list, () => (draft.category = null))
</script>

<template>
  <AppDialog title="Game options" @close="emit('close')">
    <form class="stack" @submit.prevent="emit('choose', { ...draft })">
      <label v-if="offer.wordLists.length > 1" class="field">
        Word list
        <select v-model="draft.wordListId" class="input">
          <option
            v-for="({ id, name }, index) in offer.wordLists"
            :key="id"
            :value="index === 0 ? null : id"
          >
            {{ name }}
          </option>
        </select>
      </label>
      <div class="pair">
        <label class="field">
          Category
          <select v-model="draft.category" class="input" :disabled="!list?.categories.length">
            <option :value="null">Any</option>
            <option v-for="category in list?.categories" :key="category" :value="category">
              {{ capitalise(category) }}
            </option>
          </select>
        </label>
        <label class="field">
          Attempts
          <select v-model="draft.maxAttempts" class="input">
            <option
              v-for="attempts in MOST_ATTEMPTS"
              :key="attempts"
              :value="attempts === offer.server.defaultAttempts ? null : attempts"
            >
              {{ attempts }}
            </option>
          </select>
        </label>
      </div>
      <ChoiceGroup v-model="draft.difficulty" legend="Difficulty" :options="DIFFICULTIES" />
      <ChoiceGroup v-model="draft.mode" legend="Mode" :options="MODES" />
      <p class="soft small">
        {{
          draft.mode === 'EVIL'
            ? `${EVIL_MODE} No hints.`
            : 'One word, picked at random. Each hint costs an attempt.'
        }}
      </p>
      <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
      <p v-else-if="isAtStake" class="note">The game you have started will count as a loss.</p>
      <button class="button primary">
        {{ isAtStake ? 'Take the loss and start' : 'Start game' }}
      </button>
    </form>
  </AppDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 2fr 1fr;
  gap: 0.6rem;
}
</style>
