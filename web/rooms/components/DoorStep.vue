<!-- A page with one question on the way into a room. -->
<script setup lang="ts">
import LanguageSwitch from '../../ui/LanguageSwitch.vue'
import MemberFace from './MemberFace.vue'

defineProps<{ title: string }>()
defineSlots<{ default: () => unknown; more: () => unknown }>()
</script>

<template>
  <div class="page door">
    <div class="faces row centred">
      <MemberFace v-for="seed in 3" :key="seed" :seed="String(seed)" />
    </div>
    <h1>{{ title }}</h1>
    <slot />
    <div class="row centred"><slot name="more" /></div>
    <LanguageSwitch class="language" />
  </div>
</template>

<style scoped>
.page.door {
  gap: 0.9rem;
  max-width: 24rem;
  padding-block: clamp(0.5rem, 20dvh - 7rem, 5rem) 1rem;
  text-align: center;
}

.language {
  justify-self: center;
}

.faces {
  gap: 0.4rem;
  font-size: 2.4rem;
}
</style>
