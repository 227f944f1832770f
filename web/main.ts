import './styles/index.css'
import urql from '@urql/vue'
import { createApp } from 'vue'
import App from './App.vue'
import { client } from './graphql/client.js'
import { router } from './router.js'

const app = createApp(App).use(urql, client).use(router)
await router.isReady()
app.mount('#app')
