import { pathToFileURL } from 'node:url'
import t from 'tap'
import { launchBrowser } from '../../../web/test/support/browser.js'
import { startRecipes } from './support.js'

const visit = await launchBrowser()
const { followsMoves, save } = await startRecipes(t)

t.test('a stream overlay', (t) =>
  followsMoves(t, async (id) => {
    const page = await visit(t, `${pathToFileURL(save('A stream overlay', 'overlay.html'))}#${id}`)
    return (name) => page.getByRole('heading', { name, exact: true }).waitFor()
  }),
)
