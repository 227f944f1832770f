// A stand-in for Twitch's chat, written from https://dev.twitch.tv/docs/chat/irc/
import type { Page, WebSocketRoute } from 'playwright-core'

export class Twitch {
  /** All that the page has sent. */
  readonly heard: string[] = []
  joins = 0
  socket: WebSocketRoute
  readonly #channel: string

  constructor(channel: string) {
    this.#channel = channel
  }

  /** The route never connects to the server that it stands for. */
  serve = (page: Page) =>
    page.routeWebSocket(/twitch\.tv/, (socket) => {
      this.socket = socket
      socket.onMessage((line) => this.#answer(String(line)))
    })

  /** In one frame. */
  send(...lines: string[]) {
    this.socket.send(lines.map((line) => `${line}\r\n`).join(''))
  }

  /** Each line is "name: text". */
  say(...lines: string[]) {
    this.send(
      ...lines.map((line) => {
        const [name, text] = line.split(': ')
        const nick = name.toLowerCase()
        const tags = `badge-info=;badges=;color=#0D4200;display-name=${name};emotes=25:0-4;user-id=id-${nick}`
        return `@${tags} :${nick}!${nick}@${nick}.tmi.twitch.tv PRIVMSG #${this.#channel} :${text}`
      }),
    )
  }

  ban(nick: string) {
    this.send(
      `@room-id=1;target-user-id=id-${nick} :tmi.twitch.tv CLEARCHAT #${this.#channel} :${nick}`,
    )
  }

  #answer(line: string) {
    this.heard.push(line)
    const [command, argument] = line.split(' ')
    if (command === 'CAP') this.send(':tmi.twitch.tv CAP * ACK :twitch.tv/tags twitch.tv/commands')
    if (command === 'NICK')
      this.send(
        `:tmi.twitch.tv 001 ${argument} :Welcome, GLHF!`,
        `:tmi.twitch.tv 376 ${argument} :>`,
      )
    if (command !== 'JOIN') return
    if (argument === `#${this.#channel}`) {
      this.joins++
      this.send(`@emote-only=0;room-id=1;slow=0 :tmi.twitch.tv ROOMSTATE ${argument}`)
    } else this.send(`@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE ${argument} :Suspended.`)
  }
}
