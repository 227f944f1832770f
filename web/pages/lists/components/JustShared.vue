<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { count } from '../../../lib/wording.js'
import type { Shared } from '../composables/useOwnLists.js'
import PlayInvitation from './PlayInvitation.vue'

defineProps<{ sharedList: Shared['sharedList']; skipped: Shared['skipped'] }>()
defineEmits<{ edit: []; another: [] }>()
</script>

<template>
  <div class="summary">
    <p class="soft">
      <bdi>{{ sharedList.wordList.name }}</bdi> has
      {{ count(sharedList.wordList.size ?? 0, 'word') }}.
    </p>
    <strong v-if="skipped.length > 0">
      {{ count(skipped.length, 'entry was', 'entries were') }} skipped: see below.
    </strong>
  </div>
  <PlayInvitation :list-id="sharedList.wordList.id" />
  <div class="row">
    <RouterLink class="button primary" :to="`/results/${sharedList.resultsId}`">
      Follow results
    </RouterLink>
    <button class="button" @click="$emit('another')">New list</button>
  </div>

  <div v-if="skipped.length > 0" class="stack skipped">
    <h2>Skipped</h2>
    <div class="lines" role="region" aria-label="Skipped entries" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Line</th>
            <th scope="col">Entry</th>
            <th scope="col">Why</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ line, text, reason }, index) in skipped" :key="index">
            <td class="soft">{{ line }}</td>
            <td class="entry">{{ text }}</td>
            <td>{{ reason }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <div><button class="button" @click="$emit('edit')">Edit as a new list</button></div>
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
