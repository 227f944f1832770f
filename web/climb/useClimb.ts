import { computed, type Ref, shallowRef, watch } from 'vue'
import { useChoices } from '../game/composables/useChoices.js'
import { type Play, usePlay } from '../game/composables/usePlay.js'
import { type Game, isAtStake, isOver } from '../game/game.js'
import { defaultList } from '../game/word-lists.js'
import { ClimbSoFarDocument, type ListChoiceFragment } from '../graphql/generated/operations.js'
import { useApi } from '../graphql/useApi.js'
import { climbOf } from './climb.js'

interface ClimbPlay extends Play {
  lists: Readonly<Ref<ListChoiceFragment[]>>
  /** Goes to where the player left off. */
  arrive: () => Promise<void>
  /** The next word, or the first of a new climb. */
  next: () => Promise<void>
}

const hasBegun = (game: Game): boolean => game.position !== 1 || isOver(game) || isAtStake(game)

/** The climb on the list asked for; or else the one under way, or one on the list played last. */
export function useClimb(askedFor: () => unknown): ClimbPlay {
  const { query } = useApi()
  const { available, knownChoices } = useChoices()
  const lists = computed(() => available.value?.wordLists ?? [])
  const listId = shallowRef<string>()
  const play = usePlay(({ kind, wordList }) => {
    const wanted = listId.value ?? askedFor()
    return kind === 'CLIMB' && (wanted === undefined || wanted === wordList.id)
  })

  const request = (): Promise<Game> => play.request({ mode: 'CLIMB', wordListId: listId.value })

  async function find(): Promise<Game> {
    const [{ me, myClimb }] = await Promise.all([query(ClimbSoFarDocument, {}), knownChoices()])
    const current = me?.currentGame
    const wishes = [
      askedFor(),
      myClimb && hasBegun(myClimb) && myClimb.wordList.id,
      current?.wordList.id,
    ]
    const [wished] = wishes.flatMap((wish) => lists.value.filter(({ id }) => id === wish))
    listId.value = (wished ?? defaultList(lists.value))?.id
    // A reload must not sweep away the end of a climb.
    const isAtEnd =
      current?.climb && current.wordList.id === listId.value && climbOf(current).isOver
    if (isAtEnd) return current
    // Nor must `request` begin anew because a guess that was kept offline has just lost this word.
    return myClimb && !isOver(myClimb) && myClimb.wordList.id === listId.value ? myClimb : request()
  }

  const arrive = (): Promise<void> => play.open(find)
  void arrive()
  watch(askedFor, (wish) => wish !== undefined && arrive())

  return { ...play, lists, arrive, next: () => play.open(request) }
}
