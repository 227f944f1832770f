import { computed, type Ref, shallowRef } from 'vue'
import { type Game, newest } from '../game/game.js'
import {
  PlayerByIdDocument,
  PlayerRenamedDocument,
  WatchedGameDocument,
} from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'
import { useUpdates } from '../graphql/useUpdates.js'

export type Subject = 'game' | 'player'

interface Watch {
  game: Readonly<Ref<Game | null>>
  name: Readonly<Ref<string | null>>
  /** Whether the player is known to have no game yet. */
  isWaiting: Readonly<Ref<boolean>>
  isGone: Readonly<Ref<boolean>>
}

/** Follows one game, or whichever game a player moved in last. */
export function useWatch(subject: Subject, id: string): Watch {
  const game = shallowRef<Game | null>(null)
  const { refusal } = useUpdates(
    WatchedGameDocument,
    `${subject}Id`,
    () => id,
    ({ gameUpdated: incoming }) => {
      const shown = game.value
      game.value = incoming.id === shown?.id ? newest(shown, incoming, false) : incoming
    },
  )
  const newestName = shallowRef<string | null>()
  // This also tells of a deletion once a game's own subscription has ended.
  const { refusal: playerRefusal } = useUpdates(
    PlayerRenamedDocument,
    'playerId',
    () => (subject === 'player' ? id : game.value?.player.id),
    ({ playerRenamed }) => (newestName.value = playerRenamed.name),
  )
  const { data } = useData(async (query) =>
    subject === 'player' ? query(PlayerByIdDocument, { id }) : null,
  )

  return {
    game,
    name: computed(() =>
      newestName.value === undefined ? (game.value?.player.name ?? null) : newestName.value,
    ),
    isWaiting: computed(() => data.value?.player?.currentGame === null),
    isGone: computed(() => (refusal.value ?? playerRefusal.value) !== undefined),
  }
}
