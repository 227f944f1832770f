import { type Ref, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  MeDocument,
  type ProfileFragment,
  SignInDocument,
  TokenOwnerDocument,
} from '../../graphql/generated/operations.js'
import { useApi, withToken } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'

type Step =
  | { kind: 'working' }
  | { kind: 'refused'; reason: string }
  | {
      kind: 'asking'
      present: ProfileFragment
      arriving: ProfileFragment
      accept: () => Promise<void>
    }

/** Signs in with the token in the address, asking first if that would replace a player with games. */
export function useSignIn(): Readonly<Ref<Step>> {
  const route = useRoute()
  const router = useRouter()
  const { query, mutateWithRetry } = useApi()
  const step = shallowRef<Step>({ kind: 'refused', reason: t('account.signIn.deadLink') })

  function refuse(error: unknown): void {
    const reason =
      codeOf(error) === 'UNAUTHENTICATED' ? t('account.signIn.deadLink') : messageOf(error)
    step.value = { kind: 'refused', reason }
  }

  async function signIn(token: string): Promise<void> {
    await mutateWithRetry(SignInDocument, { token })
    await router.replace('/')
  }

  async function consider(token: string): Promise<void> {
    step.value = { kind: 'working' }
    const [{ me: present }, { me: arriving }] = await Promise.all([
      query(MeDocument, {}),
      query(TokenOwnerDocument, {}, withToken(encodeURIComponent(token))),
      // Out of the address bar and the browser's history.
      router.replace({ hash: '' }),
    ])
    if (present?.currentGame && arriving && arriving.id !== present.id) {
      step.value = { kind: 'asking', present, arriving, accept: () => signIn(token).catch(refuse) }
    } else {
      await signIn(token)
    }
  }

  watch(
    () => route.hash.slice(1),
    (token) => token && consider(token).catch(refuse),
    { immediate: true },
  )
  return step
}
