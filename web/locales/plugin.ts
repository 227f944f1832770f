import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { escapeUTF8 } from 'entities'
import type { HtmlTagDescriptor, Plugin } from 'vite'

/** The texts that the server needs, for links' cards and the manifest. They go in one file. */
const CARDS = 'cards'

/**
 * Serves each `LANGUAGE/FEATURE.json` as a file of its own. One hash names the folder of them all,
 * so the page needs no table of their names, however many languages there are.
 */
export function catalogues(root: string): Plugin {
  const read = (path: string): unknown => JSON.parse(readFileSync(join(root, path), 'utf8'))
  const languages = readdirSync(root).filter((name) => !name.includes('.'))
  const files = languages
    .flatMap((language) => readdirSync(join(root, language)).map((name) => `${language}/${name}`))
    .filter((path) => basename(path, '.json') !== CARDS)
    .map((path) => ({ path, source: JSON.stringify(read(path)) }))
  const hash = createHash('sha256').update(JSON.stringify(files)).digest('hex')
  const folder = `assets/texts-${hash.slice(0, 8)}`

  // Without scripts or texts nothing can choose a language, so the page says it in all of them.
  const inAllLanguages = (key: 'needsScript' | 'notLoaded'): HtmlTagDescriptor[] =>
    languages.map((lang) => {
      const common = read(`${lang}/common.json`) as Record<typeof key, string>
      return { tag: 'p', attrs: { lang }, children: escapeUTF8(common[key]) }
    })

  return {
    name: 'catalogues',
    config: (_, { command }) => ({
      define: {
        __LANGUAGES__: JSON.stringify(languages),
        __TEXTS_URL__: JSON.stringify(command === 'build' ? `/${folder}` : '/locales'),
      },
    }),
    generateBundle() {
      for (const { path, source } of files)
        this.emitFile({ type: 'asset', fileName: `${folder}/${path}`, source })
      const cards = Object.fromEntries(
        languages.map((lang) => [lang, read(`${lang}/${CARDS}.json`)]),
      )
      this.emitFile({ type: 'asset', fileName: `${CARDS}.json`, source: JSON.stringify(cards) })
    },
    handleHotUpdate({ file, server }) {
      if (/\/locales\/.*\.json$/.test(file)) server.ws.send({ type: 'full-reload' })
    },
    transformIndexHtml: () => [
      { tag: 'noscript', injectTo: 'body', children: inAllLanguages('needsScript') },
      {
        tag: 'div',
        attrs: { id: 'not-loaded', hidden: true },
        injectTo: 'body',
        children: inAllLanguages('notLoaded'),
      },
    ],
  }
}
