<script setup lang="ts">
import { computed, reactive, watchEffect } from 'vue'
import type { GameChoicesQuery } from '../../graphql/generated/operations.js'
import { capitalise, t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { fitOptions, MOST_ATTEMPTS, type OrdinaryOptions } from '../game.js'
import { defaultList, listName } from '../word-lists.js'

const { available, options } = defineProps<{
  available: GameChoicesQuery
  options: OrdinaryOptions
  /** Whether a new game would forfeit the one in progress. */
  isAtStake: boolean
  isStarting: boolean
  refusal: string | null
}>()
const emit = defineEmits<{ choose: [options: OrdinaryOptions]; close: [] }>()

const draft = reactive({ ...options })
const list = computed(
  () =>
    available.wordLists.find(({ id }) => id === draft.wordListId) ??
    defaultList(available.wordLists),
)
// Only a list that the player picks is kept. Until then it follows the language.
const listId = computed({ get: () => list.value?.id, set: (id) => (draft.wordListId = id) })

watchEffect(() => Object.assign(draft, fitOptions(draft, available)))
</script>

<template>
  <AppDialog :title="t('game.options.title')" @close="emit('close')">
    <form class="stack" @submit.prevent="isStarting || emit('choose', { ...draft })">
      <label v-if="available.wordLists.length > 1" class="field">
        {{ t('game.options.wordList') }}
        <select v-model="listId" class="input">
          <option v-for="each in available.wordLists" :key="each.id" :value="each.id">
            {{ listName(each) }}
          </option>
        </select>
      </label>
      <div class="pair">
        <label class="field">
          {{ t('game.options.category') }}
          <select v-model="draft.category" class="input" :disabled="!list?.categories.length">
            <option :value="null">{{ t('game.options.anyCategory') }}</option>
            <option
              v-for="category in list?.categories"
              :key="category"
              :value="category"
              :lang="list?.language"
            >
              {{ capitalise(category, list?.language) }}
            </option>
          </select>
        </label>
        <label class="field">
          {{ t('game.options.attempts') }}
          <select v-model="draft.maxAttempts" class="input">
            <option
              v-for="attempts in MOST_ATTEMPTS"
              :key="attempts"
              :value="attempts === available.server.defaultAttempts ? null : attempts"
            >
              {{ attempts }}
            </option>
          </select>
        </label>
      </div>
      <ChoiceGroup
        v-model="draft.difficulty"
        :legend="t('game.options.difficulty')"
        :values="[null, 'EASY', 'MEDIUM', 'HARD'] as const"
        :label-of="(value) => t(`game.options.difficulties.${value ?? 'any'}`)"
      />
      <ChoiceGroup
        v-model="draft.mode"
        :legend="t('game.options.mode')"
        :values="['CLASSIC', 'EVIL'] as const"
        :label-of="(value) => t(`game.options.modes.${value}`)"
      />
      <p class="soft small">
        {{
          draft.mode === 'EVIL'
            ? `${t('game.evil.rule')} ${t('game.options.noHints')}`
            : t('game.options.classicRule')
        }}
      </p>
      <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
      <p v-else-if="isAtStake" class="note">{{ t('game.newGame.warning') }}</p>
      <button class="button primary" :aria-busy="isStarting">
        <template v-if="isStarting">{{ t('game.options.starting') }}</template>
        <template v-else>{{
          isAtStake ? t('game.options.loseAndStart') : t('game.options.start')
        }}</template>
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
