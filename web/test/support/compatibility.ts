// Finds what scripts and style sheets use that one of the oldest browsers lacks, by MDN's data.
import { createRequire } from 'node:module'
import { parse } from 'acorn'
import { ancestor, full as walk } from 'acorn-walk'
import postcss from 'postcss'
import { OLDEST_BROWSERS } from '../../device/oldest-browsers.js'

const { api, css, html, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data')

const { Safari, Chrome, Firefox } = OLDEST_BROWSERS
const OLDEST = { safari: Safari, safari_ios: Safari, chrome: Chrome, firefox: Firefox }

const isUpTo = (version, oldest: string) =>
  typeof version === 'string' &&
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0

function has(browser: string, feature, prefix?: string) {
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .filter(
      (way) => !way.flags && !way.alternative_name && [undefined, prefix].includes(way.prefix),
    )
    .filter((way) => !isUpTo(way.version_removed, OLDEST[browser]))
    .some((way) => isUpTo(way.version_added, OLDEST[browser]))
}

const isLacking = (feature, prefix?: string) =>
  feature?.__compat !== undefined &&
  Object.keys(OLDEST).some((browser) => !has(browser, feature, prefix))

const own = (object, name: string) => (Object.hasOwn(object ?? {}, name) ? object[name] : undefined)

const INTERFACES = { ...api, ...javascript.builtins, ...javascript.builtins.Intl }
const membersOf = (type) => Object.entries(type).filter(([name]) => name !== '__compat')

// A minified script has no types, so a member counts only if its name works on nothing at all.
const members = Object.values(INTERFACES)
  .filter((type) => type.__compat && !isLacking(type))
  .flatMap(membersOf)
const working = new Set(members.filter(([, it]) => !isLacking(it)).map(([name]) => name))
const LACKING_MEMBERS = new Set(members.map(([name]) => name).filter((name) => !working.has(name)))

const LOOKBEHIND = /\(\?<[=!]/

export function lacksInScripts(scripts: string[]) {
  const found = new Set<string>()
  const [read, defined] = [new Set<string>(), new Set<string>()]
  const visitors = {
    Identifier({ name }) {
      // Shorter names are the minifier's.
      if (name.length > 3 && isLacking(own(INTERFACES, name) ?? own(api.Window, name)))
        found.add(name)
    },
    MemberExpression({ object, property, computed }) {
      if (computed) return
      const type = own(INTERFACES, object.name)
      const member = own(type, `${property.name}_static`) ?? own(type, property.name)
      if (!member) read.add(property.name)
      else if (isLacking(member)) found.add(`${object.name}.${property.name}`)
    },
    AssignmentExpression: ({ left }) => defined.add(left.property?.name),
    MethodDefinition: ({ key }) => defined.add(key.name),
    PropertyDefinition: ({ key }) => defined.add(key.name),
    Property({ key }) {
      defined.add(key.name)
      // Vue compiles an element's attributes to an object.
      if (['inert', 'popover'].includes(key.name) && isLacking(html.global_attributes[key.name]))
        found.add(`[${key.name}]`)
    },
    // The build turns an expression that is too new into `RegExp('…', 'v')`, which fails as it runs.
    Literal: ({ raw }) => LOOKBEHIND.test(raw) && found.add('lookbehind'),
    TemplateElement: ({ value }) => LOOKBEHIND.test(value.raw) && found.add('lookbehind'),
    CallExpression({ callee, arguments: [, flags] }) {
      if (callee.name === 'RegExp' && /v/.test(flags?.value ?? flags?.quasis?.[0].value.raw ?? ''))
        found.add('the v flag')
    },
    NewExpression: (node) => visitors.CallExpression(node),
  }

  for (const script of scripts) {
    const options = { sourceType: 'module', ecmaVersion: 2022 } as const
    const program = parse(script, options)
    walk(program, (node) => visitors[node.type]?.(node))
    // The two parts of ES2022 that Safari 15 lacks or gets wrong.
    ancestor(program, {
      StaticBlock: () => found.add('a static block'),
      AwaitExpression(_node, _state, above) {
        if (!above.some(({ type }) => type.includes('Function'))) found.add('top-level await')
      },
    })
  }
  for (const name of read)
    if (LACKING_MEMBERS.has(name) && !defined.has(name)) found.add(`.${name}`)
  return [...found].sort()
}

/** Functions are filed under the type of value that they make. */
const FUNCTIONS = Object.assign({}, css.types.color, css.types.image, css.types.gradient, css.types)
const UNITS = {
  ...css.types.length,
  ...Object.fromEntries(
    ['cqw', 'cqh', 'cqi', 'cqb', 'cqmin', 'cqmax'].map((unit) => [
      unit,
      css.types.length.container_query_length_units,
    ]),
  ),
}

export function lacksInStyles(sheet: string) {
  const found = new Set<string>()
  const check = (label: string, feature, prefix?: string) =>
    isLacking(feature, prefix) && found.add(label)
  const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name)

  const root = postcss.parse(sheet)
  root.walkAtRules('supports', (guarded) => void guarded.remove())
  root.walkAtRules(({ name, params }) => {
    check(`@${name}`, css['at-rules'][name])
    if (name !== 'media') return
    if (/[<>]/.test(params)) check('@media with a range', css['at-rules'].media.range_syntax)
    for (const feature of all(params, /\(([\w-]+)/g))
      check(`@media (${feature})`, css['at-rules'].media[feature])
  })
  root.walkRules((rule) => {
    if (rule.parent.type === 'rule') check('nesting', css.selectors.nesting)
    for (const name of all(rule.selector, /:([\w-]+)/g)) check(`:${name}`, css.selectors[name])
    if (rule.selector.includes('::backdrop') && /var\(--[\w-]+\)/.test(String(rule)))
      check('var() in ::backdrop', css.selectors.backdrop.inherit_from_originating_element)
  })
  root.walkDecls(({ prop, value, parent }) => {
    const property = (parent.name ? css['at-rules'][parent.name] : css.properties)?.[prop]
    const isPrefixed = parent.some((sibling) => sibling.prop === `-webkit-${prop}`)
    const prefix = isPrefixed ? '-webkit-' : undefined
    if (!prop.startsWith('-')) check(prop, property, prefix)
    if (!isLacking(property))
      for (const word of all(value, /(?:^|[ ,])([a-z-]+)(?=$|[ ,])/g))
        check(`${prop}: ${word}`, own(property, word), prefix)
    for (const name of all(value, /([a-z-]+)\(/g)) check(`${name}()`, own(FUNCTIONS, name))
    for (const unit of all(value, /\d([a-z]+)\b/g)) check(unit, own(UNITS, unit))
    if (/\(from /.test(value)) check('a relative colour', css.types.color.rgb.relative_syntax)
  })
  return [...found].sort()
}

/** A script that takes from a browser the functions and classes that the oldest Safari lacks. */
export function scriptToAgeABrowser() {
  const isTooNew = (feature) => feature.__compat && !has('safari_ios', feature)
  const paths = Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, type]) => {
    if (isTooNew(type) && name !== 'Iterator') return [name]
    return membersOf(type)
      .filter(([member, feature]) => /^[a-z]+(_static)?$/i.test(member) && isTooNew(feature))
      .flatMap(([member]) => {
        if (name === 'Window') return member
        if (member.endsWith('_static')) return `${name}.${member.replace('_static', '')}`
        return [`${name}.${member}`, `${name}.prototype.${member}`]
      })
  })
  return `for (const path of ${JSON.stringify(paths)}) {
    const names = path.split('.')
    const last = names.pop()
    if (last !== 'constructor') delete names.reduce((object, name) => object?.[name], window)?.[last]
  }`
}
