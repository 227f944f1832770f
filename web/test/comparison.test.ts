import t from 'tap'
import { compareSpellings } from '../practice/comparison.js'

/** A wrong column as [typed/right]. */
const marked = (typed: string, right: string, language = 'en') =>
  compareSpellings(typed, right, language)
    .map((column) => (column.isRight ? column.right : `[${column.typed}/${column.right}]`))
    .join('')

t.test('only the letters that are wrong are marked', async (t) => {
  t.equal(marked('seperate', 'separate'), 'sep[e/a]rate')
  t.equal(marked('necesary', 'necessary'), 'neces[/s]ary')
  t.equal(marked('untill', 'until'), 'until[l/]')
  t.equal(marked('fone', 'phone'), '[f/p][/h]one')
  t.equal(marked('ΛΟΓΟΣ', 'λόγος', 'el'), 'λ[Ο/ό]γος')
  t.equal(marked('L’e\u0301te', "l'été", 'fr'), "l'ét[e/é]")
  t.equal(marked('İSTANBOL', 'İstanbul', 'tr'), 'İstanb[O/u]l')
  t.equal(marked('strasse', 'Straße', 'de'), 'Stra[s/ß][s/]e')
})

t.test('what does not count in a spelling is not marked', async (t) => {
  t.equal(marked('it´s  a dogg.', "it's a dog"), "it's a dog[g/]")
  t.equal(marked('mr smyth–jones', 'Mr. Smith-Jones'), 'Mr. Sm[y/i]th-Jones')
  t.equal(marked('icecream', 'ice cream'), 'ice[/ ]cream')
})
