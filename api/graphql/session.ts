import { parse, serialize } from 'cookie'
import type { FastifyReply, FastifyRequest } from 'fastify'
import QuickLRU from 'quick-lru'
import { addressOf } from '../http/addresses.js'
import { isOwnOrigin } from '../http/proxy.js'
import { actAsGuest } from '../play/guests.js'
import { identify, unknownToken, type Caller } from '../play/players.js'
import type { Services } from '../play/services.js'
import { addDevice, isDeviceToken, removeDevice, revokeOtherTokens } from '../play/tokens.js'
import { Refusal } from '../rules/refusal.js'
import type { PlayerView } from '../rules/view.js'
import type { Client } from './allowances.js'

const COOKIE_SECONDS = 400 * 24 * 60 * 60
const RENEW_AFTER_MS = 60 * 60 * 1000
const CLIENT_NAME_LENGTH = 64

/** What all the sessions of a server share. */
export interface Site {
  readonly services: Services
  /** Cookies ignore the port, so each installation has a name of its own. */
  readonly cookieName: string
  /** If every reply renewed the cookie, a slow one could undo a sign-in or sign-out. */
  readonly renewedTokens: QuickLRU<string, true>
}

export function createSite(services: Services, installationId: string): Site {
  return {
    services,
    cookieName: `hangman_${installationId.slice(0, 8)}`,
    renewedTokens: new QuickLRU({ maxSize: 10_000, maxAge: RENEW_AFTER_MS }),
  }
}

/** A Basic login is a proxy's. */
function bearerTokenIn(authorization: string | undefined): string | undefined {
  if (authorization === undefined || /^basic /i.test(authorization)) return undefined
  return authorization.replace(/^bearer\b/i, '').trim()
}

function cookieIn(request: FastifyRequest, { cookieName }: Site): string | undefined {
  const { cookie } = request.headers
  return cookie === undefined ? undefined : parse(cookie)[cookieName]
}

/** Takes a request at its word: a made-up name gains no more than its address may have. */
export function clientOf(request: FastifyRequest, site: Site): Client {
  const { authorization, 'x-client': given, upgrade = '' } = request.headers
  // A browser's socket can give no name, and a nameless flood of requests must not keep it out.
  const name = bearerTokenIn(authorization) ?? cookieIn(request, site) ?? String(given ?? upgrade)
  const address = addressOf(request)
  return { address, key: `${address} ${name.slice(0, CLIENT_NAME_LENGTH)}` }
}

/** Who is asking, found out only if a field needs to know. */
export class Session {
  readonly #site: Site
  readonly #request: FastifyRequest
  /** Null in a subscription, where no cookie can be set. */
  readonly #reply: FastifyReply | null
  readonly #bearerToken: string | undefined
  #caller: Promise<Caller | null> | undefined
  #cookieCaller: Promise<Caller | null> | undefined

  /** `authorization` is what a socket sent with `connection_init`. */
  constructor(
    site: Site,
    request: FastifyRequest,
    reply: FastifyReply | null,
    authorization?: string,
  ) {
    this.#site = site
    this.#request = request
    this.#reply = reply
    this.#bearerToken = bearerTokenIn(request.headers.authorization) ?? bearerTokenIn(authorization)
  }

  caller(): Promise<Caller | null> {
    return (this.#caller ??= this.#findCaller())
  }

  /** `playerId` is who the client takes itself for. Another tab may have changed the cookie. */
  async requireCaller(playerId?: string | null): Promise<Caller> {
    const caller = await this.caller()
    if (!caller) {
      throw new Refusal(
        'NO_CREDENTIALS',
        'Run startGame first, then send its token as "Authorization: Bearer TOKEN".',
      )
    }
    if (caller.playerId === (playerId ?? caller.playerId)) return caller
    throw new Refusal('OTHER_PLAYER', 'You are not the player that "playerId" names. Check "me".')
  }

  /** Makes a new player the caller and sets their cookie, unless someone is already known. */
  async welcome(player: Caller): Promise<void> {
    if ((await this.caller()) === null) this.#become(player)
  }

  /** Gives this device a token of its own for the player, unless it has one, and ends its last. */
  async signIn(player: Caller): Promise<void> {
    const { services } = this.#site
    const present = await this.#findCookieCaller()
    if (present?.playerId === player.playerId && (await isDeviceToken(services, present.token)))
      return
    this.#become(await addDevice(services, player))
    if (present) await removeDevice(services, present)
  }

  async signOutElsewhere(caller: Caller): Promise<PlayerView> {
    const isByCookie = this.#bearerToken === undefined
    const { player, token } = await revokeOtherTokens(this.#site.services, caller, isByCookie)
    if (token !== caller.token) this.#become({ playerId: player.id, token })
    return player
  }

  /** Clears the cookie, if it is this player's. */
  async forget({ playerId }: Caller): Promise<void> {
    const cookieCaller = await this.#findCookieCaller()
    if (cookieCaller?.playerId !== playerId) return
    await removeDevice(this.#site.services, cookieCaller)
    this.#become(null)
  }

  /** Sets or clears the cookie. The later fields of the request act as that player. */
  #become(player: Caller | null): void {
    this.#cookieCaller = Promise.resolve(player)
    if (this.#bearerToken === undefined) this.#caller = this.#cookieCaller
    this.#setCookie(player?.token ?? null)
  }

  async #findCaller(): Promise<Caller | null> {
    const holder = await this.#findHolder()
    const guestId = this.#request.headers['x-guest']
    return guestId === undefined ? holder : actAsGuest(this.#site.services, holder, String(guestId))
  }

  async #findHolder(): Promise<Caller | null> {
    const token = this.#bearerToken
    if (token === undefined) return this.#findCookieCaller()
    const caller = await identify(this.#site.services, token)
    if (!caller) throw unknownToken()
    return caller
  }

  #findCookieCaller(): Promise<Caller | null> {
    return (this.#cookieCaller ??= this.#readCookie())
  }

  async #readCookie(): Promise<Caller | null> {
    const token = cookieIn(this.#request, this.#site)
    if (token === undefined || !isOwnOrigin(this.#request, this.#site.services.publicUrl))
      return null
    const caller = await identify(this.#site.services, token)
    const { renewedTokens } = this.#site
    if (caller && this.#reply && !renewedTokens.has(token)) {
      renewedTokens.set(token, true)
      this.#setCookie(token)
    }
    return caller
  }

  #setCookie(token: string | null): void {
    const request = this.#request
    if (!this.#reply || !isOwnOrigin(request, this.#site.services.publicUrl)) return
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
