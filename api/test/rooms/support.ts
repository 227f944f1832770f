// A room played through its rules alone, with time and chance under the test's control.
import { apply } from '../../rules/room/apply.js'
import { defaultOptions } from '../../rules/room/options.js'
import { memberIdOf, newRoom, stepEndsAt, type Room } from '../../rules/room/room.js'
import { viewOwn, viewRoom } from '../../rules/room/view.js'

/** Each member's player is called as they are, so the host plays if a member is called "host". */
export class Table {
  room: Room
  now = 0
  readonly #source
  #draws = 0

  constructor(options: object, names: string[], words = ['banana'], language = 'en') {
    const list = { name: 'List', language, defaultAttempts: 6, size: words.length }
    this.#source = { list, pool: words.map((word) => ({ word, entry: { word } })) }
    const setup = { id: 'room', code: '12345678', hostId: 'host', list }
    this.room = newRoom({ ...setup, options: { ...defaultOptions('list'), ...options } }, this.now)
    for (const name of names) this.join(name)
  }

  get view() {
    return viewRoom(this.room)
  }

  get turn() {
    return this.view.round.guesser?.name
  }

  /** One field of every member. */
  each(field: string) {
    return this.view.members.map((member) => member[field])
  }

  own(name: string) {
    return viewOwn(this.room, name).members[0]
  }

  send(command) {
    const random = (bound: number) => this.#draws++ % bound
    const { room, outcome } = apply(this.room, command, this.now, random)
    this.room = room
    return outcome
  }

  join(name: string, playerId = name) {
    this.send({ kind: 'JOIN', playerId, name })
  }

  leave(name: string) {
    this.send({ kind: 'REMOVE_MEMBER', ...this.#as(name) })
  }

  remove(name: string, playerId = 'host') {
    this.send({ kind: 'REMOVE_MEMBER', ...this.#as(name), playerId })
  }

  guess(name: string, text: string, roundId = this.room.round?.id ?? 'none', step?: number) {
    return this.send({ kind: 'GUESS', ...this.#as(name), roundId, text, step })
  }

  /** Each line is "name: text", and the name is also the sender's id. */
  chat(lines: string[], given = {}) {
    const messages = lines.map((line) => {
      const [name, text] = line.split(': ')
      return { senderId: name, name, text }
    })
    const roundId = this.room.round?.id ?? 'none'
    this.send({ kind: 'CHAT', playerId: 'host', roundId, messages, ...given })
  }

  pause(isPaused = true, playerId = 'host') {
    this.send({ kind: 'PAUSE', playerId, isPaused })
  }

  /** Lets a minute go by first. */
  hurry(name: string, patience = 60_000) {
    this.now += patience
    this.send({ kind: 'HURRY', ...this.#as(name), step: this.room.step })
  }

  set(name: string, word: string) {
    this.send({
      kind: 'SET_WORD',
      ...this.#as(name),
      roundId: this.room.round?.id ?? 'none',
      word: { word },
    })
  }

  advance(to = null, step = this.room.step, playerId = 'host') {
    this.send({ kind: 'ADVANCE', playerId, step, to, source: this.#source })
    return this
  }

  update(changes: object) {
    const { options, list } = this.room
    this.send({ kind: 'UPDATE', playerId: 'host', options: { ...options, ...changes }, list })
  }

  /** Lets this many deadlines pass. */
  wait(count = 1) {
    for (let passed = 0; passed < count; passed++) {
      if (this.room.deadline === null) throw new Error('There is no deadline')
      this.now = stepEndsAt(this.room)
      this.send({ kind: 'DEADLINE', deadline: this.now })
    }
  }

  #as(name: string) {
    const member = this.room.members.find((each) => each.name === name)
    return { playerId: member?.playerId, memberId: member ? memberIdOf(this.room, member) : 'gone' }
  }
}
