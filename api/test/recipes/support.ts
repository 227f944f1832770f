import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Test } from 'tap'
import { startServer } from '../support/command.js'
import { newFolder } from '../support/folder.js'

/** A server, and the manual's recipes with its port in them. */
export async function startRecipes(t: Test) {
  const server = await startServer(t, { lists: { 'words.txt': 'retain' } })

  const recipes = readFileSync('docs/recipes.md', 'utf8').replaceAll(':3000', `:${server.port}`)
  const folder = newFolder()
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))

  function blocksUnder(heading: string) {
    const [section] = recipes.split(`## ${heading}\n`)[1].split('\n## ')
    return [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code)
  }

  /** Saves the code under a heading, and gives its path. */
  function save(heading: string, name: string) {
    writeFileSync(join(folder, name), blocksUnder(heading)[0])
    return join(folder, name)
  }

  /** `startWatching` takes a player's id, and gives a way to wait for a board to show. */
  async function followsMoves(t, startWatching) {
    const player = server.client()
    const shows = await startWatching((await player.start()).player.id)
    await t.resolves(shows('------'))
    await player.guess('e')
    await t.resolves(shows('-e----'))
    await player.guess('retain')
    await t.resolves(shows('retain'))
  }

  return { server, blocksUnder, save, followsMoves }
}
