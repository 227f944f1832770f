/** Every stated limit, each set well above real use. docs/running.md lists them for operators. */
export const LIMITS = {
  attempts: 26,
  guessLength: 100,
  playerNameLength: 40,
  listNameLength: 80,
  clueLength: 300,
  wordsPerSharedList: 1000,
  linesPerSharedList: 5000,
  sharedListsPerPlayer: 200,
  tokensPerPlayer: 100,
  pageSize: 100,

  bodyBytes: 1024 * 1024,
  documentLength: 16_000,
  documentTokens: 3000,
  documentFields: 400,
  depth: 20,
  cost: 100_000,
  subscriptionCost: 1000,
  reviewsPerRequest: 20,

  socketMessageBytes: 64 * 1024,
  socketUnreadBytes: 16 * 1024 * 1024,
  subscriptionsPerSocket: 2000,
  gamesBehind: 1000,
  newPlayersPerHour: 5000,
} as const
