import { type Call, listCalls } from '@velin/sdk'
import { isJsonObject, isProjectAccess, wireFormOf } from '@velin/sdk/internal'
import * as z from 'zod'

type Json = Record<string, unknown>

/** The JSON Schema of what travels, in the wire's own spellings. */
function describe(schema: z.core.$ZodType): Json {
  const { $schema, ...described } = z.toJSONSchema(wireFormOf(schema), {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const form = wireFormOf(zodSchema)
      if (form !== zodSchema) Object.assign(jsonSchema, describe(form))
    },
  })
  return described
}

const isParameter = (segment: string): boolean => segment.startsWith(':')
const shapeOf = ({ path }: Call): string => path.replace(/:\w+/g, ':')
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

/**
 * What a call's path parameters are called in its template. OpenAPI forbids paths that differ only
 * in these names, so `/preset/:id` and `/preset/:name` share `/preset/{idOrName}`.
 */
function templateNames(call: Call, calls: readonly Call[]): Map<string, string> {
  const shape = shapeOf(call)
  const alike = calls.filter((other) => shapeOf(other) === shape)
  const names = new Map<string, string>()
  for (const [at, segment] of call.path.split('/').entries()) {
    if (!isParameter(segment)) continue
    const own = alike.map(({ path }) => path.split('/')[at]?.slice(1) ?? '')
    const [first, ...others] = [...new Set(own)].sort()
    names.set(segment.slice(1), [first, ...others.map(capitalised)].join('Or'))
  }
  return names
}

function parametersOf(
  { params, query, access, locates }: Call,
  names: Map<string, string>,
): Json[] {
  const from = (place: string, object?: z.ZodObject) =>
    Object.entries<z.ZodType>(object?.shape ?? {}).map(([name, schema]) => ({
      name,
      in: place,
      required: place === 'path' || !schema.safeParse(undefined).success,
      schema: describe(schema),
    }))
  const project = { name: 'Current-Project', in: 'header', required: !locates }
  return [
    ...from('path', params).map((parameter) => {
      const name = names.get(parameter.name)
      if (name === parameter.name) return parameter
      return { ...parameter, name, description: `This call's \`${parameter.name}\`` }
    }),
    ...from('query', query),
    ...(isProjectAccess(access) ? [{ ...project, schema: { type: 'integer' } }] : []),
  ]
}

/** A part of type `string` would be sent as text, so each that is a file has to say otherwise. */
function multipart(form: z.ZodType): Json {
  const schema = describe(form)
  const isFile = (part: unknown): boolean =>
    isJsonObject(part) && (part.format === 'binary' || isFile(part.items))
  const files = Object.entries(schema.properties ?? {}).filter(([, part]) => isFile(part))
  const encoding = files.map(([name]) => [name, { contentType: 'application/octet-stream' }])
  return { schema, encoding: Object.fromEntries(encoding) }
}

function requestContent({ body, form, upload }: Call): Json | undefined {
  if (body) return { 'application/json': { schema: describe(body) } }
  if (form) return { 'multipart/form-data': multipart(form) }
  return upload && { [upload.bytes]: { schema: { type: 'string', format: 'binary' } } }
}

function answerContent({ returns = z.object({}) }: Call): Json {
  if ('stream' in returns) return { 'application/x-ndjson': { schema: describe(returns.stream) } }
  if ('bytes' in returns) return { [returns.bytes]: {} }
  return { 'application/json': { schema: describe(returns) } }
}

const refusal = {
  description: 'One sentence that names the cause',
  headers: { 'Velin-Error': { description: 'A stable code', schema: { type: 'string' } } },
  content: { 'text/plain': { schema: { type: 'string' } } },
}

/** The contract as OpenAPI 3.1. */
export function describeApi(version: string): Json {
  const paths: Record<string, Json> = {}
  const calls = listCalls()
  for (const call of calls) {
    const names = templateNames(call, calls)
    const path = call.path.replace(/:(\w+)/g, (_, name) => `{${names.get(name)}}`)
    const content = requestContent(call)
    const operation = {
      operationId: call.name,
      summary: call.summary,
      tags: [call.name.split('.')[0]],
      'x-access': call.access,
      ...(call.access === 'anyone' && { security: [] }),
      parameters: parametersOf(call, names),
      ...(content && { requestBody: { required: true, content } }),
      responses: {
        200: { description: 'Done', content: answerContent(call) },
        default: { $ref: '#/components/responses/refusal' },
      },
    }
    paths[path] = { ...paths[path], [call.method.toLowerCase()]: operation }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Velin', version },
    servers: [{ url: '/api' }],
    security: [{ token: [] }, { password: [] }],
    paths,
    components: {
      responses: { refusal },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        password: { type: 'http', scheme: 'basic' },
      },
    },
  }
}
