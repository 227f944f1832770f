<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import CopyField from '../../ui/CopyField.vue'

const { origin } = defineProps<{ origin: string | null }>()

const route = useRoute()
const isOpen = ref(false)
const url = computed(() => (origin ?? location.origin) + route.fullPath)
</script>

<template>
  <button class="button" aria-haspopup="dialog" @click="isOpen = true">
    {{ t('lists.results.link') }}
  </button>
  <AppDialog v-if="isOpen" :title="t('lists.results.link')" @close="isOpen = false">
    <p>{{ t('lists.results.linkWarning') }}</p>
    <CopyField :text="url" :label="t('lists.results.link')" />
  </AppDialog>
</template>
