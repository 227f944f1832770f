<script setup lang="ts">
import DeadEnd from '../components/DeadEnd.vue'
</script>

<template>
  <DeadEnd title="There is no page here">
    The link may be mistyped or cut short. If someone sent it to you, ask them for it again.
  </DeadEnd>
</template>
