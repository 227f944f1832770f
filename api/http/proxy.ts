import type { FastifyInstance, FastifyRequest } from 'fastify'

function namesThisSite(
  { headers: { origin }, host }: FastifyRequest,
  publicUrl: string | null,
): boolean {
  if (origin === undefined || origin === publicUrl) return true
  return URL.canParse(origin) && new URL(origin).host === host
}

/** Browsers say so over HTTPS, whatever a proxy does to `Host`, and no page can say it for them. */
const isVouchedFor = ({ headers }: FastifyRequest): boolean =>
  headers['sec-fetch-site'] === 'same-origin'

/** Whether a request comes from one of this site's own pages, or from no page at all. */
export function isOwnOrigin(request: FastifyRequest, publicUrl: string | null): boolean {
  return isVouchedFor(request) || namesThisSite(request, publicUrl)
}

export interface ProxySettings {
  readonly publicUrl: string | null
  readonly trustProxy: boolean
}

function* faultsIn(
  request: FastifyRequest,
  { publicUrl, trustProxy }: ProxySettings,
): Generator<string> {
  const { headers } = request
  if (headers['sec-websocket-key'] !== undefined && headers.upgrade === undefined) {
    yield 'A proxy drops the Upgrade header, so nothing is live.'
  }
  // The rest is judged by the web client's requests, since a program may send what it likes.
  if (headers['x-client'] === undefined) return
  const mayBeOwn = isVouchedFor(request) || headers['sec-fetch-site'] === undefined
  if (mayBeOwn && !namesThisSite(request, publicUrl)) {
    yield 'A proxy changes the Host header, so browsers may lose their player. Give --public-url.'
  }
  if (trustProxy && headers['x-forwarded-for'] === undefined) {
    yield 'The proxy sets no X-Forwarded-For, so the limits cannot tell addresses apart.'
  }
}

/** A proxy that passes on too little breaks the game in ways that only players would see. */
export function logProxyFaults(app: FastifyInstance, settings: ProxySettings): void {
  app.addHook('onRequest', (request, _, done) => {
    for (const fault of faultsIn(request, settings)) {
      app.log.warn(`${fault} See "Behind a reverse proxy" in docs/running.md.`)
    }
    done()
  })
}
