<script setup lang="ts">
import { ref, watch } from 'vue'
import { capitalise, languageName, locale, t } from '../locales/i18n.js'
import { chooseLanguage, LANGUAGES } from '../locales/load.js'
import AppIcon from './AppIcon.vue'

// Each under its own name and in one order, for someone who cannot read the page as it is.
const CHOICES = LANGUAGES.map((code) => ({
  code,
  name: capitalise(languageName(code, code), code),
})).sort((a, b) => a.name.localeCompare(b.name, 'en'))

const selected = ref(locale.value)
const hasFailed = ref(false)

watch(locale, (language) => (selected.value = language))

async function choose(): Promise<void> {
  const language = selected.value
  hasFailed.value = false
  const failed = await chooseLanguage(language).then(
    () => false,
    () => true,
  )
  if (selected.value !== language) return
  selected.value = locale.value
  hasFailed.value = failed
}
</script>

<template>
  <div class="stack">
    <label class="field">
      <span class="caption">
        <AppIcon name="globe" />
        {{ t('common.language.label') }}
      </span>
      <select v-model="selected" class="input" @change="choose">
        <option v-for="{ code, name } in CHOICES" :key="code" :value="code" :lang="code">
          {{ name }}
        </option>
      </select>
    </label>
    <p v-if="hasFailed" class="note" role="alert">{{ t('common.language.failed') }}</p>
  </div>
</template>

<style scoped>
.field {
  max-width: 16rem;
}

/* In our typeface, the names would fetch its part for every script. */
select {
  font-family: system-ui, sans-serif;
}

.caption {
  display: flex;
  align-items: center;
  gap: 0.35em;
}
</style>
