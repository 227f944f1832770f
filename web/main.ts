import './styles/index.css'
import urql from '@urql/vue'
import { createApp } from 'vue'
import { leavingPupil } from './account/identity.js'
import App from './App.vue'
import { storeForOffline } from './device/offline.js'
import { deliverKeptMoves } from './game/kept-moves.js'
import { unsettledGames } from './game/sitting.js'
import { client } from './graphql/client.js'
import { loadTexts } from './locales/load.js'
import { router } from './router.js'

/** Comes before any page, which might otherwise create a second player. */
async function takeOverGuests(): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith('hangman.guests.'))
  if (keys.length > 0) await (await import('./account/old-guests.js')).adoptOldGuests(keys)
}

/** A handover that had no network comes before any page, which would show the pupil's work. */
async function finishHandover(): Promise<void> {
  const id = leavingPupil.value
  if (id !== null) await (await import('./classes/pupil/handover.js')).signOutPupil(id, false)
}

const app = createApp(App).use(urql, client).use(router)
// Every page shows some part of the game.
const loading = Promise.all([
  router.isReady(),
  loadTexts('common'),
  loadTexts('game'),
  finishHandover(),
  takeOverGuests().catch(() => undefined),
])
// Not a top-level await, which Safari gets wrong in a module that others import.
loading.then(
  () => {
    app.mount('#app')
    deliverKeptMoves(unsettledGames)
    if (import.meta.env.PROD) storeForOffline()
  },
  (error: unknown) => {
    console.error(error)
    document.getElementById('not-loaded')?.removeAttribute('hidden')
  },
)
