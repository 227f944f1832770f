import { diffArrays } from 'diff'
import { whatCountsIn } from './judging.js'

/** A typed character over the right one. Either is empty where the other has one too many. */
export interface Column {
  typed: string
  right: string
  isRight: boolean
}

/** Lines two spellings up, so that one letter left out does not make all the later ones wrong. */
export function compareSpellings(typed: string, right: string, language: string): Column[] {
  const plain = (character: string): string => whatCountsIn(character.toLocaleLowerCase(language))
  // Σ is the capital of both σ and ς.
  const comparator = (a: string, b: string): boolean =>
    plain(a) === plain(b) || (a === 'Σ' && b === 'ς')
  const typedLeft = [...whatCountsIn(typed.normalize()).trim()]
  const columns: Column[] = []
  let unanswered: Column[] = []

  for (const { value, added, removed } of diffArrays([...typedLeft], [...right], { comparator })) {
    if (!added) unanswered = []
    for (const character of value) {
      const counts = plain(character) !== ''
      const mistaken = added && counts ? unanswered.shift() : undefined
      if (mistaken) {
        mistaken.right = character
        continue
      }
      const column = {
        typed: added ? '' : (typedLeft.shift() ?? ''),
        right: removed ? '' : character,
        isRight: !counts || (!added && !removed),
      }
      columns.push(column)
      if (removed) unanswered.push(column)
    }
  }
  return columns
}
