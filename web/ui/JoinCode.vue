<!-- Where to go and what to type, to join a room or play a list. -->
<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../locales/i18n.js'
import AppIcon from './AppIcon.vue'
import RichText from './RichText.vue'
import { useShareOrigin } from './useShareOrigin.js'
import { formatCode } from './code.js'

defineProps<{ code: string; isLocked?: boolean }>()

const origin = useShareOrigin()
const address = computed(() => `${origin.value ?? location.origin}/join`.replace(/^\w+:\/\//, ''))
</script>

<template>
  <p class="join-code">
    <span v-if="isLocked" class="steps"
      ><AppIcon name="lock" />{{ t('common.joinCode.locked') }}</span
    >
    <span v-else class="steps"
      ><RichText text="common.joinCode.steps" :values="{ address }"
    /></span>
    <strong class="code" :class="{ locked: isLocked }">{{ formatCode(code) }}</strong>
  </p>
</template>

<style scoped>
.join-code {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  column-gap: 0.7em;
  line-height: 1.25;
  text-align: center;
}

.steps {
  overflow-wrap: anywhere;
}

.icon {
  margin-right: 0.3em;
  vertical-align: -0.2em;
}

.code {
  font-size: var(--code-size, 2.6rem);
  line-height: 1.15;
  color: var(--accent);
  white-space: nowrap;
}

.locked {
  color: var(--soft);
  text-decoration: line-through 0.06em;
}
</style>
