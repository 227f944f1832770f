import { createClient } from 'graphql-ws'
import type { Test } from 'tap'
import { WebSocket } from 'ws'
import type { Client } from './client.js'
import { socketUrl } from './subscribers.js'

const ANSWER = 'word isWon wrongLetters wrongWords'

const FOLLOW = `subscription ($resultsId: ID!) {
  resultsUpdated(resultsId: $resultsId) {
    wordList { name size }
    standings { playerId isRemoved name progress played wins misses hints }
    boards { status }
    tallies { word played wins misses }
    spellings: tallies { spelling }
    newAnswers { ${ANSWER} }
  }
}`

const ANSWERS = `query ($resultsId: ID!, $playerId: ID, $word: String, $after: String) {
  answers(resultsId: $resultsId, playerId: $playerId, word: $word, after: $after) {
    nodes { ${ANSWER} } pageInfo { hasNextPage endCursor }
  }
}`

/** Starts or resumes a word of a list, and makes these guesses. */
export async function play(player: Client, wordListId: string, guesses: string[]) {
  await player.start({ wordListId })
  for (const text of guesses) await player.guess(text)
}

/** Of every page. Undefined if there is no such list. */
export async function readAnswers(client: Client, variables: object) {
  const { answers } = await client.ask(ANSWERS, variables)
  if (!answers?.pageInfo.hasNextPage) return answers?.nodes
  const after = answers.pageInfo.endCursor
  return [...answers.nodes, ...(await readAnswers(client, { ...variables, after }))]
}

/** Resolves at the first update. `now` is what all of them add up to. */
export async function followResults(t: Test, url: string, resultsId: string) {
  const socket = createClient({ url: socketUrl(url), webSocketImpl: WebSocket, retryAttempts: 0 })
  t.teardown(() => Promise.resolve(socket.dispose()).catch(() => undefined))
  const updates = []
  await new Promise((resolve, reject) =>
    socket.subscribe(
      { query: FOLLOW, variables: { resultsId } },
      {
        next: ({ data, errors }) =>
          data ? resolve(updates.push(data.resultsUpdated)) : reject(new Error(errors[0].message)),
        error: reject,
        complete: () => undefined,
      },
    ),
  )

  function latest(field: string, key: string) {
    const since = updates.slice(updates.findLastIndex(({ wordList }) => wordList))
    const states = since.flatMap((update) => update[field])
    return [...new Map(states.map((state) => [state[key], state])).values()]
  }

  const now = () => ({
    standings: latest('standings', 'playerId')
      .filter(({ isRemoved }) => !isRemoved)
      .map(({ name, progress, played, wins, misses, hints }) => {
        return { name, progress, played, wins, misses, hints }
      }),
    tallies: latest('tallies', 'word').sort((a, b) => a.word.localeCompare(b.word)),
  })
  return { updates, now, names: () => now().standings.map(({ name }) => name) }
}
