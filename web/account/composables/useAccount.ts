import { ref, type Ref, watch } from 'vue'
import { sendKeptMoves } from '../../game/kept-moves.js'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  CreatePlayerDocument,
  CreateTokenDocument,
  DeletePlayerDocument,
  PlayerByIdDocument,
  PlayerRenamedDocument,
  RenamePlayerDocument,
  RevokeOtherTokensDocument,
  SignInDocument,
  SignOutDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { t } from '../../locales/i18n.js'
import { useWording, type Wording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'
import { acceptLoss, myId } from '../identity.js'
import { forgetPlayer } from '../storage.js'
import { type Me, useMe } from './useMe.js'

type TokenUse = 'device' | 'bot'

/** Each verb acts on the player who is on show when it is called, or on nobody. */
interface Account extends Pick<Me, 'me' | 'problem'> {
  tokens: Readonly<Ref<Partial<Record<TokenUse, string>>>>
  /** How the latest step went, in words. */
  outcome: Readonly<Ref<string>>
  rename: (name: string) => Promise<void>
  createToken: (use: TokenUse) => Promise<void>
  signOut: (playerId: string) => Promise<void>
  signOutElsewhere: (playerId: string) => Promise<void>
  delete: (playerId: string) => Promise<void>
}

/** A sign-out that is sent again, after a lost reply, comes from nobody. */
function unlessUnknown(error: unknown): void {
  if (codeOf(error) !== 'UNAUTHENTICATED') throw error
}

export function useAccount(): Account {
  const { query, mutate, mutateWithRetry } = useApi()
  const { me, problem, refresh } = useMe()
  const tokens = ref<Account['tokens']['value']>({})
  const outcome = useWording()
  const { enqueue } = usePage()
  const steps = { begun: 0, reported: 0 }
  let createdId: string | undefined
  let ownToken: Promise<unknown> | undefined

  watch(
    () => me.value?.id,
    (id) => {
      tokens.value = {}
      // Left to `revokeOtherTokens`, this cookie would come in a reply that must not be lost.
      if (id) ownToken = mutateWithRetry(SignInDocument, {}).catch(() => undefined)
    },
  )

  useUpdates(
    PlayerRenamedDocument,
    'playerId',
    () => me.value?.id,
    ({ playerRenamed }) => playerRenamed.name !== me.value?.name && void refresh(),
  )

  async function report(step: () => Promise<Wording | undefined>): Promise<void> {
    const number = ++steps.begun
    outcome.value = undefined
    const text = await step().catch((error: unknown) => {
      // With its reply lost, the step may yet have been taken.
      if (codeOf(error) === undefined) void refresh()
      return () => messageOf(error)
    })
    if (number < steps.reported) return
    steps.reported = number
    outcome.value = text
  }

  /** If another tab has been quicker, the cookie stays its player's, and the edit is refused. */
  async function createPlayer(): Promise<string> {
    createdId = (await mutate(CreatePlayerDocument, {})).createPlayer.player.id
    await refresh()
    return createdId
  }

  /** Edits wait for each other, so that a newcomer's double tap makes one player. */
  function edit(change: (playerId: string) => Promise<Wording | undefined>): Promise<void> {
    const shownId = myId.value
    return enqueue(() =>
      report(async () => {
        const ownId = createdId === myId.value ? createdId : undefined
        return change(shownId ?? ownId ?? (await createPlayer()))
      }),
    )
  }

  async function afterLeaving(step: 'signOut' | 'delete'): Promise<Wording> {
    forgetPlayer()
    await refresh()
    acceptLoss()
    return () => t(`account.steps.${step}.done`)
  }

  return {
    me,
    problem,
    tokens,
    outcome,
    rename: (name) =>
      edit(async (playerId) => {
        const { renamePlayer } = await mutateWithRetry(RenamePlayerDocument, { name, playerId })
        await refresh()
        return () => t(renamePlayer.player.name ? 'account.name.saved' : 'account.name.removed')
      }),
    createToken: (use) =>
      edit(async (playerId) => {
        if (tokens.value[use]) return undefined
        const { token } = (await mutate(CreateTokenDocument, { playerId })).createToken
        if (myId.value === playerId) tokens.value[use] = token
        return undefined
      }),
    signOut: (playerId) =>
      report(async () => {
        await Promise.all([ownToken, sendKeptMoves()])
        await mutateWithRetry(SignOutDocument, { playerId }).catch(unlessUnknown)
        return afterLeaving('signOut')
      }),
    signOutElsewhere: (playerId) =>
      report(async () => {
        await ownToken
        await mutateWithRetry(RevokeOtherTokensDocument, { playerId })
        tokens.value = {}
        return () => t('account.steps.signOutElsewhere.done')
      }),
    delete: (playerId) =>
      report(async () => {
        await mutateWithRetry(DeletePlayerDocument, { playerId }).catch(async (error: unknown) => {
          // A repeat is refused like a browser that was signed out, so only a look can tell.
          if ((await query(PlayerByIdDocument, { id: playerId })).player) throw error
        })
        return afterLeaving('delete')
      }),
  }
}
