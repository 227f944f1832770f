// Gives `sslmode` the meaning that it has in psql. By itself, pg verifies in every mode but
// "disable", never falls back, and asks for TLS even on a Unix socket.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { OpenError } from '../database.js'

/** The modes of pg to try, in order. "no-verify" is pg's own. */
const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'prefer']],
  ['prefer', ['prefer', 'disable']],
  ['no-verify', ['prefer']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
])

const NOT_AUTHORISED = '28000'

/** The file of trusted authorities, or '' for those that Node trusts. */
function rootCertificate(given: URLSearchParams): string {
  const usual = join(homedir(), '.postgresql', 'root.crt')
  const named = given.get('sslrootcert') ?? process.env.PGSSLROOTCERT
  return named ?? (existsSync(usual) ? usual : '')
}

function addressesToTry(address: string): string[] {
  const given = new URLSearchParams(/\?(.*)/s.exec(address)?.[1])
  // pg's own switch, which keeps its meaning.
  if (given.has('ssl') && !given.has('sslmode')) return [address]

  const root = rootCertificate(given)
  const isSystem = root === 'system'
  const mode = given.get('sslmode') ?? process.env.PGSSLMODE ?? (isSystem ? 'require' : 'prefer')
  const attempts = ATTEMPTS.get(mode)
  if (!attempts) {
    throw new OpenError(`sslmode is "${mode}"; give one of ${[...ATTEMPTS.keys()].join(', ')}`)
  }

  // Of two parameters with one name, pg takes the later.
  const withMode = (sslmode: string, sslrootcert = ''): string => {
    const added = new URLSearchParams({ uselibpqcompat: 'true', sslmode, sslrootcert })
    return `${address}${address.includes('?') ? '&' : '?'}${added.toString()}`
  }
  if (new pg.Client(withMode('disable')).host.startsWith('/')) return [withMode('disable')]

  return attempts.map((attempt) => {
    if (attempt === 'disable' || attempt === 'prefer') return withMode(attempt)
    // Public authorities sign for anyone, so with them the name must be checked too.
    const isPublic = isSystem || (root === '' && attempt === 'verify-ca')
    return isPublic ? withMode('verify-full') : withMode(attempt, root)
  })
}

const isEncrypted = (address: string): boolean =>
  new URLSearchParams(address).getAll('sslmode').at(-1) !== 'disable'

/** Whether the database has no TLS, or its pg_hba.conf allows this login none. */
function declinesTls(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  if (error instanceof pg.DatabaseError) return error.code === NOT_AUTHORISED
  return error.message.includes('does not support SSL') || declinesTls(error.cause)
}

/** Calls `connect` with each form of the address that its mode allows, until one works. */
export async function connectAsPsqlWould<Result>(
  address: string,
  connect: (address: string) => Promise<Result>,
): Promise<Result> {
  const errors: unknown[] = []
  for (const attempt of addressesToTry(address)) {
    try {
      return await connect(attempt)
    } catch (error) {
      errors.push(error)
      // The form that works is kept, so a passing fault must not cost the encryption.
      if (isEncrypted(attempt) && !declinesTls(error)) break
    }
  }
  // A complaint about the encryption would hide the likelier cause, such as a wrong password.
  throw errors.find((error) => !/SSL|no encryption/.test(String(error))) ?? errors[0]
}
