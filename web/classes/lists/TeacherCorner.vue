<!-- What follows from having a list that may be a teacher's. -->
<script setup lang="ts">
import RichText from '../../ui/RichText.vue'
import LinkReminder from '../link/LinkReminder.vue'
import { useTeaching } from '../useTeaching.js'

const { teaching } = useTeaching()
</script>

<template>
  <LinkReminder />
  <p v-if="teaching?.myClasses.length === 0" class="soft">
    <RichText text="classes.invitation" to="/classes" />
  </p>
</template>
