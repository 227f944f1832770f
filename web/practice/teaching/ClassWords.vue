<!-- The table reads a term's games, so it waits to be asked for. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { SchoolClass } from '../../classes/school-class.js'
import { t } from '../../locales/i18n.js'
import ClassWordTable from './ClassWordTable.vue'

defineProps<{ schoolClass: SchoolClass }>()

const isShown = ref(false)
</script>

<template>
  <section class="stack">
    <h2>{{ t('practice.teaching.heading') }}</h2>
    <div>
      <button class="button" :aria-expanded="isShown" @click="isShown = !isShown">
        {{ isShown ? t('practice.teaching.hide') : t('practice.teaching.show') }}
      </button>
    </div>
    <ClassWordTable v-if="isShown" :school-class />
  </section>
</template>
