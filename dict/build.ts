// Joins the files in dict/data with WordNet and SCOWL, and writes what the server loads.
import { mkdirSync, writeFileSync } from 'node:fs'
import { buildEntries } from './lib/entries.js'
import { notices } from './lib/notices.js'
import { offensiveWords } from './lib/offensive.js'
import { familiarity } from './lib/scowl.js'

const OUTPUT = new URL('../dist/dict/', import.meta.url)

const files = {
  'builtin.json': JSON.stringify(buildEntries()),
  'familiarity.json': JSON.stringify(familiarity),
  'offensive.json': JSON.stringify(offensiveWords()),
  'NOTICES.txt': notices(),
}

mkdirSync(OUTPUT, { recursive: true })
for (const [name, text] of Object.entries(files)) writeFileSync(new URL(name, OUTPUT), text)
