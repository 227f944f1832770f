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
})
