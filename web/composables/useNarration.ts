import { watch } from 'vue'
import { type Game, isOver } from '../lib/game.js'
import { gameMessage, spellBoard } from '../lib/wording.js'
import { useAnnouncer } from './useAnnouncer.js'

function narrate(game: Game, isClueNew: boolean): string {
  if (isOver(game))
    return game.definition ? `${gameMessage(game)} It means: ${game.definition}` : gameMessage(game)
  const clue = isClueNew && game.clue !== null ? ` Clue: ${game.clue}.` : ''
  return `${gameMessage(game)}${clue} ${spellBoard(game)}.`
}

/** Reads out each state of a game, whoever made the move. */
export function useNarration(getGame: () => Game): void {
  const { announce } = useAnnouncer()
  watch(
    getGame,
    (game, before) => {
      const isSameGame = game.id === before?.id
      if (isSameGame && game.version === before.version) return
      announce(narrate(game, !isSameGame || game.clue !== before.clue))
    },
    { immediate: true },
  )
}
