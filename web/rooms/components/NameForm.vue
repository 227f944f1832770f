<script setup lang="ts">
import { computed, onMounted, ref, useId, useTemplateRef } from 'vue'
import { me } from '../../account/identity.js'
import { PupilEntry } from '../../classes/pupil/on-demand.js'
import { useIsTeachers } from '../../lists/teachers-browser.js'
import { t } from '../../locales/i18n.js'
import { useTask } from '../../ui/useTask.js'
import { useMembership } from '../composables/useMembership.js'
import { useRoom } from '../composables/useRoom.js'

const { isAtDoor, takesFocus } = defineProps<{
  /** Whether it is all that the page asks. */
  isAtDoor?: boolean
  takesFocus?: boolean
}>()

const { own, mine } = useRoom()
// Others do not ask, which spares a crowd's phones a request.
const isTeachers = own.value.isCreator ? useIsTeachers(() => own.value.wordListId) : false
const { join } = useMembership()
const { isBusy, outcome, run } = useTask()
const input = useTemplateRef<HTMLInputElement>('input')
const id = useId()
const name = ref('')
const label = computed(() => {
  if (isAtDoor) return t('common.yourName')
  return t(mine.value.length > 0 ? 'rooms.people.add' : 'rooms.lobby.ownName')
})

async function submit(): Promise<void> {
  await join(name.value)
  name.value = ''
}

onMounted(() => takesFocus && input.value?.focus())
</script>

<template>
  <!-- A pupil is one member, under their own name. -->
  <template v-if="me?.className">
    <PupilEntry v-if="mine.length === 0" :pupil="me" :action="t('rooms.join.action')" :join />
  </template>
  <form
    v-else-if="mine.length === 0 || isTeachers === false"
    class="row"
    @submit.prevent="run(submit)"
  >
    <label :for="id" :class="takesFocus ? 'visually-hidden' : 'caption'">{{ label }}</label>
    <input
      ref="input"
      v-model="name"
      class="input"
      :id
      :placeholder="takesFocus ? label : undefined"
      maxlength="40"
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="go"
      required
    />
    <button class="button" :class="{ primary: takesFocus }" :aria-busy="isBusy">
      {{ t(mine.length > 0 ? 'rooms.people.addAction' : 'rooms.join.action') }}
    </button>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
  </form>
</template>

<style scoped>
.row {
  row-gap: 0.2rem;
}

.caption,
.note {
  flex: 100%;
}

.caption {
  font-size: 0.9rem;
  font-weight: 550;
  line-height: 1.3;
}
</style>
