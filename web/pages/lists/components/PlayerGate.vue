<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import GamePicture from '../../../components/GamePicture.vue'
import { usePicture } from '../../../composables/usePicture.js'
import type { ListLabelFragment } from '../../../graphql/generated/operations.js'
import { count } from '../../../lib/wording.js'
import type { Sitter } from '../composables/useSeat.js'

const { known } = defineProps<{ list: ListLabelFragment; known: Sitter[]; refusal: string }>()
defineEmits<{ choose: [sitter: Sitter]; join: [name: string] }>()

const CHEERING = { status: 'WON', attemptsLeft: 1, maxAttempts: 1 } as const

const picture = usePicture()
const heading = useTemplateRef<HTMLElement>('heading')
const input = useTemplateRef<HTMLInputElement>('input')
const name = ref('')
const isSomeoneElse = ref(known.length === 0)
const question = computed(() => (isSomeoneElse.value ? 'What is your name?' : 'Who is playing?'))

const takeFocus = (): void => (input.value ?? heading.value)?.focus({ preventScroll: true })
onMounted(takeFocus)
watch(isSomeoneElse, takeFocus, { flush: 'post' })
</script>

<template>
  <div class="page gate">
    <div>
      <GamePicture class="welcome" :name="picture" :game="CHEERING" aria-hidden="true" />
      <h1>{{ list.name }}</h1>
      <p class="soft">{{ count(list.size ?? 0, 'word') }} to guess</p>
    </div>

    <div class="stack">
      <h2 ref="heading" tabindex="-1">{{ question }}</h2>
      <form v-if="isSomeoneElse" class="stack" @submit.prevent="$emit('join', name)">
        <div class="row">
          <input
            ref="input"
            v-model="name"
            class="input"
            aria-label="Your name"
            maxlength="40"
            autocomplete="off"
            required
          />
          <button class="button primary">Start</button>
        </div>
        <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
        <p class="soft small">The author sees your name and guesses.</p>
        <button
          v-if="known.length > 0"
          class="button quiet"
          type="button"
          @click="isSomeoneElse = false"
        >
          Back
        </button>
      </form>
      <template v-else>
        <button
          v-for="sitter in known"
          :key="sitter.id"
          class="button primary"
          @click="$emit('choose', sitter)"
        >
          <span
            >Play as <bdi>{{ sitter.name }}</bdi></span
          >
        </button>
        <button class="button" @click="isSomeoneElse = true">Someone else</button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.page.gate {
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
