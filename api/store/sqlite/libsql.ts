import { createRequire } from 'node:module'
import type Library from 'libsql'
import { OpenError } from '../database.js'

function load(): typeof Library {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Library
  } catch (error) {
    const [reason = ''] = (error as Error).message.split('\n')
    throw new OpenError(
      `SQLite's library does not load on ${process.platform}-${process.arch} (${reason}). ` +
        'Install again with optional packages, or use PostgreSQL',
    )
  }
}

/** It has no binary for some systems, so nothing outside this folder imports it until needed. */
export const Libsql = load()
