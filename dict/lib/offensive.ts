import { linesOf } from './data.js'

/** Slurs and obscenities in all their listed forms. */
export const offensiveWords = (): string[] =>
  [...new Set(linesOf('offensive.txt').flatMap((line) => line.split(' ')))].sort()
