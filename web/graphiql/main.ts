import 'graphiql/setup-workers/vite'
import 'graphiql/style.css'
import './page.css'
import { createTransport } from '@graphiql/toolkit'
import { GraphiQL } from 'graphiql'
import { createClient } from 'graphql-ws'
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'
import { ensureGame, withReadyTabs } from './ready-tabs.js'
import { TABS } from './tabs.js'

const RECONNECT_MS = 1000

const transport = createTransport({
  url: '/graphql',
  // Left to find out for itself, it sends an OPTIONS request that is not a CORS preflight.
  supportedMethods: ['POST'],
  enableIncrementalDelivery: false,
  subscriptionClient: createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    // By default it gives up at the first attempt that finds the server down.
    shouldRetry: () => true,
    retryAttempts: Infinity,
    retryWait: () => new Promise((resolve) => setTimeout(resolve, RECONNECT_MS)),
  }),
})

// A WebSocket carries the cookie that there was when it opened, so the player comes first.
await ensureGame(transport).catch(console.error)

const container = document.getElementById('graphiql')
if (container)
  createRoot(container).render(
    createElement(GraphiQL, { transport: withReadyTabs(transport), defaultTabs: TABS }),
  )
