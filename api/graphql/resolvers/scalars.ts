import { GraphQLError, GraphQLScalarType } from 'graphql'
import { isDate } from '../../rules/calendar.js'

const { parseValue, parseLiteral } = new GraphQLScalarType({
  name: 'Date',
  parseValue(value): string {
    if (typeof value === 'string' && isDate(value)) return value
    throw new GraphQLError('A Date is a day of the calendar, written like "2026-12-25".')
  },
})

// Mercurius copies every property over the schema's, so a whole scalar would erase the description.
export const DateScalar = { parseValue, parseLiteral } as GraphQLScalarType
