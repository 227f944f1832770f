<!-- An installed app has no address bar, and links open in the browser beside it. -->
<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import FieldForm from '../../ui/FieldForm.vue'
import { usePage } from '../../ui/page.js'

const { goTo } = usePage()

async function open(pasted: string): Promise<Wording | undefined> {
  const hash = /\/sign-in(#[\w-]+)/.exec(pasted)?.[1]
  if (!hash) return () => t('account.paste.notALink')
  await goTo({ path: '/sign-in', hash })
  return undefined
}
</script>

<template>
  <FieldForm
    :label="t('account.paste.label')"
    :action="t('account.signIn.title')"
    :send="open"
    inputmode="url"
    autocapitalize="off"
    spellcheck="false"
  />
</template>
