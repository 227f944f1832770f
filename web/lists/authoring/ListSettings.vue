<script setup lang="ts">
import { computed } from 'vue'
import { MOST_ATTEMPTS } from '../../game/game.js'
import type { Picture } from '../../graphql/generated/operations.js'
import { capitalise, languageName, locale, t } from '../../locales/i18n.js'

const { languages } = defineProps<{ languages?: string[] }>()
const name = defineModel<string>('name', { required: true })
const language = defineModel<string>('language', { required: true })
const maxAttempts = defineModel<number>('maxAttempts', { required: true })
const picture = defineModel<Picture | null>('picture', { required: true })

const PICTURES = ['SNOWMAN', 'GALLOWS', null] as const

const alphabets = computed(() =>
  (languages ?? [language.value])
    .map((code) => ({ code, label: capitalise(languageName(code)) }))
    .sort((a, b) => a.label.localeCompare(b.label, locale.value)),
)
</script>

<template>
  <div class="settings">
    <label class="field wide">
      {{ t('authoring.form.name') }}
      <input
        v-model="name"
        class="input"
        maxlength="80"
        :placeholder="t('authoring.form.defaultName')"
      />
    </label>
    <label class="field">
      {{ t('authoring.form.language') }}
      <select v-model="language" class="input" :disabled="!languages">
        <option v-for="{ code, label } in alphabets" :key="code" :value="code">
          {{ label }}
        </option>
      </select>
    </label>
    <label class="field">
      {{ t('authoring.form.attempts') }}
      <select v-model="maxAttempts" class="input">
        <option v-for="attempts in MOST_ATTEMPTS" :key="attempts" :value="attempts">
          {{ attempts }}
        </option>
      </select>
    </label>
    <label class="field picture">
      {{ t('authoring.form.picture') }}
      <select v-model="picture" class="input">
        <option v-for="value in PICTURES" :key="value ?? ''" :value>
          {{ t(`authoring.form.pictures.${value ?? 'OWN'}`) }}
        </option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: 2fr 1fr;
  gap: 0.75rem 0.6rem;
  margin-bottom: 0.25rem;
}

.wide,
.picture {
  grid-column: 1 / -1;
}

@media (width >= 35rem) {
  .settings {
    grid-template-columns: 2fr 1fr 2fr;
  }

  .picture {
    grid-column: auto;
  }
}
</style>
