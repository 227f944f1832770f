import { createInterface } from 'node:readline'
import { isRefusal } from '../server/api.js'
import { pictureOf, transcriptOf } from '../view/scene.js'
import { textWidth } from '../view/screen.js'
import type { Session } from './session.js'

const HELP = 'Type a letter, the word, /clue, /letter or /giveup, one a line.'

async function move(session: Session, line: string): Promise<void> {
  try {
    if (line === '/clue') await session.takeHint('CLUE')
    else if (line === '/letter') await session.takeHint('LETTER')
    else if (line === '/giveup') await session.giveUp()
    // The server ignores punctuation, so a mistyped command would cost an attempt.
    else if (line.startsWith('/')) session.notice = HELP
    else await session.guess(line)
  } catch (error) {
    if (!isRefusal(error, 'INVALID_GUESS', 'HINT_UNAVAILABLE')) throw error
    session.notice = error.message
  }
}

function printNotice(session: Session): void {
  if (session.notice !== undefined) console.error(session.notice)
  session.notice = undefined
}

async function playLines(session: Session): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === '') continue
    const before = session.game
    await move(session, line.trim())
    if (session.game !== before) console.log(transcriptOf(session.game, before))
    printNotice(session)
    if (session.isOver && session.game.climb?.isOver === false) {
      await session.next()
      console.log(transcriptOf(session.game))
    }
    if (session.isOver) break
  }
  // A writer that keeps the pipe open would keep the process waiting.
  process.stdin.destroy()
}

/** One game or one climb, to its end or to the end of the input. */
export async function playByLine(session: Session, showsPicture: boolean): Promise<void> {
  printNotice(session)
  console.log(`Watch: ${session.watchLink}`)
  console.log(transcriptOf(session.game))
  if (!session.isOver) {
    if (process.stdin.isTTY) console.error(HELP)
    await playLines(session)
  }
  if (showsPicture) console.log(['', ...pictureOf(session.game, textWidth())].join('\n'))
}
