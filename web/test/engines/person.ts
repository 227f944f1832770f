import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { Driver } from './drivers.js'

const PATIENCE_MS = 60_000

// These run in the page.

/** The middle of what has this name, once a finger could press it there. */
function pointAt(selector: string, pattern: string) {
  const found = [...document.querySelectorAll<HTMLInputElement>(selector)].filter((element) => {
    const name = element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent
    const isBusy = element.matches(':disabled, [aria-busy=true], [inert] *')
    return !isBusy && new RegExp(pattern).test(name.trim())
  })
  for (const element of found) {
    element.scrollIntoView({ block: 'nearest' })
    const { x, y, width, height } = element.getBoundingClientRect()
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)] as const
    if (width > 0 && element.contains(document.elementFromPoint(...point))) return point
  }
}

function noteErrors() {
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (event) => {
      const what = event['message'] ?? event['reason'] ?? event['violatedDirective']
      sessionStorage.errors = `${sessionStorage.errors ?? ''}${type}: ${what}\n`
    })
  // Vue logs what a component throws.
  console.error = (error) => dispatchEvent(new ErrorEvent('error', { message: String(error) }))
}

const exactly = (name: string | RegExp) => (typeof name === 'string' ? `^${name}$` : name.source)

/** Someone at a browser, who finds things by their names and uses a real pointer and keys. */
export class Person {
  constructor(
    private readonly driver: Driver,
    private readonly label: string,
  ) {}

  run(script: (...values) => unknown, ...values: unknown[]) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(values)})`)
  }

  async waitFor(script: (...values) => unknown, ...values: unknown[]) {
    for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await setTimeout(50)) {
      const result = await this.run(script, ...values)
      if (result) return result
    }
    await this.photograph('failure')
    const text = await this.run(() => document.body.innerText + (sessionStorage.errors ?? ''))
    throw new Error(`${this.label} waited in vain for ${values.join(' ') || script} in:\n${text}`)
  }

  async open(url: string) {
    await this.driver.open(url)
    await this.run(noteErrors)
  }

  async press(name: string | RegExp, selector = 'a, button, label, summary') {
    const [x, y] = (await this.waitFor(pointAt, selector, exactly(name))) as number[]
    await this.driver.click(x, y)
  }

  async fill(name: string | RegExp, text: string) {
    await this.press(name, 'input, textarea')
    await this.type(text)
  }

  type(text: string) {
    return this.driver.type(text)
  }

  /** Presses the keys on the screen. */
  async tap(letters: string) {
    for (const letter of letters) await this.press(new RegExp(`^${letter}(,|$)`), 'button')
  }

  sees(text: string) {
    return this.waitFor(
      (text) => document.querySelector('main')?.innerText.replace(/\s+/g, ' ').includes(text),
      text,
    )
  }

  /** A `-` is a hidden letter. */
  seesBoard(board: string) {
    const label = `The word: ${[...board].join(', ').replaceAll('-', 'blank')}`
    return this.waitFor((label) => !!document.querySelector(`[aria-label="${label}"]`), label)
  }

  /** The first address on the page, in a field or a link, that has this part. */
  link(part: string) {
    return this.waitFor(
      (part) =>
        [...document.querySelectorAll('input, a')]
          .map((element) => element['href'] ?? element['value'])
          .find((address) => address.includes(part)),
      part,
    ) as Promise<string>
  }

  address() {
    return this.run(() => location.href) as Promise<string>
  }

  errors() {
    return this.run(() => sessionStorage.errors ?? '')
  }

  /** Fails if the page is wider than its window, and photographs it. */
  async look(name: string) {
    await this.photograph(name)
    const extra = await this.run(() => document.documentElement.scrollWidth - innerWidth)
    if (Number(extra) > 0) throw new Error(`${this.label}: ${name} is ${extra} px too wide`)
  }

  /** Into the folder that `HANGMAN_SCREENSHOTS` names, if any. */
  private async photograph(name: string) {
    const folder = process.env.HANGMAN_SCREENSHOTS
    if (!folder) return
    await this.run(() => document.getAnimations().forEach((animation) => animation.cancel()))
    writeFileSync(
      join(folder, `${this.label}-${name}.png`),
      await this.driver.screenshot(),
      'base64',
    )
  }
}
