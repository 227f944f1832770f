import { type Ref, shallowRef } from 'vue'
import { me, noteSignIn, refreshMe } from '../../account/identity.js'
import { forgetPlayer } from '../../account/storage.js'
import { sendKeptMoves } from '../../game/kept-moves.js'
import { AtStakeDocument, SignInPupilDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { isTeachers } from '../../lists/teachers-browser.js'
import { t } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'

export const CARD_DIGITS = 12

/** What this browser would leave behind. A teacher with no saved link would lose it all. */
type Stake = 'record' | 'unsaved'

export interface CardQuestion {
  stake: Stake
  answer: (isYes: boolean) => void
}

interface CardReader {
  /** Makes this device the pupil's, and goes to their home; or else says or throws why not. */
  show: (card: string) => Promise<Wording | undefined>
  question: Readonly<Ref<CardQuestion | undefined>>
}

export function useCard(): CardReader {
  const { query, mutate } = useApi()
  const { goTo } = usePage()
  const question = shallowRef<CardQuestion>()

  async function findStake(): Promise<Stake | undefined> {
    if (!me.value || me.value.className) return undefined
    const holdings = await query(AtStakeDocument, {})
    const { me: own, myClasses, mySharedLists, myGuests } = holdings
    if (isTeachers(holdings) && !own?.hasSavedLink) return 'unsaved'
    const games = own ? own.stats.wins + own.stats.losses : 0
    const owned = myClasses.length + mySharedLists.length + myGuests.length
    return games + owned > 0 ? 'record' : undefined
  }

  const ask = (stake: Stake): Promise<boolean> =>
    new Promise<boolean>((answer) => (question.value = { stake, answer })).finally(
      () => (question.value = undefined),
    )

  async function show(card: string): Promise<Wording | undefined> {
    if (card.length !== CARD_DIGITS) return () => t('pupil.card.incomplete')
    // Afterwards, this browser could no longer make them.
    await sendKeptMoves()
    await refreshMe()
    const stake = await findStake()
    if (stake && !(await ask(stake))) return undefined
    // Sent once: a refusal for too many wrong cards lasts minutes, and must be shown.
    const { player } = (await mutate(SignInPupilDocument, { card })).signInPupil
    if (player.id !== me.value?.id) forgetPlayer()
    await noteSignIn(player.id)
    await goTo({ path: '/pupil', replace: true })
    return undefined
  }

  return { show, question }
}
