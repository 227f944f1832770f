import { GraphQLError, GraphQLScalarType } from 'graphql'
import { isDate } from '../../rules/calendar.js'

export const DateScalar = new GraphQLScalarType({
  name: 'Date',
  // Mercurius copies every property over the schema's, the description too.
  description: 'A calendar date, such as `2026-12-25`.',
  parseValue(value): string {
    if (typeof value === 'string' && isDate(value)) return value
    throw new GraphQLError('A Date is a day of the calendar, written like "2026-12-25".')
  },
})
