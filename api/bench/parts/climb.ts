// Simulates climbs by the product's own rules. It needs no server, and its figures fit any machine.
import { createHash } from 'node:crypto'
import type { Random } from '../../rules/chance.js'
import * as rules from '../../rules/climb.js'
import { Catalogue } from '../../words/catalogue.js'
import { slopeOf } from '../../words/slopes.js'
import { atLeast, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { modelPlayers, type ModelPlayer } from '../tools/model-players.js'
import { median, percentile } from '../tools/timing.js'

/** The same numbers in every run, so that a change in the figures comes from the rules. */
function repeatableRandom(): Random {
  let draws = 0
  return (bound) => createHash('md5').update(String(draws++)).digest().readUInt32LE() % bound
}

function heightReached(deal: (wordsBelow: string[]) => rules.ClimbWord, play: ModelPlayer): number {
  const wordsBelow: string[] = []
  let attempts = rules.FULL_POOL
  while (wordsBelow.length < rules.HIGHEST_SUMMIT) {
    const { word, misses } = play(deal(wordsBelow), wordsBelow)
    if (misses >= attempts) break
    attempts = rules.attemptsAfterWin(attempts - misses)
    wordsBelow.push(word)
  }
  return wordsBelow.length
}

const spreadOf = (heights: number[]): string =>
  `${median(heights)} (${percentile(heights, 0.1)} to ${percentile(heights, 0.9)})`

export async function climb({ quick }: Settings): Promise<Row[]> {
  const catalogue = new Catalogue([])
  const rows: Row[] = []
  for (const list of catalogue.builtIn) {
    const random = repeatableRandom()
    const ranked = await list.ranked()
    const deal = (wordsBelow: string[]): rules.ClimbWord =>
      rules.nextWord(ranked, slopeOf(catalogue, list), { wordsBelow, met: [] }, random)
    const heightsOf = (player: ModelPlayer): number[] =>
      Array.from({ length: quick ? 3 : 501 }, () => heightReached(deal, player))

    const players = modelPlayers(list, random)
    const [casual, solver] = [heightsOf(players.casual), heightsOf(players.solver)]
    rows.push(
      {
        work: `the casual player's height on ${list.label.id}`,
        figure: spreadOf(casual),
        target: { text: '8 to 12', isMet: median(casual) >= 8 && median(casual) <= 12 },
      },
      {
        work: `the solver's height on ${list.label.id}`,
        figure: spreadOf(solver),
        target: atLeast(15, '', median(solver)),
      },
    )
  }
  return rows
}
