import './styles/index.css'
import urql from '@urql/vue'
import { createApp } from 'vue'
import App from './App.vue'
import { client } from './graphql/client.js'
import { loadTexts } from './locales/load.js'
import { router } from './router.js'

const app = createApp(App).use(urql, client).use(router)
// Every page shows some part of the game.
await Promise.all([router.isReady(), loadTexts('common'), loadTexts('game')])
app.mount('#app')
