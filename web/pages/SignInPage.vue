<script setup lang="ts">
import { RouterLink } from 'vue-router'
import DeadEnd from '../components/DeadEnd.vue'
import { useSignIn } from '../composables/useSignIn.js'
import type { ProfileFragment } from '../graphql/generated/operations.js'
import { count } from '../lib/wording.js'

const step = useSignIn()

const describe = ({ name, stats }: ProfileFragment): string =>
  `${name ?? 'a player with no name'} (${count(stats.wins, 'win')}, ${count(stats.losses, 'loss', 'losses')})`
</script>

<template>
  <DeadEnd v-if="step.kind === 'refused'" title="This sign-in link does not work">
    {{ step.reason }}
  </DeadEnd>
  <div v-else-if="step.kind === 'asking'" class="page">
    <h1>Switch player?</h1>
    <div class="stack">
      <p>
        This browser is playing as <strong>{{ describe(step.present) }}</strong>.
      </p>
      <p>
        The link signs you in as <strong>{{ describe(step.arriving) }}</strong>.
      </p>
      <p class="soft">
        The two are not merged. To come back to the first one later, make a sign-in link for it in
        Settings before you switch.
      </p>
    </div>
    <div class="row">
      <button class="button primary" @click="step.accept">Switch player</button>
      <RouterLink class="button" to="/" replace>Stay as I am</RouterLink>
    </div>
  </div>
  <h1 v-else class="visually-hidden">Signing in…</h1>
</template>
