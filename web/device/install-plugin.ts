import type { PluginOption } from 'vite'
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa'
import { type StoredFiles, storedFilesOf } from './stored-files.js'

const PAPER = '#fcf7eb'

/** The server adds the name and the description, in the player's language. */
const manifest: Partial<ManifestOptions> = {
  id: '/',
  theme_color: PAPER,
  background_color: PAPER,
  icons: [
    { src: '/icons/192.png', sizes: '192x192', type: 'image/png' },
    { src: '/icons/512.png', sizes: '512x512', type: 'image/png' },
    { src: '/icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
}

/** Builds the manifest, and then the service worker, which is told what this build holds. */
export function installable(): PluginOption {
  let stored: StoredFiles
  return [
    {
      name: 'find-stored-files',
      writeBundle: (_, bundle) => void (stored = storedFilesOf(bundle)),
    },
    VitePWA({
      manifest,
      // Or a proxy that asks for a password would refuse the manifest.
      useCredentials: true,
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'device',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['index.html', 'favicon.svg', '*.js'],
      },
      integration: {
        configureCustomSWViteBuild(config) {
          config.logLevel = 'warn'
          config.define = { ...config.define, STORED: stored }
          config.build = { ...config.build, license: { fileName: 'service-worker-licenses.txt' } }
        },
      },
    }),
  ]
}
