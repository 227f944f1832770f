// What one client, and one address, may use. A school is many clients at one address.
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { Refusal } from '../rules/refusal.js'
import { TRANSPORT_LIMITS } from './limits.js'

export interface Client {
  readonly address: string
  /** Those at an address who show nothing to tell them apart share one. */
  readonly key: string
}

const MINUTE = 60
const HOUR = 60 * MINUTE

const RATES = {
  TOO_MANY_REQUESTS: 'requests a minute',
  TOO_MANY_NEW_PLAYERS: 'new players an hour',
  TOO_MUCH_STORED: 'bytes of lists an hour',
  TOO_MANY_WRONG_CODES: 'wrong codes in ten minutes',
  TOO_MANY_MESSAGES: 'messages a minute',
}

type Sender = 'client' | 'address' | 'socket'

export function overRate(
  reason: keyof typeof RATES,
  sender: Sender,
  limit: number,
  waitMs: number,
): Refusal {
  const seconds = Math.ceil(waitMs / 1000)
  const message = `The limit is ${limit} ${RATES[reason]} from one ${sender}. Try again in ${seconds} s.`
  return new Refusal(reason, message, { limit, seconds })
}

/** Counts against an allowance that time refills, and refuses once it is spent. */
type Meter = (client: Client, count?: number) => Promise<void>

function meter(reason: keyof typeof RATES, duration: number, each: number, times: number): Meter {
  const byAddress = new RateLimiterMemory({ points: each * times, duration })
  const byClient = new RateLimiterMemory({ points: each, duration })

  async function consume(limiter: RateLimiterMemory, key: string, count: number): Promise<void> {
    try {
      await limiter.consume(key, count)
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal
      const sender = limiter === byAddress ? 'address' : 'client'
      throw overRate(reason, sender, limiter.points, refusal.msBeforeNext)
    }
  }

  // The address comes first, which bounds how many clients it can have remembered.
  return async ({ address, key }, count = 1) => {
    try {
      await consume(byAddress, address, count)
      await consume(byClient, key, count)
    } catch (error) {
      // What a runaway client is refused must not count against its neighbours.
      await byAddress.reward(address, count)
      throw error
    }
  }
}

/** Only wrong codes count, but once they are spent a right one is refused too. */
type CodeMeter = (client: Client, isWrong: boolean) => Promise<void>

// By address alone, since whoever guesses codes can be as many clients as they like.
function codeMeter(): CodeMeter {
  const points = TRANSPORT_LIMITS.wrongCodesInTenMinutes
  const limiter = new RateLimiterMemory({ points, duration: 10 * MINUTE })
  return async ({ address }, isWrong) => {
    const { consumedPoints, msBeforeNext } = await limiter.penalty(address, Number(isWrong))
    const earlier = consumedPoints - Number(isWrong)
    if (earlier >= points) throw overRate('TOO_MANY_WRONG_CODES', 'address', points, msBeforeNext)
  }
}

const HOLDINGS = {
  TOO_MANY_CONNECTIONS: 'open sockets and streams',
  TOO_MANY_SUBSCRIPTIONS: 'subscriptions',
  TOO_MANY_DOCUMENTS: 'tokens in the different documents of subscriptions',
}

/** Holds part of an allowance, or refuses. Gives the way to hand it back. */
type Gauge = (client: Client, amount?: number) => () => void

const HOLDERS = [
  { name: 'one client', times: 1, keyOf: ({ key }: Client) => key },
  { name: 'one address', times: 2, keyOf: ({ address }: Client) => address },
  { name: 'the server', times: 5, keyOf: () => '' },
]

function gauge(reason: keyof typeof HOLDINGS, each: number, holders: typeof HOLDERS): Gauge {
  const held = new Map<string, number>()

  function add(client: Client, amount: number): void {
    for (const key of holders.map(({ keyOf }) => keyOf(client))) {
      const sum = (held.get(key) ?? 0) + amount
      if (sum === 0) held.delete(key)
      else held.set(key, sum)
    }
  }

  return (client, amount = 1) => {
    for (const { name, times, keyOf } of holders) {
      const limit = each * times
      if ((held.get(keyOf(client)) ?? 0) + amount <= limit) continue
      const message = `The limit is ${limit} ${HOLDINGS[reason]} for ${name}. Close some first.`
      throw new Refusal(reason, message, { limit })
    }
    add(client, amount)
    return () => add(client, -amount)
  }
}

export interface Allowances {
  readonly countRequests: Meter
  readonly countNewPlayer: Meter
  readonly countStoredBytes: Meter
  readonly countCode: CodeMeter
  readonly holdConnection: Gauge
  readonly holdSubscription: Gauge
  readonly holdDocument: Gauge
}

/** With 0 requests a minute, only the limits of the whole server are left. */
export function createAllowances(perMinute: number): Allowances {
  const isOn = perMinute > 0
  const metered: typeof meter = isOn ? meter : () => () => Promise.resolve()
  const holders = isOn ? HOLDERS : HOLDERS.slice(-1)
  return {
    countRequests: metered('TOO_MANY_REQUESTS', MINUTE, perMinute, 20),
    countNewPlayer: metered('TOO_MANY_NEW_PLAYERS', HOUR, TRANSPORT_LIMITS.newPlayersPerHour, 2),
    countStoredBytes: metered('TOO_MUCH_STORED', HOUR, TRANSPORT_LIMITS.storedBytesPerHour, 2),
    countCode: isOn ? codeMeter() : () => Promise.resolve(),
    holdConnection: gauge('TOO_MANY_CONNECTIONS', TRANSPORT_LIMITS.connections, holders),
    holdSubscription: gauge('TOO_MANY_SUBSCRIPTIONS', TRANSPORT_LIMITS.subscriptions, holders),
    holdDocument: gauge('TOO_MANY_DOCUMENTS', TRANSPORT_LIMITS.subscribedTokens, holders),
  }
}
