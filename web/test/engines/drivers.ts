// The few things that each engine must be able to do. Playwright drives only its own builds of
// Firefox and WebKit, so the system's are driven by Puppeteer and by WebDriver.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import puppeteer, { type LaunchOptions } from 'puppeteer-core'
import { newFolder } from '../../../api/test/support/folder.js'
import { until } from '../../../api/test/support/until.js'
import { findChromium, findProgram } from '../support/browser.js'
import { scriptToAgeABrowser } from '../support/compatibility.js'
import { freePort, isListening } from '../../../api/test/support/nginx.js'

export interface Driver {
  open(url: string): Promise<unknown>
  evaluate(expression: string): Promise<unknown>
  click(x: number, y: number): Promise<unknown>
  type(text: string): Promise<unknown>
  /** A PNG in base 64. */
  screenshot(): Promise<string>
  close(): Promise<unknown>
}

interface Setup {
  proxy: string
  width: number
  height: number
}

async function withPuppeteer({ width, height }: Setup, options: LaunchOptions, script = '') {
  const browser = await puppeteer.launch({
    acceptInsecureCerts: true,
    defaultViewport: { width, height },
    timeout: 0,
    ...options,
  })
  const page = await browser.newPage()
  // Leaving asks first while a move's reply is on its way. WebDriver agrees by itself.
  page.on('dialog', (dialog) => dialog.accept())
  if (script) await page.evaluateOnNewDocument(script)
  return {
    open: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  } satisfies Driver
}

function chromium(setup: Setup, script?: string) {
  const flags = ['--no-sandbox', '--disable-gpu', '--ignore-certificate-errors']
  const args = [...flags, `--proxy-server=${setup.proxy}`]
  return withPuppeteer(setup, { executablePath: findChromium(), args }, script)
}

const FIREFOX = findProgram('firefox-esr', 'firefox')

function firefox(setup: Setup) {
  const [host, port] = setup.proxy.split(':')
  const extraPrefsFirefox = { 'network.proxy.type': 1 }
  for (const scheme of ['http', 'ssl']) {
    extraPrefsFirefox[`network.proxy.${scheme}`] = host
    extraPrefsFirefox[`network.proxy.${scheme}_port`] = Number(port)
  }
  return withPuppeteer(setup, { browser: 'firefox', executablePath: FIREFOX, extraPrefsFirefox })
}

/** Its window stays 1024 px wide: with no window manager, the command to resize never returns. */
async function webKit({ proxy }: Setup): Promise<Driver> {
  const port = await freePort()
  const screen = '--server-args=-screen 0 1600x1200x24'
  // Given as WebDriver's `sslProxy`, the proxy itself would be spoken to in TLS.
  const proxies = {
    http_proxy: `http://${proxy}`,
    https_proxy: `http://${proxy}`,
    no_proxy: '127.0.0.1',
  }
  const server = spawn('xvfb-run', ['-a', screen, 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, ...proxies, HOME: newFolder() },
    stdio: 'ignore',
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
  })
  const ended = once(server, 'exit')
  await until(() => isListening(port))

  let base = `http://127.0.0.1:${port}/session`
  async function call(path: string, body?: object) {
    const request = body && { method: 'POST', body: JSON.stringify(body) }
    const reply = await fetch(base + path, { ...request, signal: AbortSignal.timeout(60_000) })
    const { value } = await reply.json()
    if (!reply.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`)
    return value
  }
  const alwaysMatch = {
    acceptInsecureCerts: true,
  }
  base += `/${(await call('', { capabilities: { alwaysMatch } })).sessionId}`

  const act = (type: string, actions: object[]) =>
    call('/actions', { actions: [{ type, id: type, actions }] })
  const ENTER = '\uE006'
  return {
    open: (url) => call('/url', { url }),
    evaluate: (expression) => call('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      act(
        'key',
        [...text.replaceAll('\n', ENTER)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: () => call('/screenshot'),
    close: () => (process.kill(-server.pid), ended),
  }
}

export const ENGINES = {
  chromium: { start: chromium, isInstalled: findChromium(), packages: 'chromium' },
  // No old Safari runs here. This shows that the game needs none of the functions that it lacks.
  'aged-chromium': {
    start: (setup: Setup) => chromium(setup, scriptToAgeABrowser()),
    isInstalled: findChromium(),
    packages: 'chromium',
  },
  firefox: { start: firefox, isInstalled: FIREFOX, packages: 'firefox-esr' },
  webkit: {
    start: webKit,
    isInstalled: findProgram('WebKitWebDriver') && findProgram('xvfb-run'),
    packages: 'webkit2gtk-driver, xvfb and xauth',
  },
}
