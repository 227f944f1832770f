import { ref, type Ref } from 'vue'
import {
  CreatePlayerDocument,
  CreateTokenDocument,
  DeletePlayerDocument,
  RenamePlayerDocument,
  RevokeOtherTokensDocument,
  SignOutDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { type Me, useMe } from './useMe.js'

type TokenUse = 'device' | 'bot'

/** Each verb gives what to tell the player once it is done. */
interface Account extends Pick<Me, 'me' | 'problem'> {
  tokens: Readonly<Ref<Partial<Record<TokenUse, string>>>>
  rename: (name: string) => Promise<string>
  createToken: (use: TokenUse) => Promise<string>
  signOut: () => Promise<string>
  signOutElsewhere: () => Promise<string>
  deleteEverything: () => Promise<string>
}

export function useAccount(): Account {
  const { mutate } = useApi()
  const { me, problem, refresh } = useMe()
  const tokens = ref<Account['tokens']['value']>({})

  async function rename(name: string): Promise<string> {
    if (me.value) await mutate(RenamePlayerDocument, { name })
    else await mutate(CreatePlayerDocument, { name })
    await refresh()
    return t('account.name.saved')
  }

  async function createToken(use: TokenUse): Promise<string> {
    if (!me.value) {
      await mutate(CreatePlayerDocument, {})
      await refresh()
    }
    tokens.value[use] = (await mutate(CreateTokenDocument, {})).createToken.token
    return ''
  }

  async function afterLeaving(change: Promise<unknown>, message: string): Promise<string> {
    await change
    tokens.value = {}
    await refresh()
    return message
  }

  return {
    me,
    problem,
    tokens,
    rename,
    createToken,
    signOut: () => afterLeaving(mutate(SignOutDocument, {}), t('account.signOut.done')),
    signOutElsewhere: () =>
      afterLeaving(mutate(RevokeOtherTokensDocument, {}), t('account.signOutElsewhere.done')),
    deleteEverything: () =>
      afterLeaving(mutate(DeletePlayerDocument, {}), t('account.delete.done')),
  }
}
