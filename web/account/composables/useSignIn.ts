import { useSessionStorage } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { sendKeptMoves } from '../../game/kept-moves.js'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  MeDocument,
  type ProfileFragment,
  SignInDocument,
  WardsDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'
import { me, myId, noteSignIn, refreshMe } from '../identity.js'

type Step =
  | { kind: 'empty' | 'working' }
  | { kind: 'refused'; reason: Wording }
  | {
      kind: 'asking'
      present: ProfileFragment
      arriving: ProfileFragment
      accept: () => Promise<void>
      decline: () => void
    }

/** Signs in with the token in the address, asking first if that would replace a player with something to lose. */
export function useSignIn(): Readonly<Ref<Step>> {
  const route = useRoute()
  const { goTo } = usePage()
  const { query, mutateWithRetry } = useApi()
  const step = shallowRef<Step>({ kind: 'empty' })
  // The token leaves the address and the history at once, but must outlast a reload or a detour.
  const token = useSessionStorage('hangman.signIn', '', { flush: 'sync', writeDefaults: false })
  const forgetToken = (): void => void (token.value = '')

  function refuse(error: unknown): void {
    const reason = (): string =>
      codeOf(error) === 'UNAUTHENTICATED' ? t('account.signIn.deadLink') : messageOf(error)
    step.value = { kind: 'refused', reason }
  }

  async function signIn(): Promise<void> {
    step.value = { kind: 'working' }
    const { player } = (await mutateWithRetry(SignInDocument, { token: token.value })).signIn
    forgetToken()
    await noteSignIn(player.id)
    const { myClasses } = await query(WardsDocument, {})
    await goTo({ path: myClasses.length > 0 ? '/classes' : '/', replace: true })
  }

  async function consider(): Promise<void> {
    step.value = { kind: 'working' }
    const [{ me: arriving }] = await Promise.all([
      query(MeDocument, {}, { token: encodeURIComponent(token.value) }),
      // Afterwards, this browser could no longer make them.
      sendKeptMoves().then(refreshMe),
      goTo({ hash: '', replace: true }),
    ])
    const present = me.value
    const hasNothingToLose = !present || (present.isIdle && present.name === null)
    if (hasNothingToLose || !arriving || arriving.id === present.id) return signIn()
    const accept = (): Promise<void> => signIn().catch(refuse)
    step.value = { kind: 'asking', present, arriving, accept, decline: forgetToken }
  }

  token.value = route.hash.slice(1) || token.value
  if (token.value) consider().catch(refuse)

  watch(
    () => route.hash.slice(1),
    (given) => {
      if (!given) return
      token.value = given
      consider().catch(refuse)
    },
  )
  // The question names the player whom it would replace.
  watch(myId, () => step.value.kind === 'asking' && consider().catch(refuse))
  return step
}
