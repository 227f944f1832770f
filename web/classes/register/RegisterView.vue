<script setup lang="ts">
import { computed, ref } from 'vue'
import { DeleteClassDocument, RenameClassDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import OnlyThisComputer from '../../ui/OnlyThisComputer.vue'
import { usePage } from '../../ui/page.js'
import { printPage } from '../../ui/printing.js'
import RichText from '../../ui/RichText.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import { useTask } from '../../ui/useTask.js'
import type { SchoolClass } from '../school-class.js'
import AddDialog from './AddDialog.vue'
import CardSheet from './CardSheet.vue'
import PupilCard from './PupilCard.vue'
import PupilDialog from './PupilDialog.vue'
import RenameForm from './RenameForm.vue'
import { useCards } from './useCards.js'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { id } = schoolClass
const { mutateWithRetry } = useApi()
const { goTo } = usePage()
const { outcome, run } = useTask()
const { holders, problem } = useCards(() => schoolClass)
const sharedOrigin = useShareOrigin()
const origin = computed(() => (sharedOrigin.value === null ? location.origin : sharedOrigin.value))
const isAdding = ref(false)
const openedId = ref<string>()
const opened = computed(() => holders.value.find((holder) => holder.id === openedId.value))

const rename = (name: string): Promise<unknown> =>
  mutateWithRetry(RenameClassDocument, { id, name })

const remove = (): Promise<void> =>
  run(async () => {
    await mutateWithRetry(DeleteClassDocument, { id })
    await goTo({ path: '/classes', replace: true })
  })
</script>

<template>
  <section class="stack">
    <div class="row">
      <h2>{{ t('classes.pupils', { count: schoolClass.pupils.length }) }}</h2>
      <button v-if="holders.length > 0" class="button primary" @click="printPage">
        {{ t('classes.cards.print') }}
      </button>
      <button class="button" aria-haspopup="dialog" @click="isAdding = true">
        {{ t('classes.register.add') }}
      </button>
    </div>
    <p class="soft small">{{ t('classes.cards.about') }}</p>
    <OnlyThisComputer v-if="sharedOrigin === null" />
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
    <template v-if="origin">
      <ul>
        <li v-for="{ id: pupilId, name, card } in holders" :key="pupilId" class="panel">
          <PupilCard :name :class-name="schoolClass.name" :card :origin />
          <button
            aria-haspopup="dialog"
            :aria-label="t('classes.cards.open', { name })"
            @click="openedId = pupilId"
          />
        </li>
      </ul>
      <CardSheet :holders :class-name="schoolClass.name" :origin />
      <PupilDialog
        v-if="opened"
        :holder="opened"
        :class-name="schoolClass.name"
        :origin
        @close="openedId = undefined"
      />
    </template>
    <AddDialog v-if="isAdding" :school-class @close="isAdding = false" />
  </section>

  <section class="stack whole-class">
    <RenameForm
      :label="t('classes.register.className')"
      :name="schoolClass.name"
      :longest="80"
      :rename
    />
    <div>
      <ConfirmButton
        :label="t('classes.register.delete')"
        :question="t('classes.register.deleteQuestion')"
        @confirm="remove"
      >
        <RichText text="classes.register.deleteWarning" :values="{ name: schoolClass.name }" />
      </ConfirmButton>
    </div>
    <TaskOutcome :text="outcome" />
  </section>
</template>

<style scoped>
h2 {
  flex: 1 1 15rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 0.6rem;
  padding: 0;
  font-size: 0.95rem;
  list-style: none;
}

li {
  position: relative;
  display: grid;
  padding: 0.6rem;
}

/* The whole card is its button. */
li > button {
  position: absolute;
  inset: calc(-1 * var(--pen));
  border-radius: var(--corners);
}

@media (hover: hover) {
  li:hover {
    border-color: var(--accent);
  }
}

.whole-class {
  max-width: 30rem;
  margin-top: 1rem;
}
</style>
