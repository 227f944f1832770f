import type { Client } from './client.js'

const PUZZLE = `status board attemptsLeft maxAttempts clue
  slots { index character isRevealed } guesses { text kind isHit }`

/** Every field of a room. */
export const ROOM = `id code version step phase style membersSetWords rounds maxAttempts stepSeconds
  isLocked picture listName category difficulty language deadline memberCount
  keepsHost isPaused isDeserted hurryAt standIn { name }
  hasChat chatterCount chatLeaders { id name score roundScore rank tieCount }
  keys { letter variants spelledOut } leaders(first: 3) { name }
  members { id name score roundScore wins sitsOut rank isAway hasVoted status revealedCount attemptsLeft place }
  round {
    id number word spelling definition guesserCount votedCount setter { id name } guesser { id name }
    puzzle { ${PUZZLE} } votes { letter count }
    moves { guess { text } member { name } chatter { name } voteCount points }
  }`

export const WATCH_ROOM = `subscription ($roomId: ID!) { roomUpdated(roomId: $roomId) { ${ROOM} } }`

const TYPES = {
  ...{ roomId: 'ID!', memberId: 'ID!', roundId: 'ID!', name: 'String!', text: 'String!' },
  ...{
    clue: 'String',
    messages: '[ChatMessage!]!',
    step: 'Int!',
    isPaused: 'Boolean!',
    to: 'RoomPhase',
    options: 'RoomOptions!',
  },
}

/** Runs a room's mutation, and keeps the token if it made a player. */
export async function mutate(client: Client, field: string, given: object, more = '') {
  const names = Object.keys(given)
  const data = await client.ask(
    `mutation (${names.map((name) => `$${name}: ${TYPES[name]}`)}) {
      ${field}(${names.map((name) => `${name}: $${name}`)}) { room { ${ROOM} } ${more} }
    }`,
    given,
  )
  client.token ??= data[field].token
  return data[field]
}

/** A new room, with what its host and members can do. */
export async function openRoom(host: Client, options: object = {}) {
  const { room: created } = await mutate(host, 'createRoom', { options }, 'token')
  const roomId = created.id
  const read = async (client = host) =>
    (await client.ask(`query ($roomId: ID!) { room(id: $roomId) { ${ROOM} } }`, { roomId })).room

  async function join(client: Client, name: string) {
    const { member } = await mutate(client, 'joinRoom', { roomId, name }, 'token member { id }')
    async function move(field: string, given: object, more?: string) {
      const roundId = given.roundId ?? (await read(client)).round.id
      return mutate(client, field, { memberId: member.id, ...given, roundId }, more)
    }
    return {
      id: member.id,
      client,
      guess: (text: string, roundId?: string) =>
        move('guessInRoom', { text, roundId }, `outcome puzzle { ${PUZZLE} }`),
      set: async (text: string, clue?: string) => (await move('setRoomWord', { text, clue })).room,
      remove: async (by = client) =>
        (await mutate(by, 'removeMember', { memberId: member.id })).room,
    }
  }

  return {
    id: roomId,
    created,
    host,
    read,
    join,
    async advance(to?: string, by = host) {
      const { step } = await read()
      return (await mutate(by, 'advanceRoom', { roomId, step, to })).room
    },
    update: async (options: object, by = host) =>
      (await mutate(by, 'updateRoom', { roomId, options })).room,
    close: (by = host) =>
      by.ask('mutation ($roomId: ID!) { closeRoom(roomId: $roomId) { deletedId } }', { roomId }),
    async mine(client: Client) {
      const query = `query ($roomId: ID!) { myRoom(id: $roomId) {
        isHost wordListId members { member { name } vote puzzle { ${PUZZLE} } }
      } }`
      return (await client.ask(query, { roomId })).myRoom
    },
  }
}

export const scoresIn = (room) => room.members.map(({ score }) => score)
