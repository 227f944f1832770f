<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import { formatCode } from '../../ui/code.js'
import { useLastRoom } from '../composables/useEntrance.js'

const last = useLastRoom()
</script>

<template>
  <RouterLink v-if="last" class="button" :to="last.path">
    {{ t('rooms.start.back', { code: formatCode(last.code) }) }}
  </RouterLink>
</template>
