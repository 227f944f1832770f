const LONGEST_WAIT_MS = 3000

/** The jitter keeps a whole class from knocking at once when the server comes back. */
export function reconnectDelayMs(retries: number): number {
  return Math.min(250 * 2 ** retries, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2)
}
