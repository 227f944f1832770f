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

const createRoom = `# Several people at one word: TURNS, VOTE or RACE.
# They type the code at /join. You run the room
# from /room/ID/screen, or with advanceRoom.
mutation CreateRoom {
  createRoom(options: { style: VOTE }) {
    room {
      id
      code
    }
  }
}
`

const watchRoom = `# Put in the id from CreateRoom, run this,
# and join the room in another window.
subscription WatchRoom {
  roomUpdated(roomId: "ROOM_ID") {
    phase
    members {
      name
      score
    }
    round {
      puzzle {
        board
      }
      votes {
        letter
        count
      }
    }
  }
}
`

export const TABS = [start, guess, watch, myScore, createRoom, watchRoom].map((query) => ({
  query,
}))
