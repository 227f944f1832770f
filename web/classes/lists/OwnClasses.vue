<!-- The way from the lists' page to one's classes. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import ClassLinks from '../ClassLinks.vue'
import { useTeaching } from '../useTeaching.js'

const { teaching } = useTeaching()
</script>

<template>
  <nav v-if="teaching" class="stack" :aria-label="t('classes.title')">
    <div>
      <RouterLink to="/classes">{{ t('classes.title') }}</RouterLink>
    </div>
    <ClassLinks :classes="teaching.myClasses" />
  </nav>
</template>
