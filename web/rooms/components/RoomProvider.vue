<script setup lang="ts">
import { provideRoom } from '../composables/useRoom.js'
import type { Visit } from '../composables/useVisit.js'

const { visit, isPhone } = defineProps<{ visit: Visit; isPhone: boolean }>()
const emit = defineEmits<{ lost: [error?: unknown] }>()

provideRoom(visit, isPhone, (error) => emit('lost', error))
</script>

<template>
  <slot />
</template>
