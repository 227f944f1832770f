// Keeps codes from being guessed, without letting a pupil shut a school out. docs/running.md has the odds.
import QuickLRU from 'quick-lru'
import type { Allowances, Client } from './allowances.js'

const KNOWN_CODES = { maxSize: 100_000, maxAge: 7 * 24 * 60 * 60 * 1000 }

/** Whoever has an IPv6 /48 has 65,536 addresses. An IPv4 address is its own site. */
const siteOf = ({ address, key }: Client): Client => ({
  address: address.split(':', 3).join(':'),
  key,
})

/** For any secret that is short enough to type. Give each as its digits alone. */
export class CodeLimits {
  readonly #allowances: Allowances
  /** By address and code, the id of what it led to. A code may be issued again for something else. */
  readonly #known = new QuickLRU<string, string>(KNOWN_CODES)

  constructor(allowances: Allowances) {
    this.#allowances = allowances
  }

  /** From now on the code works at this client's address, whatever its neighbours get wrong. */
  remember({ address }: Client, code: string, id: string): void {
    this.#known.set(`${address} ${code}`, id)
  }

  /** Gives what `find` gives, with null for a wrong code, or refuses. */
  async lookUp<Found extends { readonly id: string }>(
    client: Client,
    code: string,
    find: () => Promise<Found | null>,
  ): Promise<Found | null> {
    const { countRequests, wrongCodes } = this.#allowances
    await countRequests(client)
    await wrongCodes.ofClient(client, 0)
    const knownId = this.#known.get(`${client.address} ${code}`)
    if (knownId !== undefined) {
      const found = await find()
      if (found?.id === knownId) return found
    }

    // Before the look-up, so that not even its time tells. It also bounds the clients remembered.
    await this.#countAtAddress(client, 0)
    const found = await find()
    // After it too, so that codes sent all at once get no more answers than others.
    await wrongCodes.ofClient(client, found ? 0 : 1)
    await this.#countAtAddress(client, found ? 0 : 1)
    if (found) this.remember(client, code, found.id)
    return found
  }

  async #countAtAddress(client: Client, count: number): Promise<void> {
    await this.#allowances.wrongCodes.ofAddress(client, count)
    await this.#allowances.wrongCodes.ofSite(siteOf(client), count)
  }
}
