// Reads a channel's chat as a guest, over Twitch's IRC: https://dev.twitch.tv/docs/chat/irc/
import type { ChatMessage } from '../../graphql/generated/operations.js'

export type ChatState = 'connecting' | 'connected' | 'lost' | 'unknown'

export interface Listener {
  onState: (state: ChatState) => void
  onMessage: (message: ChatMessage) => void
  /** A moderator has banned this sender, or timed them out. */
  onBan: (senderId: string) => void
}

// api/http/pages.ts allows this address.
const ADDRESS = 'wss://irc-ws.chat.twitch.tv'
const FIRST_WAIT_MS = 1000
const LONGEST_WAIT_MS = 15_000
const QUIET_MS = 30_000
const ANSWER_MS = 10_000

const LINE = /^(?:@(?<tags>\S*) )?(?::(?<nick>[^! ]*)\S* )?(?<command>\S+)[^:]*(?::(?<text>.*))?$/s

interface Line {
  tags: Partial<Record<string, string>>
  nick: string
  command: string
  text: string
}

function parse(line: string): Line {
  const { tags = '', nick = '', command = '', text = '' } = LINE.exec(line)?.groups ?? {}
  const pairs = tags.split(';').map((tag) => tag.split('=', 2) as [string, string])
  return { tags: Object.fromEntries(pairs), nick, command, text }
}

function toMessage({ tags, nick, text }: Line): ChatMessage {
  const shown = tags['display-name']?.replaceAll('\\s', ' ') ?? ''
  return { senderId: tags['user-id'] ?? nick, name: shown.trim() === '' ? nick : shown, text }
}

/** Connects again whenever the connection is lost, until the signal aborts. */
export function readChat(channel: string, listener: Listener, until: AbortSignal): void {
  let socket: WebSocket | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let waitMs = FIRST_WAIT_MS
  let isJoined = false

  function after(ms: number, act: () => void): void {
    clearTimeout(timer)
    timer = setTimeout(act, ms)
  }

  function hangUp(): void {
    clearTimeout(timer)
    // A dead connection can take minutes to close, so nothing waits for that.
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null
    socket?.close()
    socket = undefined
    isJoined = false
  }

  function retry(state: ChatState): void {
    hangUp()
    listener.onState(state)
    after(waitMs, connect)
    waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)
  }

  function probe(): void {
    socket?.send('PING :hangman')
    after(ANSWER_MS, () => retry('lost'))
  }

  function follow(line: Line): void {
    const { command, tags, text } = line
    if (command === 'PRIVMSG') listener.onMessage(toMessage(line))
    if (command === 'PING') socket?.send(`PONG :${text}`)
    if (command === 'CLEARCHAT' && tags['target-user-id']) listener.onBan(tags['target-user-id'])
    if (command === 'NOTICE' && tags['msg-id'] === 'msg_channel_suspended') retry('unknown')
    if (command === 'RECONNECT') {
      hangUp()
      listener.onState('connecting')
      after(0, connect)
    }
    // The welcome. A channel that does not exist may never answer the join.
    if (command === '001') {
      socket?.send(`JOIN #${channel}`)
      after(ANSWER_MS, () => retry('unknown'))
    }
    if (command === 'ROOMSTATE' && socket) {
      isJoined = true
      waitMs = FIRST_WAIT_MS
      listener.onState('connected')
    }
  }

  function connect(): void {
    const opening = (socket = new WebSocket(ADDRESS))
    after(ANSWER_MS, () => retry('lost'))
    opening.onclose = () => retry('lost')
    opening.onopen = () => {
      opening.send('CAP REQ :twitch.tv/tags twitch.tv/commands')
      // Such a name needs no account, and can only read.
      opening.send(`NICK justinfan${10_000 + Math.floor(Math.random() * 90_000)}`)
    }
    opening.onmessage = ({ data }: MessageEvent<string>) => {
      for (const line of data.split('\r\n')) follow(parse(line))
      if (isJoined) after(QUIET_MS, probe)
    }
  }

  if (until.aborted) return
  until.addEventListener('abort', hangUp)
  connect()
}
