import { RoomVisitDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import type { Own, Room, Scope } from '../room.js'

export interface Visit {
  room: Room
  own: Own
}

/** Reads a room and this device's place in it. Null if there is no such room. */
export function useVisitReader(roomId: string): (scope: Scope) => Promise<Visit | null> {
  const { query } = useApi()
  return async (scope) => {
    const { room, myRoom, server } = await query(RoomVisitDocument, { roomId, ...scope })
    if (!room || !myRoom) return null
    const { language, keys, digraphs, step, round } = room
    const { isHost, isCreator, wordListId, members } = myRoom
    const own = {
      ...{ isHost, isCreator, wordListId, language, keys, digraphs },
      audienceId: members.find(({ isAudience }) => isAudience)?.member.id,
      clockLead: Date.parse(server.now) - Date.now(),
      members: members.map(({ member }) => member),
      boards: Object.fromEntries(
        members.map(({ member, puzzle }) => [member.id, { roundId: round?.id, puzzle }]),
      ),
      votes: Object.fromEntries(
        members.map(({ member, vote, hasSolved }) => [member.id, { step, text: vote, hasSolved }]),
      ),
      wrongWordRounds: Object.fromEntries(
        members.map(({ member, wrongWords }) => [member.id, wrongWords[0] && round?.id]),
      ),
    }
    return { room, own }
  }
}
