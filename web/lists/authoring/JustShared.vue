<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import type { Shared } from './useOwnLists.js'
import PlayInvitation from '../components/PlayInvitation.vue'

defineProps<{ sharedList: Shared['sharedList']; skipped: Shared['skipped'] }>()
defineEmits<{ edit: []; another: [] }>()
</script>

<template>
  <div class="summary">
    <p class="soft">
      <RichText
        text="authoring.shared.size"
        :values="{ list: sharedList.wordList.name, count: sharedList.wordList.size ?? 0 }"
      />
    </p>
    <strong v-if="skipped.length > 0">
      {{ t('lists.skipped.count', { count: skipped.length }) }}
    </strong>
  </div>
  <PlayInvitation :list-id="sharedList.wordList.id" />
  <div class="row">
    <RouterLink class="button primary" :to="`/results/${sharedList.resultsId}`">
      {{ t('authoring.shared.follow') }}
    </RouterLink>
    <button class="button" @click="$emit('another')">{{ t('authoring.shared.another') }}</button>
  </div>

  <div v-if="skipped.length > 0" class="stack skipped">
    <h2>{{ t('lists.skipped.heading') }}</h2>
    <div class="lines" role="region" :aria-label="t('lists.skipped.label')" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{{ t('lists.skipped.line') }}</th>
            <th scope="col">{{ t('lists.skipped.entry') }}</th>
            <th scope="col">{{ t('lists.skipped.why') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ line, text, code }, index) in skipped" :key="index">
            <td class="soft">{{ line }}</td>
            <td class="entry">{{ text }}</td>
            <td>{{ t(`lists.skipped.reasons.${code}`) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <div>
      <button class="button" @click="$emit('edit')">{{ t('authoring.shared.edit') }}</button>
    </div>
  </div>
</template>

<style scoped>
.summary,
.entry {
  overflow-wrap: anywhere;
}

.skipped {
  gap: 0.5rem;
  margin-top: 1.25rem;
}

.lines {
  max-height: 18rem;
  overflow-y: auto;
  font-size: 0.9rem;
}

.table .entry {
  width: 35%;
  font-weight: 550;
}
</style>
