// What a page says, and whether it has room to say it.
import type { Page } from 'playwright-core'

/** All that can be seen or heard, but for code and what is marked as being in another language. */
export const everythingSaid = (page: Page) =>
  page.evaluate(() => {
    const foreign = `[lang]:not([lang="${document.documentElement.lang}"])`
    const said = [document.title]
    for (const element of document.querySelectorAll('body *:not(noscript, code, svg *)')) {
      said.push(element.getAttribute('placeholder') ?? '')
      if (element.closest(foreign)) continue
      // The label of a finished board quotes its word, and an attribute cannot mark that.
      if (element.matches('.board') && element.querySelector(foreign)) continue
      for (const name of ['aria-label', 'aria-description', 'alt', 'title', 'download'])
        said.push(element.getAttribute(name) ?? '')
      for (const node of element.childNodes) if (node instanceof Text) said.push(node.data)
      said.push(/^"(.*)"$/.exec(getComputedStyle(element, '::before').content)?.[1] ?? '')
    }
    return said.map((text) => text.trim()).filter(Boolean)
  })

// The last four are made to give way: the mountain's numbers run on past its frame, the game's name
// wraps out of sight, and the others end in "…".
const UNSEEN =
  '.visually-hidden, noscript, option, textarea, .toast, .frame text, .brand span, .summary, h1 .list'

/** Each line of text in the dialog on top, or else the page, with the boxes that should hold it. */
async function measureLines(page: Page) {
  const json = await page.evaluate(async (unseen) => {
    // Only a layout shows which fonts the text needs.
    document.body.getBoundingClientRect()
    await document.fonts.ready
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
    const lines = []
    for (let id = 0; walker.nextNode(); id++) {
      const node = walker.currentNode
      const [text, parent] = [node.textContent.trim(), node.parentElement]
      if (!text || parent.closest(unseen)) continue
      if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue

      const holders = []
      let scroller = null
      for (let box = parent; box && box !== document.body && !scroller; box = box.parentElement) {
        const { overflow, display } = getComputedStyle(box)
        const isHolder =
          /hidden|clip/.test(overflow) || box.matches('button, label, th, td, .button, .panel')
        if (/auto|scroll/.test(overflow)) scroller = box.getBoundingClientRect().toJSON()
        else if (isHolder && display !== 'contents')
          holders.push(box.getBoundingClientRect().toJSON())
        if (box === root) break
      }
      const size = parseFloat(getComputedStyle(parent).fontSize)
      const range = document.createRange()
      range.selectNode(node)
      for (const { left, right, top, height } of range.getClientRects()) {
        // A line's box is taller than its letters, and may lawfully reach into the next.
        const ink = { left, right, top: top + height * 0.3, bottom: top + height * 0.75 }
        if (right > left) lines.push({ id, text, size, ink, holders, scroller })
      }
    }
    // Playwright would take longer to carry so many objects than the page to measure them.
    return JSON.stringify(lines)
  }, UNSEEN)
  return JSON.parse(json)
}

/** The placeholders and chosen options that are wider than their fields. */
const cutInFields = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('input:placeholder-shown, select')].flatMap((field) => {
      if (!field.checkVisibility({ visibilityProperty: true })) return []
      const text =
        field instanceof HTMLSelectElement
          ? field.selectedOptions[0]?.label
          : field.getAttribute('placeholder')
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
        getComputedStyle(field)
      const pen = document.createElement('canvas').getContext('2d')
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
      return pen.measureText(text ?? '').width > room + 1 ? text : []
    }),
  )

/** Every text that is set smaller than 12 px. */
const smallPrintIn = (lines) =>
  lines.filter(({ size }) => size < 12).map(({ text, size }) => `"${text}" is ${size} px`)

type Box = Record<'left' | 'right' | 'top' | 'bottom', number>

const SLACK = 1.5

const holds = (outer: Box, inner: Box) =>
  Math.max(
    outer.left - inner.left,
    inner.right - outer.right,
    outer.top - inner.top,
    inner.bottom - outer.bottom,
  ) <= SLACK

const overlap = (a: Box, b: Box) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK

/** Every text that is clipped, spills out of its control, or runs into another. */
async function misfitsIn(lines, page: Page) {
  const screen = { left: 0, right: page.viewportSize().width, top: -Infinity, bottom: Infinity }
  const clipped = lines.filter(({ ink, holders, scroller }) =>
    [...holders, ...(scroller ? [] : [screen])].some((box) => !holds(box, ink)),
  )
  const inView = lines.filter(({ ink, scroller }) => !scroller || holds(scroller, ink))
  const collisions = inView.flatMap((line) =>
    inView
      .filter((other) => other.id > line.id && overlap(line.ink, other.ink))
      .map((other) => `"${line.text}" runs into "${other.text}"`),
  )
  const cut = [...clipped.map(({ text }) => text), ...(await cutInFields(page))]
  const scrollsSideways = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog[open]')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  )
  return [
    ...new Set([...cut.map((text) => `"${text}" does not fit`), ...collisions]),
    ...(scrollsSideways ? ['it scrolls sideways'] : []),
  ]
}

export const smallPrintOn = async (page: Page) => smallPrintIn(await measureLines(page))

export const misfitsOn = async (page: Page) => misfitsIn(await measureLines(page), page)

/** Misfits and small print. A page that is played on must also fit the screen's height. */
export async function flawsOn(page: Page, { isPlaying = false } = {}) {
  const lines = await measureLines(page)
  const isTall =
    isPlaying && (await page.evaluate(() => document.documentElement.scrollHeight > innerHeight))
  return [
    ...(await misfitsIn(lines, page)),
    ...smallPrintIn(lines),
    ...(isTall ? ['it needs scrolling'] : []),
  ]
}
