import {
  defaultFieldResolver,
  isObjectType,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql'
import { isLoopHeld, turnOf } from '../../turns.js'
import type { Context } from '../context.js'
import { argumentChecker } from '../input-limits.js'

type Resolver = GraphQLFieldResolver<unknown, Context, Record<string, unknown>>

const checking =
  (check: (args: Record<string, unknown>) => void, resolve: Resolver): Resolver =>
  (source, args, context, info) => {
    check(args)
    return resolve(source, args, context, info)
  }

// The work of these comes later, where the clock does not show it yet.
const READS_AT_ONCE = 8

const inTurns =
  (resolve: Resolver): Resolver =>
  (source, args, context, info) => {
    if (context.reads >= READS_AT_ONCE || isLoopHeld()) {
      return turnOf(context).then(() => resolve(source, args, context, info))
    }
    const result = resolve(source, args, context, info)
    if (result instanceof Promise) context.reads++
    return result
  }

/** Wraps the schema's own resolvers, so that a new field cannot miss the limits. */
export function guardResolvers(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (type.name.startsWith('__')) continue
    for (const field of Object.values(type.getFields())) {
      const check = argumentChecker(schema, field)
      if (field.subscribe) {
        field.subscribe = checking(check, field.subscribe)
        continue
      }
      // A mutation lets others in while it waits for its commit.
      if (field.resolve && type !== schema.getMutationType()) field.resolve = inTurns(field.resolve)
      if (field.args.length > 0)
        field.resolve = checking(check, field.resolve ?? defaultFieldResolver)
    }
  }
}
