import t from 'tap'
import { languageOf } from '../../rules/language.js'
import { hasObscenity, isOffensive } from '../../words/obscenity.js'

const CASES = {
  en: { rude: ['fück', 'oh shit'], clean: ['scunthorpe', 'con', 'puta'] },
  es: { rude: ['coño', 'cabron', 'hijo de puta'], clean: ['cono', 'computadora', 'gato negro'] },
  sv: { rude: ['röv', 'kåt'], clean: ['rov', 'slut', 'spik'] },
  de: { rude: ['möse', 'scheisse'], clean: ['mose', 'kraut', 'marsch'] },
  pt: { rude: ['cú', 'porra'], clean: ['coco', 'negro'] },
  el: { rude: ['μαλάκας', 'μαλακας', 'malakas'], clean: ['μαλακά', 'μαλάκια', 'γάμος'] },
  fr: {
    rude: ['nègre', 'négro', 'fils-de-pute', "l'enculé", 'pique-nique de merde', 'nique'],
    clean: ['pique-nique', 'un cul-de-sac', 'en retard'],
  },
}

for (const [code, { rude, clean }] of Object.entries(CASES)) {
  const language = languageOf(code)
  t.test(`${language.name} entries and names`, async (t) => {
    for (const text of [...rude, ...clean]) {
      t.equal(isOffensive(text, language), rude.includes(text), text)
      t.equal(hasObscenity(text.toUpperCase(), language), rude.includes(text), `${text} as a name`)
    }
  })
}

t.test('English counts for a name in any language, but not for a word file', async (t) => {
  for (const language of ['es', 'pl', 'tr'].map(languageOf)) {
    t.ok(hasObscenity('BIG SHIT 99', language), language.name)
    t.notOk(isOffensive('shit', language), language.name)
  }
})
