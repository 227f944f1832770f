<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { ListRecordFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'

defineProps<{ guests: ListRecordFragment[] }>()
</script>

<template>
  <section class="stack">
    <h2>{{ t('account.stats.lists.heading') }}</h2>
    <p class="soft">{{ t('account.stats.lists.about') }}</p>
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{{ t('account.stats.lists.list') }}</th>
          <th scope="col">{{ t('account.name.heading') }}</th>
          <th scope="col">{{ t('account.history.statuses.WON') }}</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="{ id, name, wordList, standing } in guests" :key="id + wordList?.id">
          <tr v-if="wordList && standing">
            <th scope="row">
              <RouterLink :to="`/list/${wordList.id}`"
                ><bdi>{{ wordList.name }}</bdi></RouterLink
              >
            </th>
            <td>
              <bdi>{{ name }}</bdi>
            </td>
            <td class="score">
              {{ t('account.stats.lists.score', { wins: standing.wins, played: standing.played }) }}
            </td>
          </tr>
        </template>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.score {
  white-space: nowrap;
}
</style>
