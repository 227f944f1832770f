<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { UnsavedClasses } from '../classes/link/on-demand.js'
import { t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'
import ConfirmButton from '../ui/ConfirmButton.vue'
import CopyField from '../ui/CopyField.vue'
import LanguageSwitch from '../ui/LanguageSwitch.vue'
import RichText from '../ui/RichText.vue'
import ShareLink from '../ui/ShareLink.vue'
import TaskOutcome from '../ui/TaskOutcome.vue'
import AlsoDeleted from './components/AlsoDeleted.vue'
import LookSettings from './components/LookSettings.vue'
import NameForm from './components/NameForm.vue'
import PasteLink from './components/PasteLink.vue'
import { useAccount } from './composables/useAccount.js'
import { isPlayerLost } from './identity.js'
import { describePlayer } from './wording.js'

const BOT_HEADER = 'Authorization: Bearer TOKEN'
const STEPS = ['signOut', 'signOutElsewhere', 'delete'] as const

const { me, problem, tokens, outcome, ...account } = useAccount()
// A pupil's name, card and data are the teacher's to change.
const isPupil = computed(() => !!me.value?.className)
</script>

<template>
  <div class="page">
    <h1>{{ t('account.settings') }}</h1>
    <LanguageSwitch />
    <LookSettings />
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
    <p v-else-if="isPlayerLost" class="note">{{ t('common.signedOut.why') }}</p>

    <template v-if="me !== undefined">
      <section v-if="!isPupil" class="stack">
        <h2>{{ t('account.name.heading') }}</h2>
        <p class="soft">{{ t('account.name.about') }}</p>
        <NameForm :name="me?.name ?? ''" @save="account.rename" />
        <div v-if="me">
          <RouterLink class="button" :to="`/watch/player/${me.id}`"
            ><AppIcon name="eye" />{{ t('game.shareLive') }}</RouterLink
          >
        </div>
      </section>

      <section v-if="!isPupil" class="stack">
        <h2>{{ t('account.device.heading') }}</h2>
        <p class="soft">{{ t('account.device.about') }}</p>
        <!-- After the #, the token is never sent with the page's address, so no log can hold it. -->
        <template v-if="tokens.device">
          <p class="small">{{ t('account.device.warning') }}</p>
          <ShareLink :path="`/sign-in#${tokens.device}`" :label="t('account.device.link')" />
        </template>
        <div v-else>
          <button class="button" @click="account.createToken('device')">
            {{ t('account.device.show') }}
          </button>
        </div>
        <PasteLink />
      </section>

      <!-- The key closes a question that was asked about another player. -->
      <section v-if="me" :key="me.id" class="stack">
        <h2>{{ t('account.data') }}</h2>
        <div class="row">
          <ConfirmButton
            v-for="step in isPupil ? STEPS.slice(0, 1) : STEPS"
            :key="step"
            :label="t(`account.steps.${step}.action`)"
            :question="t(`account.steps.${step}.question`)"
            @confirm="account[step](me.id)"
          >
            <RichText text="account.signIn.present" :values="describePlayer(me)" />
            {{ isPupil ? t('account.steps.signOut.pupil') : t(`account.steps.${step}.warning`) }}
            <AlsoDeleted v-if="step === 'delete'" />
            <UnsavedClasses v-else-if="step === 'signOut'" />
          </ConfirmButton>
        </div>
      </section>

      <details v-if="!isPupil">
        <summary class="soft">{{ t('account.bot.heading') }}</summary>
        <div class="stack">
          <p class="soft">
            <RichText text="account.bot.about" :values="{ header: BOT_HEADER }"
              ><template #link="{ text }"
                ><a href="/graphiql">{{ text }}</a></template
              ></RichText
            >
          </p>
          <template v-if="tokens.bot">
            <CopyField :text="tokens.bot" :label="t('account.bot.token')" />
            <p class="small">{{ t('account.bot.warning') }}</p>
          </template>
          <div v-else>
            <button class="button" @click="account.createToken('bot')">
              {{ t('account.bot.create') }}
            </button>
          </div>
        </div>
      </details>
    </template>
    <TaskOutcome :text="outcome" />
  </div>
</template>

<style scoped>
summary {
  padding-block: 0.5rem;
}
</style>
