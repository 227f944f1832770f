import { linesOf } from '../data.js'
import { commonWords } from './scowl.js'

const SHORTEST_ROOT = 3
const PREFIXES = 'a un in im il ir dis mis non re en em be pre anti semi sub super inter'.split(' ')
const SUFFIXES = `s es ed ing er est or ar ly y ness ful less ish en ern ment ion ation ition al ial
  ic ical ous ious ive ative able ible ity ty ance ence ant ent ancy ency ist ism ize ify ate age
  ure ery ry ary ory th hood ship dom ward some let ling ess ian ee eer`.split(/\s+/)

const PARTICLES = ['up', 'in', 'on', 'by']

// Words in their own right, but sharing one makes no relatives of `capable` and `washable`.
const AFFIX_WORDS = new Set('able less ate ion ant pro con sub inter'.split(' '))

/** Each irregular form, with the first word of its family: `taught` leads to `teach`. */
const irregular = new Map(
  linesOf('en/relatives.txt').flatMap((line) => {
    const [head = '', ...forms] = line.split(' ')
    return forms.map((form) => [form, head] as const)
  }),
)

/** How a stem may be spelt without its suffix: bak-ing, runn-er, happi-ness. */
function spellingsOf(stem: string, suffix: string): string[] {
  const spellings = [stem, stem.replace(/i$/, 'y')]
  if (/^[aeiouy]/.test(suffix) && stem.length > 2)
    spellings.push(`${stem}e`, stem.replace(/(.)\1$/, '$1'))
  if (/^[aeiou]/.test(suffix) && stem.length > 4) spellings.push(`${stem}y`)
  if (suffix === 'ly') spellings.push(`${stem}le`)
  return spellings
}

function parentsOf(word: string): string[] {
  const unprefixed = PREFIXES.filter((prefix) => word.startsWith(prefix))
    .map((prefix) => word.slice(prefix.length))
    .filter((rest) => rest.length > SHORTEST_ROOT)
  const unsuffixed = SUFFIXES.filter((suffix) => word.endsWith(suffix)).flatMap((suffix) =>
    spellingsOf(word.slice(0, -suffix.length), suffix),
  )
  const regular = [...unprefixed, ...unsuffixed].filter(
    (root) => root.length >= SHORTEST_ROOT && commonWords.has(root),
  )
  const head = irregular.get(word)
  return head ? [head, ...regular] : regular
}

const canBeHalf = (part: string): boolean =>
  part.length >= SHORTEST_ROOT ? commonWords.has(part) : PARTICLES.includes(part)

/** The halves of every way to read the word as a compound: `tooth` and `brush`. */
function halvesOf(word: string): string[] {
  const halves: string[] = []
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)]
    if (canBeHalf(head) && canBeHalf(tail)) halves.push(head, tail)
  }
  return halves
}

const known = new Map<string, string[]>()

/** The word and all that it is built from: `unhappiness`, `unhappy`, `happiness`, `happy`. */
export function partsOf(word: string): string[] {
  let parts = known.get(word)
  if (!parts) {
    const found = new Set([word, ...halvesOf(word)])
    // A set's iterator also visits what is added on the way.
    for (const part of found) for (const parent of parentsOf(part)) found.add(parent)
    parts = [...found].filter((part) => part === word || !AFFIX_WORDS.has(part))
    known.set(word, parts)
  }
  return parts
}
