import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { t, type TextKey } from '../../locales/i18n.js'

// The most that the server takes in one request.
const MAX_BYTES = 1024 * 1024
// Most of a workbook is markup.
const MAX_WORKBOOK_BYTES = 20 * MAX_BYTES

// U+FFFD is what a decoder leaves of bytes that it cannot read; NUL is UTF-16 without its mark.
const UNDECODED = /[\ufffd\0]/

/** A picked file's text, read as the server reads word files, or why there is none. */
export async function readWordFile(file: File): Promise<{ text: string } | { refusal: string }> {
  const refuse = (cause: TextKey): { refusal: string } => ({
    refusal: t(cause, { file: file.name }),
  })
  const isWorkbook = /\.xlsx$/i.test(file.name)
  if (file.size > (isWorkbook ? MAX_WORKBOOK_BYTES : MAX_BYTES)) {
    return refuse('authoring.file.tooLarge')
  }

  let text: string
  try {
    const bytes = new Uint8Array(await file.arrayBuffer())
    if (isWorkbook) {
      const { workbookText } = await import('../../../api/words/reading/workbook.js')
      text = await workbookText(bytes, MAX_WORKBOOK_BYTES)
    } else text = legacyHookDecode(bytes)
  } catch (error) {
    const { reason } = error as { reason?: string }
    if (reason === 'NOT_A_WORD_LIST') return refuse('authoring.file.notWorkbook')
    return refuse(reason ? 'authoring.file.tooLarge' : 'authoring.file.unreadable')
  }

  if (text.length > MAX_BYTES) return refuse('authoring.file.tooLarge')
  if (UNDECODED.test(text)) return refuse('authoring.file.notUtf8')
  return text.trim() === '' ? refuse('authoring.file.empty') : { text }
}
