import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { t, type TextKey } from '../../locales/i18n.js'

// The most that the server takes in one request.
const MAX_BYTES = 1024 * 1024

// U+FFFD is what a decoder leaves of bytes that it cannot read; NUL is UTF-16 without its mark.
const UNDECODED = /[\ufffd\0]/

/** A picked file's text, decoded as the server decodes word files, or why there is none. */
export async function readWordFile(file: File): Promise<{ text: string } | { refusal: string }> {
  const refuse = (cause: TextKey): { refusal: string } => ({
    refusal: t(cause, { file: file.name }),
  })
  if (file.size > MAX_BYTES) return refuse('authoring.file.tooLarge')

  const bytes = await file.arrayBuffer().catch(() => null)
  if (!bytes) return refuse('authoring.file.unreadable')

  const text = legacyHookDecode(new Uint8Array(bytes))
  if (UNDECODED.test(text)) {
    return refuse('authoring.file.notUtf8')
  }
  return text.trim() === '' ? refuse('authoring.file.empty') : { text }
}
