import type { TEnum, TRecord, TSchema } from 'typebox'
import * as Type from 'typebox'

export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject
export type JsonObject = { [key: string]: JsonValue | undefined }

export const JsonValue = Type.Unsafe<JsonValue>({})
export const JsonObject = Type.Unsafe<JsonObject>({ type: 'object' })

export const Timestamp = Type.String({ description: 'ISO 8601, UTC' })
export const Count = Type.Integer({ minimum: 0 })

export const OptionalString = Type.Optional(Type.String())
export const OptionalNumber = Type.Optional(Type.Number())
export const OptionalBoolean = Type.Optional(Type.Boolean())
export const OptionalJson = Type.Optional(JsonValue)
export const OptionalObject = Type.Optional(JsonObject)

/** `Type.Record`, `Omit` and `Partial` would bring in TypeBox's type engine, which slows every start. */
export function recordOf<Value extends TSchema>(value: Value): TRecord<typeof Type.StringKey, Value> {
  return Type.RecordFromPattern(Type.StringKey, value)
}

export function oneOf<const Values extends string[]>(...values: Values): TEnum<Values> {
  return Type.Enum<Values>(values)
}
