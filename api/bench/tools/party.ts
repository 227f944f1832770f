// Browsers in a room, which send the web client's own documents.
import * as web from '../../../web/graphql/generated/operations.js'
import { LEADERS, scopeFor } from '../../../web/rooms/room.js'
import { Client, type Subscription } from './client.js'
import { gather } from './timing.js'

type Updates = Subscription<web.RoomUpdatedSubscription>

export interface Phone {
  readonly client: Client
  readonly memberId: string
  readonly updates: Updates
  guess(roundId: string, text: string): Promise<web.GuessInRoomMutation>
}

export interface Party {
  readonly host: Client
  readonly phones: readonly Phone[]
  /** The host's. */
  readonly screen: Updates
  /** Has the host move on until a word is in play, and gives the room as it then is. */
  inPlay(): Promise<web.RoomFragment>
}

/** Gives the time at which a device had the room past this step. */
export const passed = (updates: Updates, step: number): Promise<number> =>
  updates.until(({ roomUpdated }) => roomUpdated.step > step)

async function join(url: string, roomId: string, name: string, size: number): Promise<Phone> {
  const client = Client.browser(url)
  const memberId = (await client.ask(web.JoinRoomDocument, { roomId, name })).joinRoom.member.id
  const scope = scopeFor(size, { memberIds: [memberId], leaders: LEADERS.phone })
  return {
    client,
    memberId,
    updates: await client.subscribe(web.RoomUpdatedDocument, { roomId, ...scope }),
    guess: (roundId, text) => client.ask(web.GuessInRoomDocument, { memberId, roundId, text }),
  }
}

export async function startParty(
  url: string,
  size: number,
  options: web.CreateRoomMutationVariables['options'],
  host = Client.browser(url),
): Promise<Party> {
  const roomId = (await host.ask(web.CreateRoomDocument, { options })).createRoom.room.id
  const scope = { memberIds: [], leaders: LEADERS.everyone }
  const screen = await host.subscribe(web.RoomUpdatedDocument, { roomId, ...scope })
  const phones = await gather(size, (n) => join(url, roomId, `Player ${n + 1}`, size))

  async function inPlay(): Promise<web.RoomFragment> {
    const room = screen.data.roomUpdated
    if (room.phase === 'PLAYING') return room
    await host.ask(web.AdvanceRoomDocument, { roomId, step: room.step })
    await passed(screen, room.step)
    return inPlay()
  }
  return { host, phones, screen, inPlay }
}
