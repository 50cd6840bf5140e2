import { listCalls } from '@velin/sdk'
import { expect, test } from 'vitest'
import { describeApi } from './openapi.ts'

const { paths } = describeApi('1.0.0')
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
)
const blanked = (path) => path.replace(/\{\w+\}|:\w+/g, '*')

test('every call is described at its route, and no two paths are the same template', () => {
  const described = operations.map((one) => `${one.operationId} ${one.method} ${blanked(one.path)}`)
  const served = listCalls().map(
    (one) => `${one.name} ${one.method.toLowerCase()} ${blanked(one.path)}`,
  )
  expect(described.sort()).toEqual(served.sort())
  const templates = Object.keys(paths).map(blanked)
  expect(templates).toEqual([...new Set(templates)])
})

test('the path parameters of each call are those of its template', () => {
  for (const { path, parameters } of operations) {
    const declared = parameters.filter((one) => one.in === 'path').map(({ name }) => `{${name}}`)
    expect(declared.sort(), path).toEqual([...(path.match(/\{\w+\}/g) ?? [])].sort())
  }
})

test('calls that share a template each say what its parameter is to them', () => {
  const { get, post } = paths['/preset/{idOrName}']
  expect([get.parameters[0].description, post.parameters[0].description]).toEqual([
    "This call's `id`",
    "This call's `name`",
  ])
  expect(get.parameters[0].schema).not.toEqual(post.parameters[0].schema)
})

test('every upload takes binary files', () => {
  const binary = { type: 'string', format: 'binary' }
  const uploads = listCalls().filter(({ form, upload }) => form || upload)
  expect(uploads.length).toBeGreaterThan(0)
  for (const { name, upload } of uploads) {
    const { content } = operations.find(({ operationId }) => operationId === name).requestBody
    if (upload) {
      expect(content, name).toEqual({ [upload.bytes]: { schema: binary } })
      continue
    }
    const { schema, encoding } = content['multipart/form-data']
    const files = Object.keys(schema.properties).filter((field) => /files?$|^images$/.test(field))
    expect(files, name).not.toEqual([])
    expect(Object.keys(encoding), name).toEqual(files)
    for (const field of files) {
      const described = schema.properties[field]
      expect(described.items ?? described, `${name} ${field}`).toEqual(binary)
      expect(encoding[field]).toEqual({ contentType: 'application/octet-stream' })
    }
  }
})
