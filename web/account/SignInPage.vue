<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { UnsavedClasses } from '../classes/link/on-demand.js'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import RichText from '../ui/RichText.vue'
import PasteLink from './components/PasteLink.vue'
import { useSignIn } from './composables/useSignIn.js'
import { describePlayer } from './wording.js'

const step = useSignIn()
</script>

<template>
  <ErrorView v-if="step.kind === 'refused'" :title="t('account.signIn.refused')">
    {{ step.reason() }}
  </ErrorView>
  <div v-else-if="step.kind === 'asking'" class="page">
    <h1>{{ t('account.signIn.question') }}</h1>
    <div class="stack">
      <p>
        <RichText text="account.signIn.present" :values="describePlayer(step.present)" />
      </p>
      <p>
        <RichText text="account.signIn.arriving" :values="describePlayer(step.arriving)" />
      </p>
      <p class="soft">
        {{ t('account.signIn.warning') }}
      </p>
      <UnsavedClasses />
    </div>
    <div class="row">
      <button class="button primary" @click="step.accept">{{ t('account.signIn.accept') }}</button>
      <RouterLink class="button" to="/" replace @click="step.decline">{{
        t('account.signIn.decline')
      }}</RouterLink>
    </div>
  </div>
  <div v-else-if="step.kind === 'empty'" class="page">
    <h1>{{ t('account.signIn.title') }}</h1>
    <PasteLink />
  </div>
  <h1 v-else class="visually-hidden">{{ t('account.signIn.working') }}</h1>
</template>
