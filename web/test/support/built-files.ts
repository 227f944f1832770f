import { readdirSync, readFileSync } from 'node:fs'

const BUILT = new URL('../../../dist/web/', import.meta.url)

export const readBuilt = (path: string) => readFileSync(new URL(path, BUILT), 'utf8')

/** Every file but texts that the game's pages can lead to, found by following their names. */
export function gameAssets() {
  const all = readdirSync(new URL('assets', BUILT)).filter(
    (name) => !/\.(gz|br)$|^texts-/.test(name),
  )
  const reached = new Set(['index.html'])
  for (const path of reached) {
    const text = readBuilt(path)
    for (const name of all) if (text.includes(name)) reached.add(`assets/${name}`)
  }
  return [...reached].slice(1)
}
