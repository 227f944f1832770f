import t from 'tap'
import { roomTranscriptOf } from '../../terminal/view/room.js'
import { Table } from './support.js'

t.test('a watcher is told why a room stands still, and of a word that is taken down', async (t) => {
  const table = new Table({ membersSetWords: true, rounds: 4 }, ['Ann', 'Bo']).advance()
  table.set('Ann', 'fig')
  function toldOf(change: () => void) {
    const before = table.view
    change()
    return roomTranscriptOf(table.view, before)
  }
  t.match(
    toldOf(() => table.pause()),
    'The host has paused the match.',
  )
  t.match(
    toldOf(() => table.pause(false)),
    "It is Bo's turn.",
  )
  t.match(
    toldOf(() => table.wait(2)),
    'Paused until someone is back.',
  )
  t.match(
    toldOf(() => table.remove('Ann')),
    'It was taken down.',
  )
})

t.test('a watcher is told who in the chat solved it, and who leads', async (t) => {
  const table = new Table({ style: 'VOTE', hasChat: true }, ['Mia']).advance()
  table.chat(['ann: banana'])
  const before = table.view
  const told = roomTranscriptOf(table.advance().view, before)
  t.match(told, 'ann played "banana": +9.')
  t.match(told, '1. ann: 9 (in the chat)\n2. Mia: 0')
})
