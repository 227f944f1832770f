import type { SceneFragment as Game } from '../generated/operations.js'
import { follow } from '../server/follow.js'
import { sceneOf } from '../view/scene.js'
import { canRedraw, Screen } from '../view/screen.js'
import { paint, paragraph } from '../view/text.js'
import { transcriptOf } from '../view/transcript.js'
import { findTarget, parseTarget, type Target } from './target.js'

export interface WatchOptions {
  readonly url: string
  readonly json?: true
  readonly plain?: true
}

const LOST = 'The connection is lost. Reconnecting…'
const NO_GAME = 'No game yet. It will show here as soon as one starts.'

/** Standard output carries the games alone, so that a program can read it. */
async function watchAsLines(
  { url, subject, hasGame }: Target,
  format: (game: Game, before?: Game) => string,
): Promise<void> {
  let before: Game | undefined
  if (!hasGame) console.error(NO_GAME)
  await follow(url, subject, {
    onGame(game) {
      console.log(format(game, before))
      before = game
    },
    onLost: () => console.error(LOST),
    onBack: () => console.error('Connected again.'),
  })
}

async function watchOnScreen({ url, subject, hasGame }: Target): Promise<void> {
  let game: Game | undefined
  let notice = hasGame ? undefined : NO_GAME
  const view = (width: number): string[] =>
    game ? sceneOf(game, width, notice) : paragraph(notice ?? '', width)
  const screen = new Screen((width) => [...view(width), '', `Ctrl-C ${paint('dim', 'quit')}`], view)

  function show(latest?: Game, news?: string): void {
    game = latest
    notice = news
    screen.draw()
  }

  await follow(url, subject, {
    onGame: (latest) => show(latest),
    onLost: () => show(game, LOST),
    onBack: () => show(game, game ? undefined : NO_GAME),
  }).finally(screen.close)
}

/** A link names its server, which only `--url` on the command line overrules. */
export async function runWatch(
  idOrLink: string,
  options: WatchOptions,
  isUrlGiven: boolean,
): Promise<void> {
  const { id, url = options.url } = parseTarget(idOrLink)
  const target = await findTarget(isUrlGiven ? options.url : url, id)
  if (options.json) await watchAsLines(target, (game) => JSON.stringify(game))
  else if (options.plain || !canRedraw()) await watchAsLines(target, transcriptOf)
  else await watchOnScreen(target)
}
