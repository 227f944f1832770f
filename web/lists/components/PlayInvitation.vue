<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import ShareLink from '../../ui/ShareLink.vue'
import { useIsTeachers } from '../teachers-browser.js'

defineProps<{
  listId: string
  /** A QR code would tempt a teacher to project this page, whose address is a secret. */
  isOnResults?: boolean
}>()

const isTeachers = useIsTeachers()
</script>

<template>
  <ShareLink :path="`/list/${listId}`" :label="t('lists.invite.link')" :hides-qr-code="isOnResults">
    <p class="small">{{ t('lists.invite.about') }}</p>
    <p v-if="isOnResults" class="small">{{ t('lists.invite.project') }}</p>
  </ShareLink>
  <p class="soft small" :style="{ visibility: isTeachers === undefined ? 'hidden' : undefined }">
    <RichText
      :text="isTeachers === false && !isOnResults ? 'lists.invite.here' : 'lists.invite.tryIt'"
      :to="`/list/${listId}`"
    />
  </p>
</template>
