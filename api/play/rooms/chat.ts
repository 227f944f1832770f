import { hash } from 'node:crypto'
import { LIMITS } from '../../rules/limits.js'
import * as rules from '../../rules/room/chat.js'
import type { Chatter } from '../../rules/room/room.js'
import type { RoomView } from '../../rules/room/view.js'
import { refuseUnlessCreator } from '../../rules/room/hosts.js'
import type { Caller } from '../players.js'
import type { Services } from '../services.js'
import { change } from './queue.js'
import { findOpenRoom, unknownRoom } from './reading.js'

const ID_LENGTH = 12

/** A chatter would never see a refusal, so a bad name is tidied. The id is hashed to keep it private. */
function tidy(roomId: string, { senderId, name, text }: rules.ChatMessage): rules.ChatMessage {
  const printable = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '').trim()
  return {
    senderId: hash('sha256', `${roomId} ${senderId}`, 'base64url').slice(0, ID_LENGTH),
    name: [...printable].slice(0, LIMITS.playerNameLength).join(''),
    text,
  }
}

/** `allow` is shown the names that the room would newly store, and may refuse. */
export async function relayChat(
  services: Services,
  { playerId }: Caller,
  { roomId, ...sent }: rules.Relayed & { roomId: string },
  allow: (newcomers: Chatter[]) => Promise<void>,
): Promise<RoomView> {
  const seen = await findOpenRoom(services, roomId)
  if (!seen) throw unknownRoom()
  refuseUnlessCreator(seen, playerId)
  const relayed = { ...sent, messages: sent.messages.map((each) => tidy(roomId, each)) }
  const names = new Map(seen.chat.chatters.map(({ id, name }) => [id, name]))
  const { chatters } = rules.relayChat(seen, relayed).chat
  await allow(chatters.filter(({ id, name }) => names.get(id) !== name))
  return change(services, roomId, { kind: 'CHAT', playerId, ...relayed })
}
