import { on } from 'node:events'
import { emitKeypressEvents, type Key } from 'node:readline'
import { CommandError } from '../command-error.js'
import { GameUpdatedDocument, type SceneFragment as Game } from '../generated/operations.js'
import { follow } from '../server/follow.js'
import { sceneOf } from '../view/scene.js'
import { Screen } from '../view/screen.js'
import { paint } from '../view/text.js'
import { Controls } from './controls.js'
import type { Session } from './session.js'

type Keypress = [text: string | undefined, key: Key]

function keypresses(): AsyncIterable<Keypress> {
  const { stdin } = process
  emitKeypressEvents(stdin)
  stdin.setRawMode(true)
  // Ahead of the queue, so that it works while a move waits for the server.
  stdin.on('keypress', (...[, { ctrl, name }]: Keypress) => {
    if (ctrl && (name === 'c' || name === 'd')) process.exit(0)
  })
  stdin.once('end', () => process.exit(0))
  return on(stdin, 'keypress') as AsyncIterable<Keypress>
}

/** Game after game on the whole screen, until the player quits. */
export async function playByKey(session: Session): Promise<never> {
  const controls = new Controls(session)
  const keys = keypresses()
  const screen = new Screen(
    (width) => [
      ...sceneOf(session.game, width, session.notice),
      '',
      ...controls.view(width),
      '',
      paint('dim', session.watchLink),
    ],
    (width) => sceneOf(session.game, width, session.isOver ? '' : 'Run again to play on.'),
  )

  function tell(notice?: string): void {
    session.notice = notice
    screen.draw()
  }

  function tellFailure(error: unknown): void {
    if (!(error instanceof CommandError)) throw error
    tell(error.message)
  }

  // The same player may be making moves in a browser.
  const variables = { playerId: session.game.player.id }
  follow<Game>(
    { url: session.server.url, document: GameUpdatedDocument, variables },
    {
      onState(game) {
        session.accept(game)
        screen.draw()
      },
      onLost: () => tell('The connection is lost. Reconnecting…'),
      onBack: () => tell(),
    },
  ).catch(tellFailure)

  for await (const [text, key] of keys) {
    session.notice = undefined
    await controls.press(text, key).then(screen.draw, tellFailure)
    if (controls.hasQuit) break
  }
  process.exit(0)
}
