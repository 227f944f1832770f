// Changes as the payloads of notifications: "pieces still to come:piece:checksum".
import { crc32 } from 'node:zlib'
import type { Change } from '../database.js'

// A payload must stay under 8,000 bytes. The pieces of one transaction arrive together, in order.
const PIECE = /.{1,7900}/g

/** Any program on the database can notify any channel. The checksum tells its messages from ours. */
function payloadOf(remaining: number, piece: string): string {
  const text = `${remaining}:${piece}`
  return `${text}:${crc32(text)}`
}

export function payloadsOf(changes: readonly Change[]): string[] {
  const pieces = Buffer.from(JSON.stringify(changes)).toString('base64').match(PIECE) ?? []
  return pieces.map((piece, index) => payloadOf(pieces.length - 1 - index, piece))
}

/** Joins the pieces that one connection receives. */
export class PayloadReader {
  #unfinished: { sender: number; remaining: number; text: string } | undefined

  /** Gives the changes that this payload completes. Throws if it cannot be read. */
  read(payload: string, sender: number): Change[] {
    const before = this.#unfinished
    this.#unfinished = undefined
    const [count, piece = ''] = payload.split(':')
    const remaining = Number(count)
    if (payload !== payloadOf(remaining, piece)) throw new Error('The checksum is wrong')

    const continues = before?.sender === sender && before.remaining === remaining + 1
    const text = continues ? before.text + piece : piece
    if (remaining === 0) return JSON.parse(Buffer.from(text, 'base64').toString()) as Change[]
    this.#unfinished = { sender, remaining, text }
    return []
  }
}
