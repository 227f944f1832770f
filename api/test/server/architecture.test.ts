import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import t from 'tap'

const partOf = (path: string) =>
  relative('api', path)
    .split(sep)[0]
    .replace(/\.[jt]s$/, '')

t.test("the manual's diagram shows the imports that exist, and no others", async (t) => {
  const sources = readdirSync('api', { recursive: true })
    .map((name) => join('api', name))
    .filter((path) => path.endsWith('.ts') && !['test', 'bench', 'scripts'].includes(partOf(path)))
  const imports = sources.flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .map(([, target]) => partOf(join(dirname(path), target)))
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
