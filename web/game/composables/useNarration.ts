import { watch } from 'vue'
import { t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import { spellBoard } from '../../ui/board.js'
import { useAnnouncer } from '../../ui/useAnnouncer.js'
import { type Game, isOver } from '../game.js'
import { clueOf, gameMessage } from '../wording.js'

function narrate(game: Game, isClueNew: boolean): string {
  const { language } = game.wordList
  const given = clueOf(game)
  const clue = given && inLanguage(given, language)
  const definition = game.definition && inLanguage(game.definition, language)
  const more = isOver(game)
    ? [definition && t('game.narration.definition', { definition })]
    : [isClueNew && clue && t('game.narration.clue', { clue }), `${spellBoard(game, language)}.`]
  return [gameMessage(game), ...more].filter(Boolean).join(' ')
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
