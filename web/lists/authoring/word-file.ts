import { t, type TextKey } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'

// The most that the server takes in one request.
const MAX_BYTES = 1024 * 1024
// Most of a workbook is markup.
const MAX_WORKBOOK_BYTES = 20 * MAX_BYTES

const CAUSES: Readonly<Record<string, TextKey>> = {
  NOT_A_WORD_LIST: 'authoring.file.notWorkbook',
  NOT_UTF8: 'authoring.file.notUtf8',
  UNREADABLE_FILE: 'authoring.file.tooLarge',
}

interface PickedFile {
  /** Undefined if the file is refused. */
  text?: string
  /** Why it is refused, or what of it is left out. */
  remark?: Wording
}

/** A picked file's text, read as the server reads word files. */
export async function readWordFile(file: File): Promise<PickedFile> {
  const refuse = (cause: TextKey, format = ''): PickedFile => ({
    remark: () => t(cause, { file: file.name, format }),
  })
  if (file.size > MAX_WORKBOOK_BYTES) return refuse('authoring.file.tooLarge')

  try {
    const { fileText } = await import('../../../api/words/reading/file-text.js')
    const bytes = new Uint8Array(await file.arrayBuffer())
    const { text, sheetsLeftOut } = await fileText(bytes, MAX_WORKBOOK_BYTES)
    if (text.length > MAX_BYTES) return refuse('authoring.file.tooLarge')
    if (text.trim() === '') return refuse('authoring.file.empty')
    const sheets = sheetsLeftOut.join(', ')
    return {
      text,
      remark: sheets ? () => t('authoring.file.sheetsLeftOut', { sheets }) : undefined,
    }
  } catch (error) {
    const { reason = '', values } = error as { reason?: string; values?: { format?: string } }
    if (values?.format) return refuse('authoring.file.otherFormat', values.format)
    return refuse(CAUSES[reason] ?? 'authoring.file.unreadable')
  }
}
