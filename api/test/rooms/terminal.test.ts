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
