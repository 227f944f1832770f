<script setup lang="ts">
import { RouterLink } from 'vue-router'
import WordBoard from '../components/WordBoard.vue'
import { EVIL_MODE } from '../lib/wording.js'

const EXAMPLE = {
  board: '-a-a-a',
  word: null,
  status: 'IN_PROGRESS',
} as const
</script>

<template>
  <div class="page">
    <h1>How to play</h1>
    <WordBoard :game="EXAMPLE" language="en" />
    <ol class="stack">
      <li>
        <strong>Type or tap a letter.</strong> If it is in the word, it shows in all its places.
      </li>
      <li>
        <strong>A miss costs an attempt</strong> and adds to the picture. Find the word before the
        picture is complete.
      </li>
      <li>
        <strong>Know it?</strong> Guess the whole word at any time. A wrong word costs an attempt
        too.
      </li>
      <li><strong>Stuck?</strong> A clue or a letter costs one attempt each.</li>
      <li><strong>A win is +1, a loss is −1.</strong> Press Enter for the next word.</li>
    </ol>
    <div><RouterLink class="button primary" to="/">Play</RouterLink></div>
    <section class="stack">
      <h2>More ways to play</h2>
      <p>The button above the picture sets the word list, category, difficulty and attempts.</p>
      <p><strong>Evil mode</strong> is there too. {{ EVIL_MODE }}</p>
      <p>
        The <RouterLink to="/daily">daily word</RouterLink> is the same for everyone, once a day.
      </p>
      <p>
        <RouterLink to="/lists">Share your own words</RouterLink> with a friend or a whole class.
      </p>
      <p>
        For a gentler picture, choose the snowman in
        <RouterLink to="/settings">Settings</RouterLink>.
      </p>
    </section>
    <section class="stack">
      <h2>For programmers</h2>
      <p>
        Everything here goes through a GraphQL API. Open <a href="/graphiql">GraphiQL</a> in another
        window, send a guess, and watch your board move.
      </p>
      <p class="soft small">
        Licences of the <a href="/licenses.txt">bundled code</a> and the
        <a href="/font-license.txt">typeface</a>.
      </p>
    </section>
  </div>
</template>

<style scoped>
ol {
  padding-left: 1.5rem;
}

li::marker {
  font-weight: 650;
  color: var(--accent);
}
</style>
