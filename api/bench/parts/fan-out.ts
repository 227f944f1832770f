import assert from 'node:assert/strict'
import { EventEmitter, once } from 'node:events'
import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot, GAME } from '../tools/bot.js'
import { Client, patiently } from '../tools/client.js'
import { startHangman, startPeer } from '../tools/server.js'
import { gather, median, medianRatio } from '../tools/timing.js'

const WATCH = `subscription ($playerId: ID) { gameUpdated(playerId: $playerId) { ${GAME} } }`

/** Sets off an event, and gives what one watcher got and how long the last one waited for it. */
type Audience = (send: () => Promise<unknown>) => Promise<{ event: string; ms: number }>

/** Each watcher has a socket of their own, and must be sent the bot's game as it then is. */
async function watch(url: string, bot: Bot, size: number): Promise<Audience> {
  const variables = { playerId: bot.game.player.id }
  const watchers = await gather(size, () => new Client(url).subscribe(WATCH, variables))

  // One counter, since a promise for each watcher would cost as much as the broadcast.
  const progress = new EventEmitter()
  let arrivals = 0
  for (const { socket } of watchers) {
    socket.on('message', () => {
      if (++arrivals % size === 0) progress.emit('reached')
    })
  }

  return async (send) => {
    const startedAt = performance.now()
    await Promise.all([once(progress, 'reached', patiently()), send()])
    const expected = Buffer.from(JSON.stringify(bot.game))
    for (const { event } of watchers)
      assert(event.includes(expected), 'A watcher has another state')
    const ms = Math.max(...watchers.map(({ arrivedAt }) => arrivedAt)) - startedAt
    return { event: String(watchers[0]?.event), ms }
  }
}

/** After each guess, the broadcast sends the very event that the guess brought. */
export async function fanOut(settings: Settings): Promise<Row[]> {
  const [size, warmUps, guesses] = settings.quick ? [20, 0, 3] : [1000, 30, 200]
  const bot = await new Bot((await startHangman(settings)).url).start()
  const broadcast = new Client((await startPeer('broadcast')).url)
  const onOurs = await watch(bot.client.url, bot, size)
  const onRaw = await watch(broadcast.url, bot, size)

  const ours: number[] = []
  const raw: number[] = []
  for (let n = -warmUps; n < guesses; n++) {
    if (!bot.isPlaying) await onOurs(() => bot.start())
    const { event, ms } = await onOurs(() => bot.move())
    const echo = await onRaw(() => broadcast.post({ query: event }))
    if (n < 0) continue
    ours.push(ms)
    raw.push(echo.ms)
  }

  const ratio = medianRatio(ours, raw)
  return [
    {
      work: `A stored guess to the last of ${format(size)} watchers, against a raw \`ws\` broadcast`,
      figure: `${format(median(ours), 1)} ms against ${format(median(raw), 1)}, ${format(ratio, 2)}×`,
      target: atMost(1.6, '×', ratio),
    },
  ]
}
