import { testWholePath } from './whole-path.js'

await testWholePath('webkit')
