import { locale } from '../locales/i18n.js'

/** An address to send to others. It names our language, for the card that a chat program shows. */
export function shareLink(origin: string, path: string): string {
  const url = new URL(path, origin)
  if (locale.value !== 'en') url.searchParams.set('hl', locale.value)
  return url.href
}
