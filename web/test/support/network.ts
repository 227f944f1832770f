import type { Page, Route } from 'playwright-core'

export const SERVER_ERROR = { errors: [{ message: 'A fault.', extensions: { code: 'INTERNAL' } }] }

/** Takes over the next requests for this operation. */
export async function intercept(
  page: Page,
  operation: string,
  handle: (route: Route) => unknown,
  times = 1,
) {
  await page.route('**/graphql', (route) =>
    route.request().postDataJSON().operationName === operation && times-- > 0
      ? handle(route)
      : route.fallback(),
  )
}

/** The server gets the request, and the browser gets nothing back, not even a cookie. */
export async function loseReply(route: Route) {
  const request = route.request()
  const cookie = (await request.headerValue('cookie')) ?? ''
  const headers = { 'content-type': 'application/json', cookie }
  const reply = await fetch(request.url(), { method: 'POST', headers, body: request.postData() })
  await route.abort()
  return reply.json()
}
