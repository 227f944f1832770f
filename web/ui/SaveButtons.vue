<script setup lang="ts">
import { t } from '../locales/i18n.js'
import { printPage } from './printing.js'
import type { Sheet } from './saving.js'
import { useTask } from './useTask.js'

const {
  fileName,
  read,
  print = printPage,
} = defineProps<{
  fileName: string
  /** A CSV file holds only the first sheet. */
  read: () => Sheet[] | Promise<Sheet[]>
  print?: () => Promise<void>
}>()
defineSlots<{ busy?: () => unknown }>()

const FORMATS = ['xlsx', 'csv'] as const

const { isBusy, outcome, run } = useTask()

async function save(format: (typeof FORMATS)[number]): Promise<void> {
  const [sheets, { asCsv, asWorkbook, download }] = await Promise.all([
    read(),
    import('./saving.js'),
  ])
  const file = format === 'csv' ? asCsv(sheets[0]?.data ?? []) : await asWorkbook(sheets)
  download(file, `${fileName}.${format}`)
}
</script>

<template>
  <div class="row compact">
    <slot v-if="isBusy" name="busy" />
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <button
      v-for="format in FORMATS"
      :key="format"
      class="button"
      :aria-disabled="isBusy"
      @click="run(() => save(format))"
    >
      {{ t(`common.save.${format}`) }}
    </button>
    <button class="button" :aria-disabled="isBusy" @click="run(print)">
      {{ t('common.print') }}
    </button>
  </div>
</template>
