import { testWholePath } from './whole-path.js'

await testWholePath('aged-chromium', { isWholeOverHttps: true })
