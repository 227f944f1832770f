import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

// The most that the server takes in one request.
const MAX_BYTES = 1024 * 1024

// U+FFFD is what a decoder leaves of bytes that it cannot read; NUL is UTF-16 without its mark.
const UNDECODED = /[\ufffd\0]/

/** A picked file's text, decoded as the server decodes word files, or why there is none. */
export async function readWordFile(file: File): Promise<{ text: string } | { refusal: string }> {
  const refuse = (cause: string): { refusal: string } => ({ refusal: `“${file.name}” ${cause}` })
  if (file.size > MAX_BYTES) return refuse('is over 1 MB. Pick a list of up to 1,000 words.')

  const bytes = await file.arrayBuffer().catch(() => null)
  if (!bytes) return refuse('cannot be read. Pick it again, or paste its words.')

  const text = legacyHookDecode(new Uint8Array(bytes))
  if (UNDECODED.test(text)) {
    return refuse('is not UTF-8 text. Save it as “CSV UTF-8” or UTF-8 text, or paste its words.')
  }
  return text.trim() === '' ? refuse('is empty.') : { text }
}
