const START = `# Run this with the button above, or Ctrl+Enter.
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

export const GUESS = `# One letter, or the whole word.
# With no gameId it goes to your latest game.
# If that is over, this page first starts another,
# but only until you edit this tab.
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

const WATCH = `# Run this, then make the guesses in another window:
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

const MY_SCORE = `# Anyone can watch you with this id:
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

export const CREATE_ROOM = `# Several people at one word: TURNS, VOTE or RACE.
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

const WATCH_ROOM = `# Run this, and type the code at /join in another window.
# Unless you give a roomId under Variables, this page
# uses the room from CreateRoom, or creates one.
subscription WatchRoom($roomId: ID!) {
  roomUpdated(roomId: $roomId) {
    code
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

export const TABS = [START, GUESS, WATCH, MY_SCORE, CREATE_ROOM, WATCH_ROOM].map((query) => ({
  query,
}))
