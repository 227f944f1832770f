import { readFileSync } from 'node:fs'
import type { Rolldown } from 'vite'

/** The built files that the service worker stores: what every visitor needs, and each language's own. */
export interface StoredFiles {
  common: string[]
  byLanguage: Record<string, string[]>
}

const TEXTS = /^assets\/texts-\w+\/(\w+)\/.*\.json$/
const FACE = /([\w-]+\.woff2)[^}]*?unicode-range:([^;]+)/g

/** The typeface's files that a browser would fetch to show this text. */
function fontsFor(text: string, assets: Rolldown.OutputAsset[]): string[] {
  const sheet = readFileSync(new URL('../styles/fonts.css', import.meta.url), 'utf8')
  return [...sheet.matchAll(FACE)].flatMap(([, name = '', ranges = '']) => {
    // From `U+41-5A, U+A0` to `\u{41}-\u{5A}\u{A0}`.
    const characters = ranges.replace(/(?:,?\s*U\+)?(\w+)/g, '\\u{$1}')
    if (!new RegExp(`[${characters}]`, 'u').test(text)) return []
    return assets.filter(({ names }) => names.includes(name)).map(({ fileName }) => fileName)
  })
}

/** Follows the imports from the game's page, which never lead to GraphiQL. */
function filesOfPages(chunks: Rolldown.OutputChunk[]): string[] {
  const reached = new Set(chunks.filter(({ isEntry, name }) => isEntry && name === 'game'))
  for (const { imports, dynamicImports } of reached)
    for (const chunk of chunks)
      if ([...imports, ...dynamicImports].includes(chunk.fileName)) reached.add(chunk)

  return [...reached].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
    ...(viteMetadata?.importedAssets ?? []),
  ])
}

export function storedFilesOf(bundle: Rolldown.OutputBundle): StoredFiles {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
  const assets = Object.values(bundle).filter((file) => file.type === 'asset')

  const byLanguage: Record<string, string[]> = {}
  for (const { fileName, source } of assets) {
    const language = TEXTS.exec(fileName)?.[1]
    if (language === undefined) continue
    const files = [fileName, ...fontsFor(String(source), assets)]
    byLanguage[language] = [...new Set([...(byLanguage[language] ?? []), ...files])]
  }
  const common = [...new Set(filesOfPages(chunks))].filter((name) => !name.endsWith('.woff2'))
  return { common, byLanguage }
}
