<script setup lang="ts">
import { computed } from 'vue'
import RichText from '../../ui/RichText.vue'
import { useListCode } from './useListCode.js'

const { origin, listId, resultsId } = defineProps<{
  origin: string
  listId: string
  resultsId: string
}>()

const code = useListCode(listId, resultsId)
const values = computed(
  () =>
    code.value && {
      address: `${origin.replace(/^https?:\/\//, '')}/join`,
      code: `${code.value.slice(0, 4)} ${code.value.slice(4)}`,
    },
)
</script>

<template>
  <p>
    <RichText v-if="values" text="lists.invite.typeCode" :values
      ><template #address="{ text }"
        ><strong dir="ltr">{{ text }}</strong></template
      ><template #code="{ text }"
        ><strong class="code" dir="ltr">{{ text }}</strong></template
      ></RichText
    >
  </p>
</template>

<style scoped>
p {
  min-height: 1.65em;
  line-height: 1.1;
  text-align: center;
  overflow-wrap: anywhere;
}

strong {
  display: inline-block;
}

.code {
  font-size: 1.5em;
  color: var(--accent);
}
</style>
