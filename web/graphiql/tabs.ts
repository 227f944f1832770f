const start = `# Run this with the button above, or Ctrl+Enter.
# GraphiQL and the game page share one player, so
# open / in another window and watch it follow.
# A game in which you have guessed counts as lost.
mutation Start {
  startGame {
    game {
      id
      board
      attemptsLeft
      message
    }
  }
}
`

const guess = `# One letter, or the whole word.
# With no gameId it goes to your latest game.
mutation Guess {
  guess(text: "e") {
    outcome
    message
    game {
      board
      attemptsLeft
      status
    }
  }
}
`

const watch = `# Run this, then make the guesses in another window:
# the game page at /, or a second GraphiQL.
# Leaving this tab stops the subscription.
subscription Watch {
  gameUpdated {
    board
    attemptsLeft
    status
    message
  }
}
`

const myScore = `# Anyone can watch you with this id:
# gameUpdated(playerId: "...")
query MyScore {
  me {
    id
    totalScore
    stats {
      wins
      losses
      currentStreak
      bestStreak
    }
  }
}
`

export const TABS = [start, guess, watch, myScore].map((query) => ({ query }))
