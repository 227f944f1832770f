<script setup lang="ts">
import { shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { messageOf } from '../graphql/errors.js'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import RoomProvider from './components/RoomProvider.vue'
import { useVisitReader, type Visit } from './composables/useVisit.js'
import { LEADERS } from './room.js'
import './rooms.css'
import OverlayView from './views/OverlayView.vue'
import PlayerView from './views/PlayerView.vue'
import ScreenView from './views/ScreenView.vue'

const { id, view = 'player' } = defineProps<{ id: string; view?: keyof typeof VIEWS }>()

const VIEWS = { player: PlayerView, screen: ScreenView, overlay: OverlayView }

const isPhone = view === 'player'
const loss = shallowRef<{ error: unknown }>()
const lose = (error?: unknown): void => void (loss.value = { error })
const visit = shallowRef<Visit>()

useVisitReader(id)({ memberIds: [], leaders: isPhone ? LEADERS.phone : LEADERS.everyone }).then(
  (found) => (found ? (visit.value = found) : lose()),
  lose,
)
</script>

<template>
  <RoomProvider v-if="visit && !loss" :visit :is-phone @lost="lose">
    <component :is="VIEWS[view]" />
  </RoomProvider>
  <!-- A stream is better off with nothing than with an error. -->
  <ErrorView
    v-else-if="loss && view !== 'overlay'"
    :title="loss.error ? t('rooms.room.unreachable') : t('rooms.room.gone')"
  >
    {{ loss.error ? messageOf(loss.error) : t('rooms.room.goneAdvice') }}
    <template #actions>
      <RouterLink class="button primary" to="/join">{{ t('rooms.start.haveCode') }}</RouterLink>
      <RouterLink class="button" to="/rooms">{{ t('rooms.join.host') }}</RouterLink>
    </template>
  </ErrorView>
</template>
