import type { Test } from 'tap'
import { loadLists } from '../../../api/cli/load-lists.js'
import { startApp } from '../../../api/test/support/app.js'
import { type Setup, writeLists } from '../../../api/test/support/command.js'

/** As `startServer`, at a tenth of the cost, for a test that needs no flag and never stops it. */
export async function startSite(t: Test, { lists = {} }: Pick<Setup, 'lists'> = {}) {
  const { catalogue } = await loadLists(writeLists(lists))
  const { url, client } = await startApp(t, { catalogue })
  return { url, port: new URL(url).port, client }
}

export type Site = Awaited<ReturnType<typeof startSite>>
