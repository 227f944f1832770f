<script setup lang="ts">
import { useKeyOrder } from '../../game/keyboard.js'
import GamePicture from '../../game/picture/GamePicture.vue'
import { useOwnPicture } from '../../game/picture/picture.js'
import { t } from '../../locales/i18n.js'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useTheme } from '../../ui/useTheme.js'

const { theme } = useTheme()
const picture = useOwnPicture()
const keyOrder = useKeyOrder()
const SAMPLE = { status: 'IN_PROGRESS', attemptsLeft: 0, maxAttempts: 10 } as const
</script>

<template>
  <div class="look">
    <div class="stack">
      <ChoiceGroup
        v-model="theme"
        :legend="t('account.look.theme')"
        :values="['system', 'light', 'dark'] as const"
        :label-of="(value) => t(`account.look.themes.${value}`)"
      />
      <ChoiceGroup
        v-model="picture"
        :legend="t('account.look.picture')"
        :values="['gallows', 'snowman'] as const"
        :label-of="(value) => t(`account.look.pictures.${value}`)"
      />
    </div>
    <GamePicture :name="picture" :game="SAMPLE" />
    <ChoiceGroup
      v-model="keyOrder"
      class="across"
      :legend="t('account.look.keys')"
      :values="['alphabet', 'keyboard'] as const"
      :label-of="(value) => t(`account.look.keyOrders.${value}`)"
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
