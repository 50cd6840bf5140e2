import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { surfaceOf } from '../../scripts/surface.ts'

const folder = join(import.meta.dirname, 'surfaces')
const packages = join(import.meta.dirname, '../../packages')
const current = new Set(await surfaceOf(join(packages, '..')))

test.each(readdirSync(folder))('every export, route, command and flag in %s remains', (file) => {
  const released = readFileSync(join(folder, file), 'utf8').trimEnd().split('\n')
  expect(released.filter((line) => !current.has(line))).toEqual([])
  for (const kind of ['export', 'type', 'route', 'command', 'flag']) {
    expect(released.filter((line) => line.startsWith(`${kind} `)).length).toBeGreaterThan(81)
  }
})

test('our own packages take no deprecated name from the front door', () => {
  const sources = readdirSync(packages)
    .flatMap((name) => {
      const src = join(packages, name, 'src')
      return readdirSync(src, { recursive: true }).map((file) => join(src, file))
    })
    .filter((file) => /\.tsx?$/.test(file))
  const imported = sources.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/\{([^}]*)\} from '@velin\/sdk'/g)].flatMap(
      ([, names]) => names.match(/\w+/g),
    ),
  )
  const entry = readFileSync(join(packages, 'sdk/src/deprecated.ts'), 'utf8')
  const deprecated = entry.match(/\w+(?=,$)/gm)
  expect(imported).toContain('createClient')
  expect(deprecated).toContain('Draft')
  expect(deprecated.filter((name) => imported.includes(name))).toEqual([])
})
