import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import t from 'tap'

const partOf = (path: string) =>
  relative('api', path)
    .split(sep)[0]
    .replace(/\.[jt]s$/, '')

const sources = readdirSync('api', { recursive: true })
  .map((name) => join('api', name))
  .filter((path) => path.endsWith('.ts') && !['test', 'bench', 'scripts'].includes(partOf(path)))

const importsOf = (path: string) =>
  [...readFileSync(path, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)].map(([, target]) =>
    join(dirname(path), `${target}.ts`),
  )

t.test('no file imports itself by way of others, not even for a type', async (t) => {
  const circles = []
  const seen = new Set()
  function visit(path: string, trail: string[]) {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(' → '))
    if (seen.has(path)) return
    seen.add(path)
    for (const target of importsOf(path)) visit(target, [...trail, path])
  }
  for (const path of sources) visit(path, [])
  t.same(circles, [])
})

t.test("the manual's diagram shows the imports that exist, and no others", async (t) => {
  const imports = sources.flatMap((path) =>
    importsOf(path)
      .map(partOf)
      .filter((part) => part !== partOf(path))
      .map((part) => `${partOf(path)} → ${part}`),
  )

  const drawn = readFileSync('docs/architecture.md', 'utf8')
    .replace(/\[".*?"]/g, '')
    .split('\n')
    .filter((line) => line.includes(' --> '))
    .flatMap((line) => {
      const [from, to] = line.split(' --> ').map((side) => side.trim().split(' & '))
      return from.flatMap((part) => to.map((target) => `${part} → ${target}`))
    })
  t.same(drawn.sort(), [...new Set(imports)].sort())
})
