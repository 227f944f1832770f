import { CombinedError } from '@urql/vue'

/** The server's `extensions.code`, if the error is a refusal. */
export function codeOf(error: unknown): string | undefined {
  const code = error instanceof CombinedError ? error.graphQLErrors[0]?.extensions.code : undefined
  return typeof code === 'string' ? code : undefined
}

/** Whether the same request may succeed later. */
export function isTransient(error: CombinedError | undefined): boolean {
  const code = codeOf(error)
  return error?.networkError !== undefined || code === 'UNAVAILABLE' || code === 'RATE_LIMITED'
}

/** What to tell the player. */
export function messageOf(error: unknown): string {
  if (!(error instanceof CombinedError)) return 'Something went wrong. Reload the page to go on.'
  return error.graphQLErrors[0]?.message ?? 'The server cannot be reached. Try again in a moment.'
}
