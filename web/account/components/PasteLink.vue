<!-- An installed app has no address bar, and links open in the browser beside it. -->
<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import { usePage } from '../../ui/page.js'
import { useTask } from '../../ui/useTask.js'

const { goTo } = usePage()
const { outcome, run } = useTask()
const pasted = ref('')

const open = (): Promise<void> =>
  run(async () => {
    const hash = /\/sign-in(#[\w-]+)/.exec(pasted.value)?.[1]
    if (!hash) return () => t('account.paste.notALink')
    pasted.value = ''
    await goTo({ path: '/sign-in', hash })
    return undefined
  })
</script>

<template>
  <form class="row" @submit.prevent="open">
    <label class="field">
      {{ t('account.paste.label') }}
      <input
        v-model="pasted"
        class="input"
        inputmode="url"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        required
      />
    </label>
    <button class="button">{{ t('account.signIn.title') }}</button>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
  </form>
</template>

<style scoped>
form {
  align-items: end;
}

.field {
  flex: 1 1 12rem;
}

.note {
  flex: 100%;
}
</style>
