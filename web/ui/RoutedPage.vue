<script setup lang="ts">
import { RouterView } from 'vue-router'
import { providePage } from './page.js'

providePage()
</script>

<template>
  <RouterView />
</template>
