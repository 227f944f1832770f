<script setup lang="ts">
import { onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import GamePicture from '../../game/picture/GamePicture.vue'
import { usePicture } from '../../game/picture/picture.js'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import LanguageSwitch from '../../ui/LanguageSwitch.vue'
import { useTask } from '../../ui/useTask.js'
import ContinueButton from './ContinueButton.vue'
import type { ListPlayer } from './seat.js'
import type { Returner } from './useListPlayer.js'

const { isAssigned, findNamesakes, join } = defineProps<{
  list: ListLabelFragment
  isAssigned: boolean
  regular: Returner | undefined
  findNamesakes: (name: string) => Promise<Returner[]>
  join: (name: string) => Promise<void>
}>()
defineEmits<{ choose: [player: ListPlayer] }>()

const CHEERING = { status: 'WON', attemptsLeft: 1, maxAttempts: 1 } as const

const picture = usePicture()
const { isBusy, outcome: refusal, run } = useTask()
const heading = useTemplateRef<HTMLElement>('heading')
const input = useTemplateRef<HTMLInputElement>('input')
const name = ref('')
const namesakes = shallowRef<Returner[]>([])

const startAfresh = (): Promise<void> => join(name.value)

async function giveName(): Promise<void> {
  namesakes.value = await findNamesakes(name.value)
  if (namesakes.value.length === 0) await startAfresh()
}

const takeFocus = (): void => (input.value ?? heading.value)?.focus({ preventScroll: true })
// A phone's keyboard would hide the way in for a pupil.
onMounted(() => isAssigned || takeFocus())
watch(namesakes, takeFocus, { flush: 'post' })
</script>

<template>
  <div class="page narrow">
    <div>
      <GamePicture class="welcome" :name="picture" :game="CHEERING" aria-hidden="true" />
      <h1>{{ list.name }}</h1>
      <p class="soft">{{ t('lists.join.size', { count: list.size ?? 0 }) }}</p>
    </div>

    <RouterLink v-if="isAssigned" class="button" :class="{ primary: !regular }" to="/join">{{
      t('lists.join.card')
    }}</RouterLink>
    <ContinueButton
      v-if="regular && namesakes.length === 0"
      :returner="regular"
      @click="$emit('choose', regular.player)"
    />
    <div class="stack">
      <h2 ref="heading" tabindex="-1">
        {{ namesakes.length === 0 ? t('lists.join.askName') : t('lists.join.askIfBack') }}
      </h2>
      <form v-if="namesakes.length === 0" class="row" @submit.prevent="run(giveName)">
        <input
          ref="input"
          v-model="name"
          class="input"
          :aria-label="t('common.yourName')"
          maxlength="40"
          autocomplete="off"
          required
        />
        <button
          class="button"
          :class="{ primary: !regular && !isAssigned }"
          :aria-disabled="isBusy"
        >
          {{ t('lists.join.start') }}
        </button>
      </form>
      <template v-else>
        <ContinueButton
          v-for="(returner, index) in namesakes"
          :key="returner.player.id"
          :returner
          :number="namesakes.length > 1 ? index + 1 : undefined"
          @click="$emit('choose', returner.player)"
        />
        <button class="button" @click="run(startAfresh)">{{ t('lists.join.namesake') }}</button>
        <button class="button quiet" @click="namesakes = []">{{ t('lists.join.back') }}</button>
      </template>
      <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
      <p class="soft small">{{ t('lists.join.about') }}</p>
    </div>
    <LanguageSwitch class="language" />
  </div>
</template>

<style scoped>
.page {
  padding-top: 3dvh;
  text-align: center;
  overflow-wrap: anywhere;
}

.welcome {
  height: min(12rem, 24dvh);
  margin: 0 auto 0.75rem;
}

.language {
  justify-self: center;
}

h1 {
  text-wrap: balance;
}
</style>
