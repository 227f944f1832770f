<script setup lang="ts">
import { computed } from 'vue'
import { WardsDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'

// Read as the question opens, since another tab may have added some.
const { data } = useData((query) => query(WardsDocument, {}))

const listOf = (all: { name: string | null }[] = []): string =>
  new Intl.ListFormat(t('common.formats')).format(new Set(all.flatMap(({ name }) => name ?? [])))
const guests = computed(() => listOf(data.value?.myGuests))
const classes = computed(() => listOf(data.value?.myClasses))
</script>

<template>
  <strong v-if="guests">{{ t('account.steps.delete.guests', { names: guests }) }}</strong>
  <strong v-if="classes">{{ t('account.steps.delete.classes', { names: classes }) }}</strong>
</template>

<style scoped>
strong {
  display: block;
  margin-top: 0.6em;
  overflow-wrap: anywhere;
}
</style>
