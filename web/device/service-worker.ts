import { clientsClaim } from 'workbox-core'
import { addRoute, precache, type PrecacheEntry, PrecacheFallbackPlugin } from 'workbox-precaching'
import { NavigationRoute, registerRoute } from 'workbox-routing'
import { NetworkOnly } from 'workbox-strategies'
import type { StoredFiles } from './stored-files.js'

// The build fills in both lists.
declare const STORED: StoredFiles
declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> }

const PATIENCE_SECONDS = 4

/** The server's own addresses, and files such as the licences. */
const NOT_THE_GAME = [/^\/(graphi?ql|healthz|assets)\b/, /^\/[^/?]+\.\w+(\?|$)/]

// The language is in this script's address, so a switch installs it afresh, all or nothing.
const language = new URLSearchParams(location.search).get('language') ?? ''
const { common, byLanguage } = STORED
const assets = [...common, ...(byLanguage[language] ?? [])]
precache([...self.__WB_MANIFEST, ...assets.map((url) => ({ url, revision: null }))])

/** A proxy answers with an error page of its own while the server is away. */
const failOnServerError = ({ response }: { response: Response }): Promise<Response> =>
  response.status < 500 ? Promise.resolve(response) : Promise.reject(new Error(response.statusText))

// The network comes first, so that any load gets the server's own release.
const pages = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    { fetchDidSucceed: failOnServerError },
    new PrecacheFallbackPlugin({ fallbackURL: 'index.html' }),
  ],
})
registerRoute(new NavigationRoute(pages, { denylist: NOT_THE_GAME }))
addRoute()

// Open tabs are not reloaded. One that then misses a file of its release loads the new one.
void self.skipWaiting()
clientsClaim()
