<script setup lang="ts">
import { computed } from 'vue'
import { useKeyOrder } from '../../game/keyboard.js'
import GamePicture from '../../game/picture/GamePicture.vue'
import type { PictureName } from '../../game/picture/picture.js'
import { t } from '../../locales/i18n.js'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import type { Theme } from '../../ui/useTheme.js'

const theme = defineModel<Theme>('theme', { required: true })
const picture = defineModel<PictureName>('picture', { required: true })

const themes = computed(() =>
  (['system', 'light', 'dark'] as const).map((value) => ({
    value,
    label: t(`account.look.themes.${value}`),
  })),
)
const pictures = computed(() =>
  (['gallows', 'snowman'] as const).map((value) => ({
    value,
    label: t(`account.look.pictures.${value}`),
  })),
)
const keyOrder = useKeyOrder()
const keyOrders = computed(() =>
  (['alphabet', 'keyboard'] as const).map((value) => ({
    value,
    label: t(`account.look.keyOrders.${value}`),
  })),
)
const SAMPLE = { status: 'IN_PROGRESS', attemptsLeft: 0, maxAttempts: 10 } as const
</script>

<template>
  <div class="look">
    <div class="stack">
      <ChoiceGroup v-model="theme" :legend="t('account.look.theme')" :options="themes" />
      <ChoiceGroup v-model="picture" :legend="t('account.look.picture')" :options="pictures" />
    </div>
    <GamePicture :name="picture" :game="SAMPLE" />
    <ChoiceGroup
      v-model="keyOrder"
      class="across"
      :legend="t('account.look.keys')"
      :options="keyOrders"
    />
  </div>
</template>

<style scoped>
.look {
  display: grid;
  grid-template-columns: 1fr min(10rem, 30%);
  align-items: end;
  gap: 0.75rem 4%;
}

.across {
  grid-column: 1 / -1;
}
</style>
