import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'

export class RateRefusal extends Refusal {
  readonly retryAfterSeconds: number

  constructor(limit: string, retryAfterSeconds: number) {
    super('RATE_LIMITED', `The limit is ${limit}. Try again in ${retryAfterSeconds} s.`)
    this.retryAfterSeconds = retryAfterSeconds
  }
}

/** Counts against an address's allowance, and refuses once it is spent. */
type Meter = (address: string, count?: number) => Promise<void>

export interface RateLimits {
  /** 0 when the rate limits are off. */
  readonly perMinute: number
  readonly countRequests: Meter
  readonly countNewPlayer: Meter
}

function meter(points: number, seconds: number, unit: string): Meter {
  const limiter = new RateLimiterMemory({ points, duration: seconds })
  return async (address, count = 1) => {
    try {
      await limiter.consume(address, count)
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal
      const limit = `${points} ${unit} from one address`
      throw new RateRefusal(limit, Math.ceil(refusal.msBeforeNext / 1000))
    }
  }
}

export function createRateLimits(perMinute: number): RateLimits {
  const unmetered: Meter = () => Promise.resolve()
  if (perMinute === 0) return { perMinute, countRequests: unmetered, countNewPlayer: unmetered }
  return {
    perMinute,
    countRequests: meter(perMinute, 60, 'requests a minute'),
    countNewPlayer: meter(LIMITS.newPlayersPerHour, 60 * 60, 'new players an hour'),
  }
}
