import t from 'tap'
import { Backlog } from '../rooms/chat/batches.js'
import { channelIn } from '../rooms/chat/channel.js'
import { readChat } from '../rooms/chat/twitch.js'
import { LEADERS, scopeFor } from '../rooms/room.js'

t.test('a channel is read from its name or its address', async (t) => {
  for (const typed of [
    ' Ann_1 ',
    '#ann_1',
    '@Ann_1',
    'twitch.tv/ann_1',
    'https://www.twitch.tv/popout/ann_1/chat?popout=',
  ])
    t.equal(channelIn(typed), 'ann_1', typed)
  for (const typed of ['ann plays', 'ann\r\nPART', 'https://example.com/ann', 'a'.repeat(26)])
    t.equal(channelIn(typed), null, typed)
})

t.test('waiting votes end with their step, and a ban does not', async (t) => {
  const backlog = new Backlog()
  for (let n = 0; n < 1500; n++) backlog.add(1, { senderId: `${n}`, name: 'Ann', text: 'a' })
  backlog.hide(1, '0')
  t.match(backlog.take(1), { length: 1000, 0: { senderId: '1' } })
  t.same(backlog.take(2), [{ senderId: '0', name: '', text: '' }])
})

t.test('a connection that falls silent is tested, and then replaced', async (t) => {
  const sockets = []
  class Socket {
    sent = []
    constructor() {
      sockets.push(this)
    }
    send = (line) => this.sent.push(line)
    close = () => this.sent.push('closed')
  }
  const { mock } = await import('node:test')
  t.intercept(globalThis, 'WebSocket', { value: Socket })
  const states = []
  const reading = new AbortController()
  mock.timers.enable({ apis: ['setTimeout'] })
  try {
    readChat('ann', { onState: (state) => states.push(state) }, reading.signal)
    sockets[0].onmessage({ data: ':tmi.twitch.tv ROOMSTATE #ann\r\n' })
    for (const ms of [30_000, 10_000, 1000]) mock.timers.tick(ms)
    reading.abort()
    mock.timers.tick(60_000)
  } finally {
    mock.timers.reset()
  }
  t.same(states, ['connected', 'lost'])
  t.same(
    sockets.map(({ sent }) => sent),
    [['PING :hangman', 'closed'], ['closed']],
  )
})

t.test('the phones of a class ask alike, and those of a crowd only for their own', async (t) => {
  const of = (id) => ({ memberIds: [id], leaders: LEADERS.phone })
  t.same(scopeFor(40, of('ann')), scopeFor(40, of('bo')))
  t.same(scopeFor(41, of('ann')), of('ann'))
})
