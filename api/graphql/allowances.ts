// What one client, and one address, may use. A school is many clients at one address.
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Refusal } from '../rules/refusal.js'
import { TRANSPORT_LIMITS } from './limits.js'

export interface Client {
  /** An IPv4 address, or the first half of an IPv6 one. */
  readonly address: string
  /** Those at an address who show nothing to tell them apart share one. */
  readonly key: string
}

const MINUTE = 60
const HOUR = 60 * MINUTE

const RATES = {
  TOO_MANY_REQUESTS: { unit: 'requests a minute', duration: MINUTE },
  TOO_MANY_NEW_PLAYERS: { unit: 'new players an hour', duration: HOUR },
  TOO_MUCH_STORED: { unit: 'bytes of lists an hour', duration: HOUR },
  TOO_MANY_WRONG_CODES: { unit: 'wrong codes an hour', duration: HOUR },
  TOO_MANY_MESSAGES: { unit: 'messages a minute', duration: MINUTE },
}

/** Counts against an allowance that time refills. Once that is spent, even a count of 0 is refused. */
type Meter = (client: Client, count?: number) => Promise<void>

/** The address comes first, which bounds how many clients it can have remembered. */
type Rates = Partial<Record<'address' | 'client' | 'socket', number>>

function meter(
  reason: keyof typeof RATES,
  rates: Rates,
  { unit, duration } = RATES[reason],
): Meter {
  const senders = Object.entries(rates).map(([name, limit]) => ({
    name,
    limit,
    limiter: new RateLimiterMemory({ points: limit, duration }),
  }))

  return async ({ address, key }, count = 1) => {
    for (const { name, limit, limiter } of senders) {
      const sender = name === 'address' ? address : key
      const spent = await (count === 0 ? limiter.get(sender) : limiter.penalty(sender, count))
      if (spent === null || spent.consumedPoints + Number(count === 0) <= limit) continue
      // What a runaway client is refused must not count against its neighbours.
      if ('address' in rates) await senders[0]?.limiter.reward(address, count)
      const seconds = Math.ceil(spent.msBeforeNext / 1000)
      const message = `The limit is ${limit} ${unit} from one ${name}. Try again in ${seconds} s.`
      throw new Refusal(reason, message, { limit, seconds })
    }
  }
}

const HOLDINGS = {
  TOO_MANY_CONNECTIONS: 'open sockets and streams',
  TOO_MANY_SUBSCRIPTIONS: 'subscriptions',
  TOO_MANY_DOCUMENTS: 'tokens in the different documents of subscriptions',
  TOO_MUCH_IN_FLIGHT: 'bytes of costly requests and unread answers',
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
      const message = `The limit is ${limit} ${HOLDINGS[reason]} for ${name}.`
      throw reason === 'TOO_MUCH_IN_FLIGHT'
        ? new Refusal(reason, `${message} Try again in 1 s.`, { limit, seconds: 1 })
        : new Refusal(reason, `${message} Close some first.`, { limit })
    }
    add(client, amount)
    return () => add(client, -amount)
  }
}

export interface Allowances {
  readonly countRequests: Meter
  readonly countNewPlayer: Meter
  readonly countStoredBytes: Meter
  /** Only code-limits.ts counts these. */
  readonly wrongCodes: Record<'ofClient' | 'ofAddress' | 'ofSite', Meter>
  /** Takes a client whose key names one socket. */
  readonly countMessage: Meter
  readonly holdConnection: Gauge
  readonly holdSubscription: Gauge
  readonly holdDocument: Gauge
  readonly holdBytes: Gauge
}

/** With 0 requests a minute, only the limits of the whole server are left. */
export function createAllowances(perMinute: number): Allowances {
  const isOn = perMinute > 0
  const metered: typeof meter = isOn ? meter : () => () => Promise.resolve()
  const holders = isOn ? HOLDERS : HOLDERS.slice(-1)
  const twiceForAddress = (client: number): Rates => ({ address: 2 * client, client })
  const { wrongCodesInFiveMinutes, wrongCodesPerAddress } = TRANSPORT_LIMITS
  return {
    countRequests: metered('TOO_MANY_REQUESTS', { address: 20 * perMinute, client: perMinute }),
    countNewPlayer: metered(
      'TOO_MANY_NEW_PLAYERS',
      twiceForAddress(TRANSPORT_LIMITS.newPlayersPerHour),
    ),
    countStoredBytes: metered(
      'TOO_MUCH_STORED',
      twiceForAddress(TRANSPORT_LIMITS.storedBytesPerHour),
    ),
    wrongCodes: {
      ofClient: metered(
        'TOO_MANY_WRONG_CODES',
        { client: wrongCodesInFiveMinutes },
        { unit: 'wrong codes in five minutes', duration: 5 * MINUTE },
      ),
      ofAddress: metered('TOO_MANY_WRONG_CODES', { address: wrongCodesPerAddress }),
      ofSite: metered('TOO_MANY_WRONG_CODES', { address: 10 * wrongCodesPerAddress }),
    },
    countMessage: metered('TOO_MANY_MESSAGES', { socket: perMinute }),
    holdConnection: gauge('TOO_MANY_CONNECTIONS', TRANSPORT_LIMITS.connections, holders),
    holdSubscription: gauge('TOO_MANY_SUBSCRIPTIONS', TRANSPORT_LIMITS.subscriptions, holders),
    holdDocument: gauge('TOO_MANY_DOCUMENTS', TRANSPORT_LIMITS.subscribedTokens, holders),
    holdBytes: gauge('TOO_MUCH_IN_FLIGHT', TRANSPORT_LIMITS.bytesInFlight, holders),
  }
}
