// The few things that each engine must be able to do. Playwright drives only its own builds of
// Firefox and WebKit, so the system's are driven by Puppeteer and by WebDriver.
// Each asks for reduced motion, since a pointer can miss what moves, and frames drawn in software are dear.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import puppeteer, { type LaunchOptions, type Viewport } from 'puppeteer-core'
import type { Test } from 'tap'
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
}

/** Opens a window with cookies and storage of its own. */
type NewWindow = (size: Viewport) => Promise<Driver>

async function withPuppeteer(t: Test, options: LaunchOptions, script = ''): Promise<NewWindow> {
  const browser = await puppeteer.launch({ acceptInsecureCerts: true, timeout: 0, ...options })
  t.teardown(() => browser.close())
  return async (size) => {
    const page = await (await browser.createBrowserContext()).newPage()
    await page.setViewport(size)
    // Leaving asks first while a move's reply is on its way. WebDriver agrees by itself.
    page.on('dialog', (dialog) => dialog.accept())
    if (script) await page.evaluateOnNewDocument(script)
    return {
      open: (url) => page.goto(url, { timeout: 0 }),
      evaluate: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      screenshot: () => page.screenshot({ encoding: 'base64' }),
    }
  }
}

/** No old Safari runs here. This shows that the game needs none of the functions that it lacks. */
function agedChromium(t: Test, proxy: string) {
  const flags = ['--no-sandbox', '--disable-gpu', '--ignore-certificate-errors']
  const args = [...flags, '--force-prefers-reduced-motion', `--proxy-server=${proxy}`]
  const options = { executablePath: findChromium(), args, networkEnabled: false }
  return withPuppeteer(t, options, scriptToAgeABrowser())
}

const FIREFOX = findProgram('firefox-esr', 'firefox')

function firefox(t: Test, proxy: string) {
  const [host, port] = proxy.split(':')
  const extraPrefsFirefox = {
    'ui.prefersReducedMotion': 1,
    'dom.ipc.processPrelaunch.enabled': false,
    'network.proxy.type': 1,
  }
  for (const scheme of ['http', 'ssl']) {
    extraPrefsFirefox[`network.proxy.${scheme}`] = host
    extraPrefsFirefox[`network.proxy.${scheme}_port`] = Number(port)
  }
  const options = { executablePath: FIREFOX, extraPrefsFirefox, networkEnabled: false }
  return withPuppeteer(t, { browser: 'firefox', ...options })
}

function homeWithoutMotion() {
  const home = newFolder()
  for (const version of ['3.0', '4.0']) {
    const folder = join(home, '.config', `gtk-${version}`)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'settings.ini'), '[Settings]\ngtk-enable-animations=false\n')
  }
  return home
}

/** It stays 1024 px wide: with no window manager, the command to resize never returns. */
async function webKitWindow(t: Test, proxy: string): Promise<Driver> {
  const port = await freePort()
  const screen = '--server-args=-screen 0 1600x1200x24'
  // Given as WebDriver's `sslProxy`, the proxy itself would be spoken to in TLS.
  const proxies = {
    http_proxy: `http://${proxy}`,
    https_proxy: `http://${proxy}`,
    no_proxy: '127.0.0.1',
  }
  const withoutGpu = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' }
  const server = spawn('xvfb-run', ['-a', screen, 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, ...proxies, ...withoutGpu, HOME: homeWithoutMotion() },
    stdio: 'ignore',
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
  })
  const ended = once(server, 'exit')
  t.teardown(() => (process.kill(-server.pid), ended))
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
  }
}

export const ENGINES = {
  'aged-chromium': { start: agedChromium, isInstalled: findChromium(), packages: 'chromium' },
  firefox: { start: firefox, isInstalled: FIREFOX, packages: 'firefox-esr' },
  webkit: {
    start:
      async (t: Test, proxy: string): Promise<NewWindow> =>
      () =>
        webKitWindow(t, proxy),
    isInstalled: findProgram('WebKitWebDriver') && findProgram('xvfb-run'),
    packages: 'webkit2gtk-driver, xvfb and xauth',
  },
}
