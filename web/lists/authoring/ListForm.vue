<script setup lang="ts">
import { reactive, useId } from 'vue'
import { MOST_ATTEMPTS } from '../../game/game.js'
import { capitalise, languageName, t } from '../../locales/i18n.js'
import type { Choices, Draft } from './useOwnLists.js'
import FilePicker from './FilePicker.vue'

const { choices } = defineProps<{ choices: Choices; refusal: string; isBusy: boolean }>()
const emit = defineEmits<{ share: [draft: Draft] }>()

const helpId = useId()
const draft = reactive({ name: '', text: '', language: 'en', maxAttempts: choices.defaultAttempts })

const share = (): void =>
  emit('share', { ...draft, name: draft.name.trim() || t('authoring.form.defaultName') })
</script>

<template>
  <form class="stack" @submit.prevent="share">
    <p class="soft">{{ t('authoring.form.about') }}</p>
    <label class="field">
      {{ t('authoring.words') }}
      <textarea
        v-model="draft.text"
        class="input"
        rows="5"
        :placeholder="t('authoring.form.example')"
        :lang="draft.language"
        :aria-describedby="helpId"
        autocapitalize="off"
        required
      />
    </label>
    <FilePicker v-model="draft.text">
      <p :id="helpId" class="soft small">{{ t('authoring.form.help') }}</p>
    </FilePicker>
    <div class="settings">
      <label class="field name">
        {{ t('authoring.form.name') }}
        <input
          v-model="draft.name"
          class="input"
          maxlength="80"
          :placeholder="t('authoring.form.defaultName')"
        />
      </label>
      <label class="field">
        {{ t('authoring.form.language') }}
        <select v-model="draft.language" class="input">
          <option v-for="{ code } in choices.languages" :key="code" :value="code">
            {{ capitalise(languageName(code)) }}
          </option>
        </select>
      </label>
      <label class="field">
        {{ t('authoring.form.attempts') }}
        <select v-model="draft.maxAttempts" class="input">
          <option v-for="attempts in MOST_ATTEMPTS" :key="attempts" :value="attempts">
            {{ attempts }}
          </option>
        </select>
      </label>
    </div>
    <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
    <button class="button primary" :aria-disabled="isBusy">{{ t('authoring.form.submit') }}</button>
  </form>
</template>

<style scoped>
textarea {
  padding-block: 0.5rem;
  resize: vertical;
}

.settings {
  display: grid;
  grid-template-columns: 2fr 1fr;
  gap: 0.75rem 0.6rem;
  margin-bottom: 0.25rem;
}

.name {
  grid-column: 1 / -1;
}

@media (width >= 35rem) {
  .settings {
    grid-template-columns: 4fr 2fr 1.3fr;
  }

  .name {
    grid-column: auto;
  }

  .primary {
    justify-self: start;
    padding-inline: 2rem;
  }
}
</style>
