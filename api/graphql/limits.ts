/** What a request or a socket may cost. docs/running.md lists these for operators. */
export const TRANSPORT_LIMITS = {
  bodyBytes: 1024 * 1024,
  documentLength: 16_000,
  documentTokens: 3000,
  documentFields: 400,
  depth: 20,
  cost: 100_000,
  subscriptionCost: 1000,
  reviewsPerRequest: 20,
  newPlayersPerHour: 5000,

  socketMessageBytes: 64 * 1024,
  socketUnreadBytes: 16 * 1024 * 1024,
  subscriptionsPerSocket: 2000,
} as const
