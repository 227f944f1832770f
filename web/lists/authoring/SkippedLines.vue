<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import type { Reading } from './usePreview.js'

defineProps<{ lines: Reading['skipped'] }>()

// With the wrong language chosen, thousands may be skipped for one reason.
const MOST_SHOWN = 100
</script>

<template>
  <div class="stack skipped">
    <h2>{{ t('authoring.skipped.count', { count: lines.length }) }}</h2>
    <div class="lines" role="region" :aria-label="t('authoring.skipped.label')" tabindex="0">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{{ t('authoring.skipped.line') }}</th>
            <th scope="col">{{ t('authoring.skipped.entry') }}</th>
            <th scope="col">{{ t('authoring.skipped.why') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ line, text, code }, index) in lines.slice(0, MOST_SHOWN)" :key="index">
            <td class="soft">{{ line }}</td>
            <td class="entry">{{ text }}</td>
            <td>{{ t(`authoring.faults.${code}`) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="lines.length > MOST_SHOWN" class="soft small">
      {{ t('authoring.skipped.more', { count: lines.length - MOST_SHOWN }) }}
    </p>
  </div>
</template>

<style scoped>
.skipped {
  gap: 0.25rem;
  margin-top: 0.5rem;
}

.lines {
  max-height: 14rem;
  overflow-y: auto;
  font-size: 0.9rem;
}

.table .entry {
  width: 35%;
  font-weight: 550;
  overflow-wrap: anywhere;
}
</style>
