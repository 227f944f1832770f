import { recoveryRequest, type Removable } from '../play/moderation.js'
import { findClass } from '../store/classes.js'
import type { Reader } from '../store/database.js'
import { readDatabase } from '../store/open.js'
import { findPlayer } from '../store/players.js'
import { findTokenOwner, newToken } from '../store/tokens.js'
import { CommandError } from '../terminal/command-error.js'
import { belongingsOf, carryOut, findTarget, named } from './operator.js'

export interface RecoverOptions {
  readonly database: string
  readonly publicUrl?: string
}

/** Not that of a mail program's redirect, which has the link in its query. */
const SITE = /^https?:\/\/[\w.:[\]-]+(?=\/[^?]*$)/i

/** A pupil leads to their teacher, who may have nothing left but the printed cards. */
async function ownerOf(sql: Reader, { kind, id, ownerId }: Removable): Promise<string | undefined> {
  if (kind === 'list' || kind === 'class') return ownerId
  const classId = (await findPlayer(sql, id))?.classId
  return classId && (await findClass(sql, classId))?.teacherId
}

export async function runRecover(link: string, options: RecoverOptions): Promise<void> {
  const { database, publicUrl } = options
  const { id, description } = await findTarget(database, link, async (sql, found) => {
    const id = await ownerOf(sql, found)
    const owner = id === undefined ? null : await findPlayer(sql, id)
    if (!owner) return { id: '', description: '' }
    const lines = [named({ ...owner, kind: 'player' }), ...(await belongingsOf(sql, owner.id))]
    return { id: owner.id, description: lines.join('\n') }
  })
  if (id === '') throw new CommandError("Give the link of a list or a class, or a pupil's card.")

  const token = newToken()
  await carryOut(database, recoveryRequest(id, token), 'add a sign-in link to')
  if ((await readDatabase(database, (sql) => findTokenOwner(sql, token))) !== id) {
    throw new CommandError('That player has just been deleted.')
  }
  const site = publicUrl ?? SITE.exec(link)?.[0] ?? 'http://127.0.0.1:3000'
  console.error(`Whoever opens this link becomes ${description}`)
  console.log(`${site}/sign-in#${token}`)
}
