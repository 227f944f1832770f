import { linesOf } from './data.js'
import { commonWords } from './scowl.js'

const SHORTEST_ROOT = 3
const PREFIXES = 'a un in im il ir dis mis non re en em be pre anti semi sub super inter'.split(' ')
const SUFFIXES = `s es ed ing er est or ar ly y ness ful less ish en ern ment ion ation ition al ial
  ic ical ous ious ive ative able ible ity ty ance ence ant ent ancy ency ist ism ize ify ate age
  ure ery ry ary ory th hood ship dom ward some let ling ess ian ee eer`.split(/\s+/)

/** `able` is a word, but it makes no relatives of `capable` and `washable`. */
export const isAffix = (part: string): boolean =>
  ['able', 'less', 'ate', 'ion', 'ant', 'pro', 'con', 'sub', 'inter'].includes(part)

/** Each irregular form, with the first word of its family: `taught` leads to `teach`. */
const irregular = new Map(
  linesOf('relatives.txt').flatMap((line) => {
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

const known = new Map<string, Set<string>>()

/** The word and all that it is built from: `unhappiness`, `unhappy`, `happiness`, `happy`. */
export function rootsOf(word: string): ReadonlySet<string> {
  let roots = known.get(word)
  if (!roots) {
    roots = new Set([word])
    // A set's iterator also visits what is added on the way.
    for (const root of roots) for (const parent of parentsOf(root)) roots.add(parent)
    known.set(word, roots)
  }
  return roots
}

/** The halves of every way to read the word as a compound: `tooth` and `brush`. */
export function halvesOf(word: string): string[] {
  const halves: string[] = []
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const pair = [word.slice(0, cut), word.slice(cut)]
    const isWord = (half: string): boolean =>
      half.length >= SHORTEST_ROOT ? commonWords.has(half) : ['up', 'in', 'on', 'by'].includes(half)
    if (pair.every(isWord)) halves.push(...pair)
  }
  return halves.filter((half) => !isAffix(half))
}
