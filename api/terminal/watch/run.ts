import { CommandError } from '../command-error.js'
import { isRefusal } from '../server/api.js'
import { follow, type Versioned } from '../server/follow.js'
import { canRedraw, Screen } from '../view/screen.js'
import { paint, paragraph } from '../view/text.js'
import { hidingDailyWord } from './cover.js'
import { findGames, findRoom, parseTarget, type Target } from './target.js'

export interface WatchOptions {
  readonly url: string
  readonly json?: true
  readonly plain?: true
  readonly reveal?: true
}

const LOST = 'The connection is lost. Reconnecting…'
const TICK_MS = 1000

/** Standard output carries the states alone, so that a program can read it. */
async function watchAsLines<State extends Versioned>(
  target: Target<State>,
  format: Target<State>['transcript'],
): Promise<void> {
  let before: State | undefined
  if (target.waiting) console.error(target.waiting)
  await follow<State>(target, {
    onState(state) {
      const text = format(state, before)
      if (text !== '') console.log(text)
      before = state
    },
    onLost: () => console.error(LOST),
    onBack: () => console.error('Connected again.'),
  })
}

async function watchOnScreen<State extends Versioned>(target: Target<State>): Promise<void> {
  let state: State | undefined
  let notice = target.waiting
  const view = (width: number): string[] =>
    state ? target.scene(state, width, notice) : paragraph(notice ?? '', width)
  const screen = new Screen((width) => [...view(width), '', `Ctrl-C ${paint('dim', 'quit')}`], view)
  // A room's clock counts down between events.
  const ticker = setInterval(screen.draw, TICK_MS)

  function show(latest?: State, news?: string): void {
    state = latest
    notice = news
    screen.draw()
  }

  await follow<State>(target, {
    onState: (latest) => show(latest),
    onLost: () => show(state, LOST),
    onBack: () => show(state, state ? undefined : target.waiting),
  }).finally(() => {
    clearInterval(ticker)
    screen.close()
  })
}

async function watch<State extends Versioned>(
  target: Target<State>,
  options: WatchOptions,
): Promise<void> {
  try {
    if (options.json) await watchAsLines(target, (state) => JSON.stringify(state))
    else if (options.plain || !canRedraw()) await watchAsLines(target, target.transcript)
    else await watchOnScreen(target)
  } catch (error) {
    if (!target.farewell || !isRefusal(error, 'NOT_FOUND')) throw error
    console.error(target.farewell)
  }
}

/** A link names its server, which only `--url` on the command line overrules. */
export async function runWatch(
  idOrLink: string,
  options: WatchOptions,
  isUrlGiven: boolean,
): Promise<void> {
  const { id, url: linked = options.url } = parseTarget(idOrLink)
  const url = isUrlGiven ? options.url : linked
  // An id does not say what it is the id of, so the server is asked.
  const games = await findGames(url, id)
  if (games) return watch(options.reveal ? games : hidingDailyWord(games), options)
  const room = await findRoom(url, id)
  if (room) return watch(room, options)
  throw new CommandError(`${url} has no game or player with the id "${id}", and no such room.`)
}
