<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../locales/i18n.js'
import RichText from '../ui/RichText.vue'
import ClassLinks from './ClassLinks.vue'
import LinkDialog from './link/LinkDialog.vue'
import LinkReminder from './link/LinkReminder.vue'
import NewClass from './register/NewClass.vue'
import { useTeaching } from './useTeaching.js'

const { teaching, problem } = useTeaching()
const wantsLink = ref(false)
</script>

<template>
  <div class="page">
    <div class="stack">
      <h1>{{ t('classes.title') }}</h1>
      <p v-if="problem" class="note" role="alert">{{ problem }}</p>
      <template v-if="teaching?.myClasses.length">
        <LinkReminder />
        <ClassLinks :classes="teaching.myClasses" />
      </template>
      <p v-else-if="teaching" class="soft">{{ t('classes.about') }}</p>
    </div>

    <p v-if="teaching?.me?.className" class="note">
      <RichText text="classes.notForPupils" to="/pupil" />
    </p>
    <template v-else-if="teaching">
      <NewClass />
      <div class="row">
        <RouterLink class="button quiet" to="/help#pupils">{{ t('classes.stored') }}</RouterLink>
        <RouterLink v-if="teaching.myClasses.length === 0" class="button quiet" to="/sign-in">{{
          t('classes.link.have')
        }}</RouterLink>
        <button
          v-else-if="teaching.me?.hasSavedLink"
          class="button quiet"
          aria-haspopup="dialog"
          @click="wantsLink = true"
        >
          {{ t('classes.link.save') }}
        </button>
      </div>
    </template>
    <LinkDialog v-if="wantsLink" @close="wantsLink = false" />
  </div>
</template>
