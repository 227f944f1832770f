<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import GamePicture from '../../game/picture/GamePicture.vue'
import { usePicture } from '../../game/picture/picture.js'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import type { ListPlayer } from '../composables/useListPlayer.js'

const { known } = defineProps<{ list: ListLabelFragment; known: ListPlayer[]; refusal: string }>()
defineEmits<{ choose: [player: ListPlayer]; join: [name: string] }>()

const CHEERING = { status: 'WON', attemptsLeft: 1, maxAttempts: 1 } as const

const picture = usePicture()
const heading = useTemplateRef<HTMLElement>('heading')
const input = useTemplateRef<HTMLInputElement>('input')
const name = ref('')
const isSomeoneElse = ref(known.length === 0)
const question = computed(() =>
  isSomeoneElse.value ? t('lists.join.askName') : t('lists.join.askWho'),
)

const takeFocus = (): void => (input.value ?? heading.value)?.focus({ preventScroll: true })
onMounted(takeFocus)
watch(isSomeoneElse, takeFocus, { flush: 'post' })
</script>

<template>
  <div class="page picker">
    <div>
      <GamePicture class="welcome" :name="picture" :game="CHEERING" aria-hidden="true" />
      <h1>{{ list.name }}</h1>
      <p class="soft">{{ t('lists.join.size', { count: list.size ?? 0 }) }}</p>
    </div>

    <div class="stack">
      <h2 ref="heading" tabindex="-1">{{ question }}</h2>
      <form v-if="isSomeoneElse" class="stack" @submit.prevent="$emit('join', name)">
        <div class="row">
          <input
            ref="input"
            v-model="name"
            class="input"
            :aria-label="t('common.yourName')"
            maxlength="40"
            autocomplete="off"
            required
          />
          <button class="button primary">{{ t('lists.join.start') }}</button>
        </div>
        <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
        <p class="soft small">{{ t('lists.join.about') }}</p>
        <button
          v-if="known.length > 0"
          class="button quiet"
          type="button"
          @click="isSomeoneElse = false"
        >
          {{ t('lists.join.back') }}
        </button>
      </form>
      <template v-else>
        <button
          v-for="player in known"
          :key="player.id"
          class="button primary"
          @click="$emit('choose', player)"
        >
          <span
            ><RichText
              text="lists.join.playAs"
              :values="{ name: player.name ?? t('lists.noName') }"
          /></span>
        </button>
        <button class="button" @click="isSomeoneElse = true">
          {{ t('lists.join.someoneElse') }}
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.page.picker {
  gap: 1.5rem;
  max-width: 32rem;
  padding-top: 3dvh;
  text-align: center;
  overflow-wrap: anywhere;
}

.welcome {
  height: min(12rem, 24dvh);
  margin: 0 auto 0.75rem;
}

h1 {
  text-wrap: balance;
}
</style>
