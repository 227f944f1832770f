<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  CardsDocument,
  DeleteClassDocument,
  RenameClassDocument,
} from '../../graphql/generated/operations.js'
import { useApi, useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import FieldForm from '../../ui/FieldForm.vue'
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
import type { Card } from './register.js'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const { id } = schoolClass
const { mutateWithRetry } = useApi()
const { goTo } = usePage()
const { outcome, run } = useTask()
const sharedOrigin = useShareOrigin()
// Only this page reads the cards' numbers.
const { data, problem } = useData((query) => query(CardsDocument, { id }), [() => schoolClass])

const cards = computed((): Card[] => {
  if (sharedOrigin.value === undefined) return []
  const common = { className: schoolClass.name, origin: sharedOrigin.value ?? location.origin }
  return schoolClass.pupils.flatMap((pupil) => {
    const digits = data.value?.myClass.pupils.find((each) => each.id === pupil.id)?.card
    return digits ? { ...pupil, ...common, digits } : []
  })
})
const isAdding = ref(false)
const openedId = ref<string>()
const opened = computed(() => cards.value.find((card) => card.id === openedId.value))

async function rename(name: string): Promise<Wording> {
  await mutateWithRetry(RenameClassDocument, { id, name })
  return () => t('classes.register.renamed')
}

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
      <button v-if="cards.length > 0" class="button primary" @click="printPage">
        {{ t('classes.cards.print') }}
      </button>
      <button class="button" aria-haspopup="dialog" @click="isAdding = true">
        {{ t('classes.register.add') }}
      </button>
    </div>
    <p class="soft small">{{ t('classes.cards.about') }}</p>
    <OnlyThisComputer v-if="sharedOrigin === null" />
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
    <ul>
      <li v-for="card in cards" :key="card.id" class="panel">
        <PupilCard :card />
        <button
          aria-haspopup="dialog"
          :aria-label="t('classes.cards.open', { name: card.name })"
          @click="openedId = card.id"
        />
      </li>
    </ul>
    <CardSheet :cards />
    <PupilDialog v-if="opened" :card="opened" @close="openedId = undefined" />
    <AddDialog v-if="isAdding" :school-class @close="isAdding = false" />
  </section>

  <section class="stack whole-class">
    <FieldForm
      :label="t('classes.register.className')"
      :action="t('classes.register.rename')"
      :initial="schoolClass.name"
      :send="rename"
      maxlength="80"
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
  font-size: 0.95rem;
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
