<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import { MyWordsLink } from '../../practice/on-demand.js'
import PracticeOffer from '../../practice/PracticeOffer.vue'
import RichText from '../../ui/RichText.vue'
import { stageOf } from '../homework.js'
import HomeworkItem from './HomeworkItem.vue'
import NotMeButton from './NotMeButton.vue'
import { useHomework } from './useHomework.js'

const { home, problem } = useHomework()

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
      <div class="row heading">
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

.heading {
  justify-content: space-between;
  overflow-wrap: anywhere;
}

ul {
  padding: 0;
  list-style: none;
}
</style>
