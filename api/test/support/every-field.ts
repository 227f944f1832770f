import { getNamedType, isLeafType } from 'graphql'

/** Every field under a type, read from the schema so that a new one is covered too. */
export function everyField(type, above = []) {
  const fields = Object.values(type.getFields()).flatMap(({ name, type: wrapped }) => {
    const inner = getNamedType(wrapped)
    if (isLeafType(inner)) return name
    return above.includes(inner) ? [] : `${name} { ${everyField(inner, [...above, type])} }`
  })
  return fields.join(' ')
}
