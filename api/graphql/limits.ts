/** What a request, a socket or a client may cost. docs/running.md lists these for operators. */
export const TRANSPORT_LIMITS = {
  bodyBytes: 1024 * 1024,
  documentLength: 16_000,
  documentTokens: 3000,
  documentFields: 400,
  fieldRepeats: 100,
  aliasLength: 100,
  depth: 20,
  cost: 100_000,
  subscriptionCost: 6000,
  variableValues: 25_000,
  textLength: 1000,
  reviewsPerRequest: 20,
  storedBytesPerRequest: 2_000_000,
  answerBytes: 8_000_000,
  /** Requests that cost more than a subscription may. */
  costlyAtOnce: 4,

  socketMessageBytes: 64 * 1024,
  socketUnreadBytes: 16 * 1024 * 1024,
  subscriptionsPerSocket: 2000,

  wrongCodesInFiveMinutes: 10,
  wrongCodesPerAddress: 600,

  // For one client. allowances.ts says how many times that an address and the server get.
  newPlayersPerHour: 5000,
  storedBytesPerHour: 25_000_000,
  connections: 5000,
  subscriptions: 10_000,
  subscribedTokens: 200_000,
  bytesInFlight: 32_000_000,
}
