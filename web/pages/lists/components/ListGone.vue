<script setup lang="ts">
import DeadEnd from '../../../components/DeadEnd.vue'
</script>

<template>
  <DeadEnd title="This list is gone">
    Its author has deleted it, or the link is cut short. Ask them for a new one. You keep any score
    that you made on it.
  </DeadEnd>
</template>
