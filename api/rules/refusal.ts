/**
 * Each code with its reasons. Programs branch on both, so none is ever renamed or reused.
 * docs/api.md lists the values that come with each reason.
 */
export const REASONS = {
  UNAUTHENTICATED: ['NO_CREDENTIALS', 'UNKNOWN_TOKEN', 'UNKNOWN_GUEST', 'UNKNOWN_CARD'],
  FORBIDDEN: [
    'NOT_YOUR_GAME',
    'NOT_YOUR_LIST',
    'OTHER_PLAYER',
    'PUBLIC_FEED_OFF',
    'REMOVED_FROM_LIST',
    'NOT_THE_HOST',
    'NOT_YOUR_MEMBER',
    'ROOM_LOCKED',
    'NOT_YOUR_CLASS',
    'MANAGED_PLAYER',
    'YOUR_PUPIL',
  ],
  NOT_FOUND: [
    'NO_GAME_YET',
    'UNKNOWN_GAME',
    'UNKNOWN_LIST',
    'NOTHING_TO_WATCH',
    'NOT_ON_LIST',
    'UNKNOWN_ROOM',
    'UNKNOWN_MEMBER',
    'UNKNOWN_CLASS',
    'UNKNOWN_PUPIL',
  ],
  GAME_OVER: ['GAME_ENDED', 'ROUND_ENDED'],
  INVALID_GUESS: [
    'GUESS_TOO_LONG',
    'GUESS_UNPRINTABLE',
    'NO_LETTER',
    'FOREIGN_LETTER',
    'DIGRAPH',
    'WORD_DOES_NOT_FIT',
  ],
  BAD_USER_INPUT: [
    'CONFLICTING_ARGUMENTS',
    'ATTEMPTS_OUT_OF_RANGE',
    'DATE_OUT_OF_RANGE',
    'BAD_PAGE',
    'REQUEST_ID_TOO_SHORT',
    'UNKNOWN_LANGUAGE',
    'NAME_EMPTY',
    'NAME_UNPRINTABLE',
    'NUL_CHARACTER',
    'UNREADABLE_FILE',
    'NOT_A_WORD_LIST',
    'NOT_UTF8',
    'AMBIGUOUS_LINE',
    'NO_SUCH_COLUMN',
    'SAME_COLUMN',
    'NO_PLAYABLE_WORDS',
    'UNPLAYABLE_ENTRY',
    'REPEATED_ENTRY',
    'LIST_CHANGED',
    'NAME_OBSCENE',
    'ROUNDS_OUT_OF_RANGE',
    'SECONDS_OUT_OF_RANGE',
    'NO_GUESSER',
    'MATCH_UNDER_WAY',
    'PHASE_OUT_OF_REACH',
    'UNPLAYABLE_WORD',
    'WORD_OBSCENE',
    'NOTHING_TO_SPELL',
  ],
  NO_MATCHING_WORD: ['NO_CATEGORIES', 'UNKNOWN_CATEGORY', 'NO_WORD_AT_DIFFICULTY', 'NOTHING_DUE'],
  HINT_UNAVAILABLE: ['NO_HINTS_IN_EVIL_MODE', 'LAST_ATTEMPT', 'NO_CLUE', 'LAST_LETTER'],
  LIST_FINISHED: ['ALL_WORDS_PLAYED'],
  NAME_TAKEN: ['NAME_IN_USE'],
  NOT_YOUR_TURN: [
    'ANOTHER_MEMBERS_TURN',
    'SETTER_CANNOT_GUESS',
    'WORD_NOT_SET',
    'NOT_THE_SETTER',
    'VOTE_SPENT',
    'STEP_ENDED',
    'ROOM_PAUSED',
    'CANNOT_HURRY',
    'NO_CHAT',
  ],
  INVALID_REQUEST: ['MALFORMED_REQUEST', 'INVALID_DOCUMENT'],
  LIMIT_EXCEEDED: [
    'NAME_TOO_LONG',
    'TOO_MANY_TOKENS',
    'TOO_MANY_LISTS',
    'TOO_MANY_WORDS',
    'TEXT_TOO_LARGE',
    'PAGE_TOO_LARGE',
    'TOO_MANY_REVIEWS',
    'BODY_TOO_LARGE',
    'ANSWER_TOO_LARGE',
    'DOCUMENT_TOO_LARGE',
    'TOO_MANY_VALUES',
    'TEXT_TOO_LONG',
    'REQUEST_STORES_TOO_MUCH',
    'TOO_MANY_CONNECTIONS',
    'TOO_MANY_DOCUMENTS',
    'TOO_MANY_SUBSCRIPTIONS',
    'WATCHER_TOO_SLOW',
    'ROOM_FULL',
    'TOO_MANY_MEMBERS',
    'TOO_MANY_CLASSES',
    'TOO_MANY_PUPILS',
  ],
  RATE_LIMITED: [
    'TOO_MANY_REQUESTS',
    'TOO_MANY_NEW_PLAYERS',
    'TOO_MANY_MESSAGES',
    'TOO_MUCH_STORED',
    'TOO_MUCH_IN_FLIGHT',
    'TOO_MANY_WRONG_CODES',
  ],
  UNAVAILABLE: ['DATABASE_UNAVAILABLE'],
  INTERNAL: ['UNEXPECTED_ERROR'],
} as const

export type RefusalCode = keyof typeof REASONS
export type Reason = (typeof REASONS)[RefusalCode][number]

/** What a client needs to word a reason in its own language. */
export type Values = Readonly<Record<string, string | number>>

const CODE_OF = Object.fromEntries(
  Object.entries(REASONS).flatMap(([code, reasons]) => reasons.map((reason) => [reason, code])),
) as Record<Reason, RefusalCode>

/** A "no" that is safe to show to the caller. Its message says, in English, what to do instead. */
export class Refusal extends Error {
  readonly code: RefusalCode
  readonly reason: Reason
  readonly values: Values

  constructor(reason: Reason, message: string, values: Values = {}, options?: ErrorOptions) {
    super(message, options)
    this.code = CODE_OF[reason]
    this.reason = reason
    this.values = values
  }
}
