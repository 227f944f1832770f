import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { TRANSPORT_LIMITS } from './limits.js'
import { Refusal } from '../rules/refusal.js'

const UNITS = {
  TOO_MANY_REQUESTS: 'requests a minute from one address',
  TOO_MANY_NEW_PLAYERS: 'new players an hour from one address',
  TOO_MANY_MESSAGES: 'messages a minute on one socket',
}

export function overRate(reason: keyof typeof UNITS, limit: number, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000)
  const message = `The limit is ${limit} ${UNITS[reason]}. Try again in ${seconds} s.`
  return new Refusal(reason, message, { limit, seconds })
}

/** Counts against an address's allowance, and refuses once it is spent. */
type Meter = (address: string, count?: number) => Promise<void>

export interface RateLimits {
  readonly countRequests: Meter
  readonly countNewPlayer: Meter
}

function meter(points: number, seconds: number, reason: keyof typeof UNITS): Meter {
  const limiter = new RateLimiterMemory({ points, duration: seconds })
  return async (address, count = 1) => {
    try {
      await limiter.consume(address, count)
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal
      throw overRate(reason, points, refusal.msBeforeNext)
    }
  }
}

export function createRateLimits(perMinute: number): RateLimits {
  const unmetered: Meter = () => Promise.resolve()
  if (perMinute === 0) return { countRequests: unmetered, countNewPlayer: unmetered }
  return {
    countRequests: meter(perMinute, 60, 'TOO_MANY_REQUESTS'),
    countNewPlayer: meter(TRANSPORT_LIMITS.newPlayersPerHour, 60 * 60, 'TOO_MANY_NEW_PLAYERS'),
  }
}
