/** Part of the API: programs branch on these, so a code is never renamed or removed. */
export type RefusalCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'GAME_OVER'
  | 'INVALID_GUESS'
  | 'BAD_USER_INPUT'
  | 'NO_MATCHING_WORD'
  | 'HINT_UNAVAILABLE'
  | 'LIST_FINISHED'
  | 'INVALID_REQUEST'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE'

/** A "no" that is safe to show to the caller. Its message says what to do instead. */
export class Refusal extends Error {
  readonly code: RefusalCode

  constructor(code: RefusalCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}
