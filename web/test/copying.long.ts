import t from 'tap'
import { launchBrowser, OTHER_HOST } from './support/browser.js'
import { button, paste } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)

async function openInvitation(t) {
  const author = server.client()
  await author.signUp()
  const { id, resultsId } = await author.share('ant')
  await author.start({ wordListId: id })
  const page = await visit(t, `http://${OTHER_HOST}:${server.port}/results/${resultsId}`)
  await button(page, /^Invite/).click()
  return { page, id, copy: page.getByRole('dialog').getByRole('button', { name: 'Copy' }).first() }
}

await t.test('over plain HTTP, Copy works inside a dialog', async (t) => {
  const { page, id, copy } = await openInvitation(t)
  await copy.click()
  await page.keyboard.press('Escape')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  t.match(await paste(page), `/list/${id}`)
})

await t.test('a browser that refuses to copy is not said to have copied', async (t) => {
  const { page, copy } = await openInvitation(t)
  await page.evaluate('document.execCommand = () => false')
  await copy.click()
  await t.resolves(page.getByText('Not copied').first().waitFor({ state: 'attached' }))
})
