import { CombinedError } from '@urql/vue'
import { hasText, languageName, loadedFeatures, locale, t, type Values } from '../locales/i18n.js'

interface Refusal {
  code: string
  reason: string
  values: Values
}

/** The server's `extensions`, if the error is a refusal. */
export const refusalOf = (error: unknown): Partial<Refusal> =>
  (error instanceof CombinedError ? error.graphQLErrors[0]?.extensions : undefined) ?? {}

export const codeOf = (error: unknown): string | undefined => refusalOf(error).code

/** Whether a request was taken back, or its page left. That is nothing to tell the player. */
export const wasStopped = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'AbortError'

/** Whether the same request may succeed later. */
export const isTransient = (error: unknown): boolean =>
  (error instanceof CombinedError && error.networkError !== undefined) ||
  ['UNAVAILABLE', 'RATE_LIMITED'].includes(codeOf(error) ?? '')

/** Whether the server failed, and so said neither yes nor no. */
export const isServerError = (error: unknown): boolean => codeOf(error) === 'INTERNAL'

/** "in 5 minutes", rounded up so that whoever waits as told has waited enough. */
const formatWait = (seconds: number): string =>
  new Intl.RelativeTimeFormat(locale.value).format(Math.ceil(seconds / 60), 'minute')

/** What to tell the player: the reason's own words from any loaded feature, or else its code's. */
export function messageOf(error: unknown): string {
  if (error instanceof CombinedError && error.graphQLErrors.length === 0)
    return t('common.errors.unreachable')

  const { code = '', reason = '', values = {} } = refusalOf(error)
  const byReason = loadedFeatures().map((feature) => `${feature}.refusals.${reason}`)
  const key = [...byReason, `common.errors.byCode.${code}`].find(hasText)
  const { limit, language, seconds } = values
  return t(key ?? 'common.errors.unexpected', {
    ...(limit !== undefined && { count: limit }),
    ...values,
    ...(typeof language === 'string' && { language: languageName(language) }),
    ...(typeof seconds === 'number' && { wait: formatWait(seconds) }),
  })
}
