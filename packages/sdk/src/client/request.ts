import type { Call } from '../contract/call.ts'
import { errorOf } from '../domain/errors.ts'
import { assertValid } from '../rules/field-errors.ts'
import { aboutClient } from '../sentences/catalogues/client.ts'
import { anyObject, encodeWire } from '../wire/spelling.ts'
import { isNamedFile } from '../wire/values.ts'

/** A request as it travels. Its path is below the API's address, and includes the query. */
export interface RawRequest {
  method: string
  path: string
  headers?: Record<string, string>
  body?: BodyInit
}

function encodeFields(schema: Call['body'], input: object): [string, unknown][] {
  if (!schema) return []
  const fields = anyObject.parse(encodeWire(schema, input, aboutClient.theInput()))
  return Object.entries(fields).filter(([, value]) => value !== undefined)
}

function pathOf(call: Call, input: object): string {
  const params = new Map(encodeFields(call.params, input))
  const path = call.path.replace(/:(\w+)/g, (_, name: string) => {
    const segment = String(params.get(name))
    // A URL resolves these away, and the request would reach another call.
    if (/^\.{0,2}$/.test(segment)) {
      throw errorOf('invalid', aboutClient.badSegment({ field: name, value: segment }))
    }
    return encodeURIComponent(segment)
  })
  const query = new URLSearchParams()
  for (const [name, value] of encodeFields(call.query, input)) {
    for (const item of [value].flat()) if (item !== null) query.append(name, String(item))
  }
  return query.size > 0 ? `${path}?${query}` : path
}

function formOf(fields: [string, unknown][]): FormData {
  const form = new FormData()
  for (const [name, value] of fields) {
    for (const item of [value].flat()) {
      if (isNamedFile(item)) form.append(name, new Blob([item.bytes as BlobPart]), item.name)
      else if (item === null) form.append(name, '')
      else form.append(name, typeof item === 'object' ? JSON.stringify(item) : String(item))
    }
  }
  return form
}

/** Checks a call's input and turns it into a request. */
export function buildRequest(call: Call, input: object): RawRequest {
  assertValid(call.check?.(input as never) ?? {})
  const request = { method: call.method, path: pathOf(call, input) }
  if (call.body) {
    const body = JSON.stringify(encodeWire(call.body, input, aboutClient.theInput()))
    return { ...request, headers: { 'Content-Type': 'application/json' }, body }
  }
  if (call.form) return { ...request, body: formOf(encodeFields(call.form, input)) }
  if (call.upload && 'content' in input && input.content instanceof ReadableStream) {
    return { ...request, headers: { 'Content-Type': call.upload.bytes }, body: input.content }
  }
  return request
}
