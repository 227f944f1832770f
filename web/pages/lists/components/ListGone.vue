<script setup lang="ts">
import DeadEnd from '../../../components/DeadEnd.vue'
</script>

<template>
  <DeadEnd title="This list is no longer here">
    Its author has deleted it, or the link is cut short. Ask them for a new one. Any words that you
    have played still count in your score.
  </DeadEnd>
</template>
