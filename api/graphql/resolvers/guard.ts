import {
  defaultFieldResolver,
  getNullableType,
  isListType,
  isObjectType,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql'
import { isLoopHeld, turnOf } from '../../turns.js'
import type { Context } from '../context.js'
import { costOfItem, sizeOf } from '../cost.js'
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

// A room's lists stay within this, so its events, which strangers share, rest on nobody's allowance.
const TIMES_SIZE_UNCOUNTED = 2

/** A `@size` may be a usual length, not the greatest. A far longer list pays before its items are made. */
const countingOverrun =
  (size: number, resolve: Resolver): Resolver =>
  (source, args, context, info) => {
    function count(items: unknown): unknown {
      if (Array.isArray(items) && items.length > TIMES_SIZE_UNCOUNTED * size)
        context.overrun.add((items.length - size) * costOfItem(info))
      return items
    }
    const result = resolve(source, args, context, info)
    return result instanceof Promise ? result.then(count) : count(result)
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
      if (field.resolve && isListType(getNullableType(field.type)))
        field.resolve = countingOverrun(sizeOf(schema, field), field.resolve)
      // A mutation lets others in while it waits for its commit.
      if (field.resolve && type !== schema.getMutationType()) field.resolve = inTurns(field.resolve)
      if (field.args.length > 0)
        field.resolve = checking(check, field.resolve ?? defaultFieldResolver)
    }
  }
}
