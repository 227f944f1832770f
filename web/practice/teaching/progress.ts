import type { MissedWordsQuery } from '../../graphql/generated/operations.js'

export type MissedWord = MissedWordsQuery['missedWords'][number]

/** Practice is no result, so a class's subscription does not tell of it. */
export const READ_PROGRESS_EVERY_MS = 20_000
