import { computed, type Ref, shallowRef } from 'vue'
import {
  ConfirmSavedLinkDocument,
  CreateTokenDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import { useTeaching } from '../useTeaching.js'

interface SignInLink {
  url: Readonly<Ref<string | undefined>>
  /** Each throws a refusal. */
  create: () => Promise<void>
  confirm: () => Promise<void>
}

export function useSignInLink(): SignInLink {
  const { mutate, mutateWithRetry } = useApi()
  const { teaching, refresh } = useTeaching()
  const playerId = teaching.value?.me?.id ?? ''
  const origin = useShareOrigin()
  const token = shallowRef<string>()

  return {
    url: computed(() =>
      token.value && origin.value !== undefined
        ? `${origin.value ?? location.origin}/sign-in#${token.value}`
        : undefined,
    ),
    async create() {
      token.value = (await mutate(CreateTokenDocument, { playerId })).createToken.token
    },
    async confirm() {
      await mutateWithRetry(ConfirmSavedLinkDocument, { playerId })
      await refresh()
    },
  }
}
