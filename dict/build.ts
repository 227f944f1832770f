// Turns each language's folder into the files that the server loads.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { languageOf } from '../api/rules/language.js'
import { toEntry, type BuiltList, type BuiltPart } from '../api/words/built-in.js'
import { summarise } from '../api/words/word-list.js'
import { languageCodes } from './lib/data.js'
import { readDictionary, type Part } from './lib/dictionary.js'
import { notices } from './lib/english/notices.js'

const OUTPUT = new URL('../dist/dict/', import.meta.url)

function write(file: string, text: string): void {
  const path = new URL(file, OUTPUT)
  mkdirSync(new URL('.', path), { recursive: true })
  writeFileSync(path, text)
}

function build(language: string): BuiltList {
  function writePart(folder: string, { entries, tiers }: Part): BuiltPart {
    write(`${folder}/words.json`, JSON.stringify(entries))
    write(`${folder}/familiarity.json`, JSON.stringify(tiers))
    return { folder, ...summarise(entries.map(toEntry), languageOf(language)) }
  }

  const { name, main, separate, obscenities } = readDictionary(language)
  write(`${language}/obscenities.json`, JSON.stringify(obscenities))
  return {
    language,
    name,
    main: writePart(language, main),
    separate: [...separate].map(([category, part]) => writePart(`${language}/${category}`, part)),
  }
}

rmSync(OUTPUT, { recursive: true, force: true })
write('index.json', JSON.stringify(languageCodes().map(build)))
write('NOTICES.txt', notices())
