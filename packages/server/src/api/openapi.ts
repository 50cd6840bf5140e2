import { type Call, isProjectAccess, listCalls, wireFormOf } from '@velin/sdk'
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

function parametersOf({ params, query, access, locates }: Call): Json[] {
  const from = (place: string, object?: z.ZodObject): Json[] =>
    Object.entries<z.ZodType>(object?.shape ?? {}).map(([name, schema]) => ({
      name,
      in: place,
      required: place === 'path' || !schema.safeParse(undefined).success,
      schema: describe(schema),
    }))
  const project = { name: 'Current-Project', in: 'header', required: !locates }
  return [
    ...from('path', params),
    ...from('query', query),
    ...(isProjectAccess(access) ? [{ ...project, schema: { type: 'integer' } }] : []),
  ]
}

function requestContent({ body, form, upload }: Call): Json | undefined {
  if (body) return { 'application/json': { schema: describe(body) } }
  if (form) return { 'multipart/form-data': { schema: describe(form) } }
  return upload && { [upload.bytes]: {} }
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
  for (const call of listCalls()) {
    const path = call.path.replace(/:(\w+)/g, '{$1}')
    const content = requestContent(call)
    const operation = {
      operationId: call.name,
      summary: call.summary,
      tags: [call.name.split('.')[0]],
      'x-access': call.access,
      ...(call.access === 'anyone' && { security: [] }),
      parameters: parametersOf(call),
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
