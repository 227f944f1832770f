import assert from 'node:assert/strict'
import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'

/** The longest wait for anything, which keeps a run bounded. */
export const PATIENCE_MS = 60_000

export interface Operation {
  readonly query: string
  readonly variables?: object
}

export function headersFor(token: string | null): Record<string, string> {
  const json = { 'content-type': 'application/json' }
  return token === null ? json : { ...json, authorization: `Bearer ${token}` }
}

export function dataOf(status: number | undefined, body: string): unknown {
  assert.equal(status, 200, body)
  const { data, errors } = JSON.parse(body) as { data: unknown; errors: unknown }
  assert.equal(errors, undefined, body)
  return data
}

/** On node:http, because the time that fetch takes would blur the server's. */
export async function post(
  url: string,
  operation: Operation,
  headers: Record<string, string>,
): Promise<{ response: IncomingMessage; body: string }> {
  const sent = request(url, { method: 'POST', headers, timeout: PATIENCE_MS })
  sent.on('timeout', () => sent.destroy(new Error('No answer'))).end(JSON.stringify(operation))
  const [response] = (await once(sent, 'response')) as [IncomingMessage]
  return { response, body: await text(response) }
}

export async function ask<Data>(
  url: string,
  operation: Operation,
  token: string | null = null,
): Promise<Data> {
  const { response, body } = await post(url, operation, headersFor(token))
  return dataOf(response.statusCode, body) as Data
}
