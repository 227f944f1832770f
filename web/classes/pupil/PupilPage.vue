<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { myId, refreshMe } from '../../account/identity.js'
import { codeOf } from '../../graphql/errors.js'
import { MyAssignmentsDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { MyWordsLink } from '../../practice/on-demand.js'
import PracticeOffer from '../../practice/PracticeOffer.vue'
import { usePage } from '../../ui/page.js'
import RichText from '../../ui/RichText.vue'
import { useRefresh } from '../../ui/useRefresh.js'
import { stageOf } from '../homework.js'
import HomeworkItem from './HomeworkItem.vue'
import NotMeButton from './NotMeButton.vue'

// A class waits on this page while its teacher sets the list.
const READ_EVERY_MS = 10_000

const { goTo } = usePage()
const { data, problem, refresh } = useData(
  async (query) => {
    const found = await query(MyAssignmentsDocument, {}).catch((error: unknown) => {
      if (codeOf(error) !== 'UNAUTHENTICATED') throw error
    })
    if (found?.me?.id !== myId.value) await refreshMe()
    if (found?.me?.className) return found
    // Anyone but a pupil is sent to show a card.
    await goTo({ path: '/join', replace: true })
    return undefined
  },
  [myId],
)
// The last pupil's lists go as soon as the device is another's.
const home = computed(() => (data.value?.me?.id === myId.value ? data.value : undefined))

useRefresh(refresh, READ_EVERY_MS)

const groups = computed(() => {
  const all = home.value?.myAssignments ?? []
  const finished = all.filter((each) => stageOf(each, each.standing) === 'finished')
  return { toDo: all.filter((each) => !finished.includes(each)), finished }
})
</script>

<template>
  <div class="page home">
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
    <template v-if="home?.me">
      <div class="row spread">
        <div>
          <h1><RichText text="pupil.home.hello" :values="{ name: home.me.name ?? '' }" /></h1>
          <p class="soft" dir="auto">{{ home.me.className }}</p>
        </div>
        <NotMeButton :pupil="home.me" />
      </div>
      <div :key="home.me.id" class="row">
        <PracticeOffer class="button primary" />
        <MyWordsLink />
      </div>
      <p v-if="groups.toDo.length === 0" class="note">{{ t('pupil.home.nothing') }}</p>
      <template v-for="(group, name) in groups" :key="name">
        <section v-if="group.length > 0" class="stack">
          <h2>{{ t(`pupil.home.groups.${name}`) }}</h2>
          <ul class="stack">
            <HomeworkItem v-for="homework in group" :key="homework.wordList.id" :homework />
          </ul>
        </section>
      </template>
      <div class="row">
        <RouterLink class="button" to="/join">{{ t('pupil.home.code') }}</RouterLink>
        <RouterLink class="button" to="/">{{ t('common.playAGame') }}</RouterLink>
      </div>
    </template>
  </div>
</template>

<style scoped>
.page.home {
  gap: 1.5rem;
  max-width: 38rem;
}
</style>
