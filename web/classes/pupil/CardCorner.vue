<!-- What the page for codes says about cards. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { me } from '../../account/identity.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import NotMeButton from './NotMeButton.vue'
import type { CardQuestion } from './useCard.js'

defineProps<{ question: CardQuestion | undefined }>()
</script>

<template>
  <div v-if="me?.className" class="row centred">
    <RouterLink class="button" to="/pupil">{{ t('pupil.home.title') }}</RouterLink>
    <NotMeButton :pupil="me" />
  </div>
  <p v-else class="soft">{{ t('pupil.card.advice') }}</p>

  <ConfirmDialog
    v-if="question?.stake === 'record'"
    :title="t('pupil.card.question')"
    :confirm-label="t('pupil.card.use')"
    @confirm="question.answer(true)"
    @close="question.answer(false)"
  >
    {{ t('pupil.card.warning') }}
  </ConfirmDialog>
  <AppDialog v-else-if="question" :title="t('pupil.card.teachers')" @close="question.answer(false)">
    <p>{{ t('pupil.card.unsaved') }}</p>
  </AppDialog>
</template>
