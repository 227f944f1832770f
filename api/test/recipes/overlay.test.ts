import { pathToFileURL } from 'node:url'
import t from 'tap'
import { launchBrowser } from '../../../web/test/support/browser.js'

const visit = await launchBrowser()
// After the browser, whose absence ends this file at once and would leave the server running.
const { followsMoves, save } = await import('./support.js')

t.test('a stream overlay', (t) =>
  followsMoves(t, async (id) => {
    const page = await visit(t, `${pathToFileURL(save('A stream overlay', 'overlay.html'))}#${id}`)
    return (name) => page.getByRole('heading', { name, exact: true }).waitFor()
  }),
)
