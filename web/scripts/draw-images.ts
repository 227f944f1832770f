// Draws the icons and the pictures for links into web/public, with the game's own strokes. They are
// kept in the repository, so that a build needs no browser.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { chromium } from 'playwright-core'
import { armsOf, BODY, FACE, FACES } from '../game/picture/figure.js'
import { gallows } from '../game/picture/gallows.js'
import { coloured, ink, type Stroke } from '../game/picture/picture.js'

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

const FONT =
  '../../node_modules/@fontsource-variable/playpen-sans/files/playpen-sans-latin-wght-normal.woff2'
const STYLE = `
  @font-face {
    font-family: Playpen;
    font-weight: 100 800;
    src: url(data:font/woff2;base64,${readFileSync(here(FONT), 'base64')});
  }
  ${readFileSync(here('../styles/theme.css'), 'utf8')}
  :root { color-scheme: normal !important }
  body { margin: 0 }
  svg { display: block; fill: none; stroke: var(--ink); stroke-linecap: round; stroke-linejoin: round }
  rect { fill: var(--paper); stroke: none }
  text { font: 650 260px Playpen; fill: var(--ink); stroke: none }
  .accent { stroke: var(--accent) }`

const draw = (strokes: Stroke[]): string =>
  strokes
    .map(({ d, fill }) => {
      const area = fill ? `<path d="${fill.d}" stroke="none" fill="var(--${fill.colour})"/>` : ''
      return `${area}<path d="${d}"/>`
    })
    .join('')

const accent = (...paths: string[]): string => `<g class="accent">${draw(ink(...paths))}</g>`

const place = (x: number, y: number, scale: number, drawing: string): string =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`

const faceAt = ({ x, y }: { x: number; y: number }, face: string): string =>
  place(x, y, 1, draw(ink(face)))

const winner = draw([...BODY, ...armsOf('happy')]) + faceAt(FACE, FACES.happy)
const ground = `<g stroke="var(--leaf)">${draw(ink('M6 218C50 214 90 220 130 217S200 215 234 218M183 215l-3-7m6 7l1-9m3 9l4-6'))}</g>`
const sun = draw([
  coloured('gold', 'M212 42a11 11 0 1 0 1 0'),
  ...ink('M212 31v5M212 70v5M190 53h5M229 53h5M196 37l4 4M224 65l4 4M228 37l-4 4M200 65l-4 4'),
])
const confetti = accent(
  'M78 92l-10-6M92 66q-8-2-6-9t-7-9M118 50l-2-11M146 50q-2-8 5-10t4-10M172 72l8-8M188 100q6-5 11 0t11-1',
)
const underway =
  ground + draw(gallows.parts.slice(0, 7).flat()) + faceAt(gallows.face, FACES.uneasy)

/** On the game's sheet of 240 by 240. */
const SCENES = {
  game: underway + sun,
  daily:
    ground +
    draw(
      ink('M42 62Q120 57 198 61L200 196Q120 200 41 197ZM42 94Q120 90 199 93M80 44v30M160 43v30'),
    ) +
    `<g stroke-width="1.8">${place(-219, 60, 1.6, sun)}</g>`,
  list:
    ground +
    draw(ink('M50 28Q120 24 190 28L192 198Q120 202 49 199Z')) +
    draw(
      ink('M104 74h14m8 0h14m8 0h14', 'M104 120h14m8 0h14m8 0h14m8 0h10', 'M104 166h14m8 0h14'),
    ) +
    accent('M67 64l8 10l15-21', 'M67 110l8 10l15-21', 'M78 148a10 10 0 1 0 1 0'),
  results:
    draw(
      ink(
        'M6 218C60 214 160 220 234 217M80 216l1-62q39-3 79 0l1 63M22 216l1-38q29-2 57 0M161 190q28-2 57 0v27',
      ),
    ) + place(25, 2, 0.72, winner + confetti),
  watch:
    underway +
    place(180, 30, 1, accent('M0 20C14-4 44-4 58 20C44 44 14 44 0 20M29 11a9 9 0 1 0 1 0')),
  room:
    ground +
    place(-52, 67, 0.7, winner) +
    place(108, 67, 0.7, winner) +
    place(21, 4, 0.75, winner + confetti),
}

/** No letters, since a picture serves every language, and must never seem to give a word away. */
const blanks = [0, 1, 2, 3, 4, 5]
  .map((index) => `M${606 + index * 90} ${index % 2 ? 424 : 427}l66 ${index % 2 ? 3 : -3}`)
  .join('')

const preview = (scene: string): string => `
  <svg viewBox="0 0 1200 630"><rect width="1200" height="630"/>
    <g stroke-width="2.8">${place(40, 45, 2.2, scene)}</g>
    <text x="864" y="360" text-anchor="middle">?</text>
    <g stroke-width="8">${accent(blanks)}</g>
  </svg>`

// The favicon's gallows, with the figure's face. `scale` keeps it inside what a mask leaves.
const icon = (scale: number, corners: number): string => `
  <svg viewBox="-120 -120 240 240"><rect x="-120" y="-120" width="240" height="240" rx="${corners}"/>
    <g transform="scale(${scale})">
      <g stroke-width="12">${draw(ink('M-80 77Q-40 73 2 76M-52 74C-49 20-55-30-52-76Q-5-80 36-76L37-44M-51-38L-16-76'))}</g>
      <g stroke-width="4.6" class="accent">${place(-236, -158, 1.8, draw(ink(gallows.face.head.d)) + faceAt(gallows.face, FACES.calm))}</g>
    </g>
  </svg>`

const browser = await chromium.launch({
  executablePath: process.env.HANGMAN_CHROMIUM ?? '/usr/bin/chromium',
})
const page = await browser.newPage()

async function save(name: string, svg: string, width: number, height = width): Promise<void> {
  const theme = name.startsWith('icons') ? 'dark' : 'light'
  await page.setViewportSize({ width, height })
  await page.setContent(`<html data-theme="${theme}"><style>${STYLE}</style>${svg}`)
  await page.evaluate('document.fonts.ready')
  await page.screenshot({ path: here(`../public/${name}.png`), omitBackground: true })
}

await save('icons/192', icon(1, 52), 192)
await save('icons/512', icon(1, 52), 512)
await save('icons/maskable', icon(0.78, 0), 512)
// iOS rounds the corners itself, and would paint clear ones black.
await save('icons/apple-touch', icon(0.95, 0), 180)
for (const [name, scene] of Object.entries(SCENES))
  await save(`previews/${name}`, preview(scene), 1200, 630)
await browser.close()
