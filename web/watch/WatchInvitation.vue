<script setup lang="ts">
import type { PictureName } from '../game/picture/picture.js'
import { locale, t } from '../locales/i18n.js'
import RichText from '../ui/RichText.vue'
import ShareLink from '../ui/ShareLink.vue'

defineProps<{ path: string; picture: PictureName }>()
</script>

<template>
  <section class="stack invitation" :aria-label="t('watch.invitation.label')">
    <ShareLink :path :label="t('watch.invitation.link')">
      <p class="small">{{ t('watch.invitation.about') }}</p>
    </ShareLink>
    <p class="soft small">
      <RichText text="watch.invitation.overlay"
        ><template #link="{ text }"
          ><a
            :href="`${path}?overlay${picture === 'snowman' ? '&picture=snowman' : ''}&lang=${locale}`"
            target="_blank"
            >{{ text }}</a
          ></template
        ></RichText
      >
    </p>
  </section>
</template>

<style scoped>
.invitation {
  align-content: center;
}

.invitation > p {
  text-align: center;
}
</style>
