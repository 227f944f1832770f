<!-- Stands in a question about leaving this browser's player, which could lose a teacher everything. -->
<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import { useTeaching } from '../useTeaching.js'

const { teaching } = useTeaching()
const names = computed(() => {
  const classes = teaching.value?.me?.hasSavedLink ? [] : (teaching.value?.myClasses ?? [])
  return new Intl.ListFormat(t('common.formats')).format(classes.map(({ name }) => name))
})
</script>

<template>
  <strong v-if="names" role="alert">
    {{ t('classes.link.unsaved', { names }) }}
    <RouterLink to="/classes">{{ t('classes.link.save') }}</RouterLink>
  </strong>
</template>

<style scoped>
strong,
a {
  display: block;
  margin-top: 0.5rem;
}
</style>
