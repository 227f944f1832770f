import { parse, serialize } from 'cookie'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { identify, unknownToken, type Caller } from '../play/players.js'
import type { World } from '../play/world.js'
import { Refusal } from '../rules/refusal.js'

const COOKIE_SECONDS = 400 * 24 * 60 * 60

export interface Site {
  /** Cookies ignore the port, so each installation has a name of its own. */
  readonly cookieName: string
  readonly publicUrl: string | null
}

function isOwnOrigin(request: FastifyRequest, { publicUrl }: Site): boolean {
  const { origin } = request.headers
  if (origin === undefined || origin === publicUrl) return true
  return URL.canParse(origin) && new URL(origin).host === request.host
}

/** Who is asking, found out only if a field needs to know. */
export class Session {
  readonly #world: World
  readonly #site: Site
  readonly #request: FastifyRequest
  /** Null in a subscription, where no cookie can be set. */
  readonly #reply: FastifyReply | null
  #caller: Promise<Caller | null> | undefined
  #cookieCaller: Promise<Caller | null> | undefined

  constructor(world: World, site: Site, request: FastifyRequest, reply: FastifyReply | null) {
    this.#world = world
    this.#site = site
    this.#request = request
    this.#reply = reply
  }

  caller(): Promise<Caller | null> {
    // A socket outlives its token, so it asks afresh for each subscription.
    if (this.#reply === null) this.#caller = this.#cookieCaller = undefined
    return (this.#caller ??= this.#findCaller())
  }

  async requireCaller(): Promise<Caller> {
    const caller = await this.caller()
    if (caller) return caller
    throw new Refusal(
      'UNAUTHENTICATED',
      'Run startGame first, then send its token as "Authorization: Bearer TOKEN".',
    )
  }

  /** Makes a new player the caller and sets their cookie, unless someone is already known. */
  async welcome(player: Caller): Promise<void> {
    if ((await this.caller()) === null) this.become(player)
  }

  /** Sets or clears the cookie. The later fields of the request act as that player. */
  become(player: Caller | null): void {
    this.#cookieCaller = Promise.resolve(player)
    if (this.#bearerToken() === undefined) this.#caller = this.#cookieCaller
    this.#setCookie(player?.token ?? null)
  }

  /** Clears the cookie, if it is this player's. */
  async forget({ playerId }: Caller): Promise<void> {
    const cookieCaller = await this.#findCookieCaller()
    if (cookieCaller?.playerId === playerId) this.become(null)
  }

  // Mercurius copies connection_init's payload into the headers. A Basic login is a proxy's.
  #bearerToken(): string | undefined {
    const { authorization } = this.#request.headers
    if (authorization === undefined || /^basic /i.test(authorization)) return undefined
    return authorization.replace(/^bearer\b/i, '').trim()
  }

  async #findCaller(): Promise<Caller | null> {
    const token = this.#bearerToken()
    if (token === undefined) return this.#findCookieCaller()
    const caller = await identify(this.#world, token)
    if (!caller) throw unknownToken()
    return caller
  }

  #findCookieCaller(): Promise<Caller | null> {
    return (this.#cookieCaller ??= this.#readCookie())
  }

  async #readCookie(): Promise<Caller | null> {
    const token = parse(this.#request.headers.cookie ?? '')[this.#site.cookieName]
    if (token === undefined || !isOwnOrigin(this.#request, this.#site)) return null
    const caller = await identify(this.#world, token)
    if (caller) this.#setCookie(token)
    return caller
  }

  #setCookie(token: string | null): void {
    const request = this.#request
    if (!this.#reply || !isOwnOrigin(request, this.#site)) return
    const cookie = serialize(this.#site.cookieName, token ?? '', {
      path: '/',
      httpOnly: true,
      sameSite: 'lax',
      maxAge: token === null ? 0 : COOKIE_SECONDS,
      // Browsers drop a Secure cookie that comes over plain HTTP.
      secure: request.protocol === 'https' || request.headers.origin?.startsWith('https:'),
    })
    this.#reply.removeHeader('set-cookie').header('set-cookie', cookie)
  }
}
