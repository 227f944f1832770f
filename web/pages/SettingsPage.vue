<script setup lang="ts">
import ConfirmButton from '../components/ConfirmButton.vue'
import CopyField from '../components/CopyField.vue'
import LookSettings from '../components/LookSettings.vue'
import NameForm from '../components/NameForm.vue'
import ShareLink from '../components/ShareLink.vue'
import TaskOutcome from '../components/TaskOutcome.vue'
import { useAccount } from '../composables/useAccount.js'
import { usePicture } from '../composables/usePicture.js'
import { useTask } from '../composables/useTask.js'
import { useTheme } from '../composables/useTheme.js'

const { theme } = useTheme()
const picture = usePicture()
const { me, problem, tokens, ...account } = useAccount()
const { outcome, run } = useTask()
</script>

<template>
  <div class="page">
    <h1>Settings</h1>
    <LookSettings v-model:theme="theme" v-model:picture="picture" />
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>

    <template v-if="me !== undefined">
      <section class="stack">
        <h2>Name</h2>
        <p class="soft">People who watch you, or whose lists you play, see it.</p>
        <NameForm :name="me?.name ?? ''" @save="(name) => run(() => account.rename(name))" />
      </section>

      <section class="stack">
        <h2>Continue on another device</h2>
        <p class="soft">Take your score and your game with you. No password needed.</p>
        <!-- After the #, the token is never sent with the page's address, so no log can hold it. -->
        <ShareLink v-if="tokens.device" :path="`/sign-in#${tokens.device}`" label="Sign-in link">
          <p class="small">Whoever opens this link plays as you, so keep it to yourself.</p>
        </ShareLink>
        <div v-else>
          <button class="button" @click="run(() => account.createToken('device'))">
            Show link and QR code
          </button>
        </div>
      </section>

      <section class="stack">
        <h2>A token for bots</h2>
        <p class="soft">
          A program plays as you by sending <code>Authorization: Bearer TOKEN</code>. Try the API in
          <a href="/graphiql">GraphiQL</a>.
        </p>
        <template v-if="tokens.bot">
          <CopyField :text="tokens.bot" label="Token" />
          <p class="small">Copy it now: it is not shown again.</p>
        </template>
        <div v-else>
          <button class="button" @click="run(() => account.createToken('bot'))">
            Create a token
          </button>
        </div>
      </section>

      <section v-if="me" class="stack">
        <h2>Your data</h2>
        <div class="row">
          <ConfirmButton label="Sign out here" @confirm="run(account.signOut)">
            This browser starts afresh. The only way back to your score is a sign-in link, a token,
            or another device that is still signed in.
          </ConfirmButton>
          <ConfirmButton label="Sign out everywhere else" @confirm="run(account.signOutElsewhere)">
            Your other devices, sign-in links and bot tokens stop working. This browser stays signed
            in.
          </ConfirmButton>
          <ConfirmButton label="Delete my data" @confirm="run(account.deleteEverything)">
            Your score, games, tokens and shared lists are removed for good.
          </ConfirmButton>
        </div>
      </section>
    </template>
    <TaskOutcome :text="outcome" />
  </div>
</template>
