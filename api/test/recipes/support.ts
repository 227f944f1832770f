import { readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import tap from 'tap'
import { startServer } from '../support/command.js'
import { newFolder } from '../support/folder.js'

export const server = await startServer(tap, { lists: { 'words.txt': 'retain' } })

const recipes = readFileSync('docs/recipes.md', 'utf8').replaceAll(':3000', `:${server.port}`)
const folder = newFolder()
symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))

export function blocksUnder(heading: string) {
  const [section] = recipes.split(`## ${heading}\n`)[1].split('\n## ')
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code)
}

/** Saves the code under a heading, and gives its path. */
export function save(heading: string, name: string) {
  writeFileSync(join(folder, name), blocksUnder(heading)[0])
  return join(folder, name)
}

/** `startWatching` takes a player's id, and gives a way to wait for a board to show. */
export async function followsMoves(t, startWatching) {
  const player = server.client()
  const shows = await startWatching((await player.start()).player.id)
  await t.resolves(shows('------'))
  await player.guess('e')
  await t.resolves(shows('-e----'))
  await player.guess('retain')
  await t.resolves(shows('retain'))
}
