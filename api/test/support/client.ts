import { request } from 'node:http'
import { json } from 'node:stream/consumers'

export const GAME = `id version status mode board message attemptsLeft maxAttempts word definition
  clue hintsTaken category difficulty date position guesses { text kind isHit }
  player { id name totalScore }`

/** Posts one operation, and gives the whole response. */
export async function post(url: string, query: string, variables?: object, headers: object = {}) {
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ query, variables }),
  })
  return { status: response.status, headers: response.headers, ...(await response.json()) }
}

/** The answer alone. In a crowd's test, `fetch` would take more of the processor than the server. */
function answerTo(url: string, body: object, token?: string) {
  const headers = {
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
  }
  return new Promise((resolve, reject) => {
    request(`${url}/graphql`, { method: 'POST', headers }, (response) => resolve(json(response)))
      .on('error', reject)
      .end(JSON.stringify(body))
  })
}

/** Whether a `Client` failed because its server had gone. */
export const isCutOff = ({ code }) => ['ECONNREFUSED', 'ECONNRESET', 'EPIPE'].includes(code)

/** A program that uses the API. A refusal rejects, with its `code` and `message`. */
export class Client {
  url: string
  token: string | undefined

  constructor(url: string, token?: string) {
    this.url = url
    this.token = token
  }

  async ask(query: string, variables?: object) {
    const { data, errors } = await answerTo(this.url, { query, variables }, this.token)
    if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions)
    return data
  }

  /** Gives the new player's id. */
  async signUp(name?: string) {
    const { createPlayer } = await this.ask(
      'mutation ($name: String) { createPlayer(name: $name) { token player { id } } }',
      { name },
    )
    this.token = createPlayer.token
    return createPlayer.player.id
  }

  /** Gives the game, with the one that it ended as `endedGame`. */
  async start(options?: object) {
    const { startGame } = await this.ask(
      `mutation ($options: GameOptions) {
        startGame(options: $options) { token game { ${GAME} } endedGame { ${GAME} } }
      }`,
      { options },
    )
    this.token ??= startGame.token
    return { ...startGame.game, endedGame: startGame.endedGame }
  }

  async guess(text: string, gameId?: string) {
    const { guess } = await this.ask(
      `mutation ($text: String!, $gameId: ID) {
        guess(text: $text, gameId: $gameId) { outcome message game { ${GAME} } }
      }`,
      { text, gameId },
    )
    return guess
  }

  async giveUp(gameId?: string) {
    const query = `mutation ($gameId: ID) { giveUp(gameId: $gameId) { game { ${GAME} } } }`
    return (await this.ask(query, { gameId })).giveUp.game
  }

  async game(id: string) {
    return (await this.ask(`query ($id: ID!) { game(id: $id) { ${GAME} } }`, { id })).game
  }

  async me() {
    return (await this.ask('{ me { id name totalScore stats { wins losses } } }')).me
  }

  /** Gives the list's `id` and `resultsId`. */
  async share(text: string, name = 'Spelling') {
    const { shareList } = await this.ask(
      `mutation ($name: String!, $text: String!) {
        shareList(name: $name, text: $text) { sharedList { resultsId wordList { id } } }
      }`,
      { name, text },
    )
    return { id: shareList.sharedList.wordList.id, resultsId: shareList.sharedList.resultsId }
  }
}
