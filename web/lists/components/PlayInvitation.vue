<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import ShareLink from '../../ui/ShareLink.vue'

defineProps<{ listId: string }>()
</script>

<template>
  <ShareLink :path="`/list/${listId}`" :label="t('lists.invite.link')">
    <p class="small">{{ t('lists.invite.about') }}</p>
  </ShareLink>
  <p class="soft small">
    <RichText text="lists.invite.here"
      ><template #link="{ text }"
        ><RouterLink :to="`/list/${listId}`">{{ text }}</RouterLink></template
      ></RichText
    >
  </p>
</template>
