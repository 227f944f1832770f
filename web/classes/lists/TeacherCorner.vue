<!-- The way from the lists' page to one's classes. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import ClassLinks from '../ClassLinks.vue'
import LinkReminder from '../link/LinkReminder.vue'
import { useTeaching } from '../useTeaching.js'

const { teaching } = useTeaching()
</script>

<template>
  <section v-if="teaching" class="stack">
    <LinkReminder />
    <template v-if="teaching.myClasses.length > 0">
      <h2>
        <RouterLink to="/classes">{{ t('classes.title') }}</RouterLink>
      </h2>
      <ClassLinks :classes="teaching.myClasses" />
    </template>
    <p v-else class="soft">
      <RichText text="classes.invitation"
        ><template #link="{ text }"
          ><RouterLink to="/classes">{{ text }}</RouterLink></template
        ></RichText
      >
    </p>
  </section>
</template>
