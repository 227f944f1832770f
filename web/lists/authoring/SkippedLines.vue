<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import type { SkippedLine } from './rows.js'

defineProps<{ lines: SkippedLine[]; canPutBack?: boolean }>()
defineEmits<{ putBack: [line: SkippedLine] }>()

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
          <!-- No line takes over another's button, or a double tap would put back both. -->
          <tr
            v-for="(skipped, index) in lines.slice(0, MOST_SHOWN)"
            :key="`${index}/${lines.length}`"
          >
            <td class="soft">{{ skipped.line }}</td>
            <td class="entry">{{ skipped.text }}</td>
            <td>
              <div class="why">
                <span>{{ t(`authoring.faults.${skipped.code}`) }}</span>
                <button
                  v-if="canPutBack"
                  class="button"
                  type="button"
                  :aria-label="t('authoring.rows.restore', { word: skipped.text })"
                  @click="$emit('putBack', skipped)"
                >
                  {{ t('authoring.skipped.putBack') }}
                </button>
              </div>
            </td>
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

.why {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.25rem 0.5rem;
}

.button {
  min-height: 2rem;
  padding-inline: 0.6rem;
  font-size: 0.85rem;
}

.table .entry {
  width: 35%;
  font-weight: 550;
  overflow-wrap: anywhere;
}
</style>
