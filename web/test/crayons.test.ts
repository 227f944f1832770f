import { readFileSync } from 'node:fs'
import t from 'tap'

const [light, dark] = readFileSync(new URL('../styles/theme.css', import.meta.url), 'utf8')
  .split('}')
  .map((rule) =>
    Object.fromEntries([...rule.matchAll(/--([\w-]+): #(\w{6});/g)].map((match) => match.slice(1))),
  )

/** Relative luminance, as WCAG 2 defines it. */
function luminance(hex: string) {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function contrast(...colours: [string, string]) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b)
  return (lighter + 0.05) / (darker + 0.05)
}

for (const [name, theme] of Object.entries({ light, dark })) {
  await t.test(`every crayon can be read in the ${name} theme`, async (t) => {
    for (const crayon of ['hit', 'miss', 'win', 'lost']) {
      const wash = `${crayon}-wash`
      const pairs = [
        ...['paper', 'raised', 'on-accent', wash].map((ground) => [crayon, ground]),
        ['ink', wash],
        ['soft', wash],
      ]
      for (const [text, ground] of pairs) {
        const ratio = contrast(theme[text], theme[ground])
        t.ok(ratio >= 4.5, `${text} on ${ground}: ${ratio.toFixed(2)}`)
      }
    }
  })
}
