import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { constants } from 'node:zlib'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin, type Rolldown } from 'vite'
import { compression, defineAlgorithm } from 'vite-plugin-compression2'
import { installable } from './device/install-plugin.js'
import { BUILD_TARGETS } from './device/oldest-browsers.js'
import { tooOldMessages } from './device/too-old-plugin.js'
import { catalogues } from './locales/plugin.js'

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

/** Vite serves a nested page only with a trailing slash. */
const graphiqlWithoutSlash: Plugin = {
  name: 'graphiql-without-slash',
  configureServer(server) {
    server.middlewares.use((request, _response, next) => {
      request.url = request.url?.replace(/^\/graphiql(?=$|\?)/, '/graphiql/')
      next()
    })
  },
}

/** `build.license` lists only packages that add JavaScript. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync(here('../node_modules/@fontsource-variable/playpen-sans/LICENSE'))
    this.emitFile({ type: 'asset', fileName: 'font-license.txt', source })
  },
}

// At its highest quality, Brotli spends twenty seconds of every build on GraphiQL.
const brotli = defineAlgorithm('brotli', { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } })

/** What the game page needs comes in a few files, not in one for each page that shares a part of it. */
const chunks: Rolldown.CodeSplittingGroup[] = [
  { name: 'common', test: /graphql-ws|preload-helper/, tags: ['$initial'], priority: 2 },
  {
    name: 'libraries',
    test: /node_modules.(@?vue|@urql)/,
    tags: ['$initial'],
    priority: 1,
  },
  {
    name: 'game',
    test: /[\\/]web[\\/]((game|graphql|locales|ui)[\\/]|router\.ts|App\.vue)(?!.*node_modules)/,
    tags: ['$initial'],
  },
]

export default defineConfig({
  plugins: [
    vue({ features: { optionsAPI: false } }),
    catalogues(here('locales')),
    graphiqlWithoutSlash,
    fontLicence,
    tooOldMessages,
    installable(),
    compression({ include: /^assets\/.*\.(js|json|css|svg|ttf)$/, algorithms: ['gzip', brotli] }),
  ],
  // Its `?worker` imports are Vite's own syntax, which the bundler of dependencies cannot read.
  optimizeDeps: { exclude: ['graphiql/setup-workers/vite'] },
  server: {
    // Not a plain prefix, which would also catch the source files in graphql/.
    proxy: {
      '^/graphql(/stream)?(\\?|$)': {
        target: `http://127.0.0.1:${process.env.PORT ?? 3000}`,
        ws: true,
      },
    },
  },
  build: {
    target: BUILD_TARGETS,
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The game page would carry the name of every script of every other page, over 1 KB.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_file, scripts, { hostId }) =>
        hostId.startsWith('assets/game-') ? [] : scripts,
    },
    // GraphiQL's editor is large. A test holds the game page to its own budget.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      // React's "use client" means nothing here, and would be warned of in every file.
      checks: { moduleLevelDirective: false, bundlerTimings: false },
      output: { codeSplitting: { groups: chunks } },
      input: { game: here('index.html'), graphiql: here('graphiql/index.html') },
    },
  },
})
