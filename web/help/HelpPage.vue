<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { locale, t } from '../locales/i18n.js'
import RichText from '../ui/RichText.vue'
import WordBoard from '../ui/WordBoard.vue'

const RULES = ['letter', 'miss', 'word', 'hints', 'score'] as const
const LINKS = {
  climb: '/climb',
  daily: '/daily',
  practice: '/practice/words',
  rooms: '/rooms',
  lists: '/lists',
  snowman: '/settings',
} as const
const EXAMPLE = {
  board: '-a-a-a',
  word: null,
  status: 'IN_PROGRESS',
} as const
const PUPIL_FACTS = ['what', 'not', 'where', 'who', 'erasing'] as const

const route = useRoute()
const pupils = useTemplateRef<HTMLElement>('pupils')
// After the router has put the page at its top.
onMounted(() => route.hash === '#pupils' && requestAnimationFrame(() => pupils.value?.focus()))
</script>

<template>
  <div class="page">
    <h1>{{ t('common.howToPlay') }}</h1>
    <WordBoard :game="EXAMPLE" :language="locale" />
    <ol class="stack">
      <li v-for="rule in RULES" :key="rule"><RichText :text="`help.rules.${rule}`" /></li>
    </ol>
    <div>
      <RouterLink class="button primary" to="/">{{ t('help.play') }}</RouterLink>
    </div>
    <section class="stack">
      <h2>{{ t('help.more') }}</h2>
      <p>{{ t('help.options') }}</p>
      <p><RichText text="help.evil" /> {{ t('game.evil.rule') }}</p>
      <p v-for="(to, name) in LINKS" :key="name">
        <RichText :text="`help.ways.${name}`" :to />
      </p>
    </section>
    <section class="stack">
      <h2>{{ t('help.teachers.heading') }}</h2>
      <p>
        <RichText text="help.teachers.about" to="/classes" />
      </p>
      <details :open="route.hash === '#pupils'">
        <summary ref="pupils">{{ t('help.pupils.heading') }}</summary>
        <p v-for="fact in PUPIL_FACTS" :key="fact"><RichText :text="`help.pupils.${fact}`" /></p>
      </details>
    </section>
    <section class="stack">
      <h2>{{ t('help.programmers') }}</h2>
      <p>
        <RichText text="help.api"
          ><template #link="{ text }"
            ><a href="/graphiql">{{ text }}</a></template
          ></RichText
        >
      </p>
      <p class="soft small">
        <RichText text="help.licences"
          ><template #bundled="{ text }"
            ><a href="/licenses.txt">{{ text }}</a></template
          ><template #font="{ text }"
            ><a href="/font-license.txt">{{ text }}</a></template
          ></RichText
        >
      </p>
    </section>
  </div>
</template>

<style scoped>
ol {
  padding-left: 1.5rem;
}

summary {
  padding-block: 0.25rem;
  font-weight: 650;
}

details p {
  margin-top: 0.75rem;
}

li::marker {
  font-weight: 650;
  color: var(--accent);
}
</style>
