<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { t } from '../locales/i18n.js'
import AppIcon from './AppIcon.vue'

defineProps<{ title: string }>()
const emit = defineEmits<{ close: [] }>()

const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const titleId = useId()

onMounted(() => dialog.value?.showModal())
// Only closing gives the focus back to where it was; removing the element does not.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="titleId"
    @cancel.prevent="emit('close')"
    @mousedown.self="emit('close')"
  >
    <div class="sheet stack">
      <h2 :id="titleId">{{ title }}</h2>
      <slot />
      <button class="button quiet close" :aria-label="t('common.close')" @click="emit('close')">
        <AppIcon name="close" />
      </button>
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 30rem;
  max-width: calc(100% - 1rem);
  max-height: calc(100% - 1rem);
  margin: auto;
  padding: 0;
  border: var(--pen) solid var(--ink);
  border-radius: var(--corners);
  color: inherit;
  text-align: start;
  overflow-wrap: break-word;
  background: var(--paper);
  animation: appear 0.18s;
}

dialog::backdrop {
  /* Before Safari 17.4, a backdrop inherits no variables. */
  background: var(--shade, #0008);
}

.sheet {
  position: relative;
  padding: clamp(1rem, 3vw, 1.5rem);
}

h2 {
  padding-right: 2.25rem;
  font-size: 1.3rem;
}

.close {
  position: absolute;
  top: 0.55rem;
  right: 0.55rem;
}
</style>
