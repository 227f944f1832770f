/** The game's own limits, each set well above real use. docs/running.md lists them for operators. */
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
  roomsPerHost: 20,
  membersPerRoom: 200,
  membersPerPlayer: 4,
  rounds: 50,
  shortestStepSeconds: 2,
  longestStepSeconds: 600,
} as const
