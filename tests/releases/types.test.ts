import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { describe, expect, test } from 'vitest'
import { skipWithoutRelease, withReleasedSource } from '../support/released-sdk.ts'
import { repository } from '../support/server.ts'

const title = 'the types of 0.1.0'

/** The compiler cannot compare two copies of these, or of their generic methods. */
const generic = [
  'Input',
  'Reading',
  'RecordOutline',
  'RecordSource',
  'RecordStore',
  'Result',
  'Source',
]
/** There are more calls now, and a history has gaps for those who ask for them. */
const widened = ['AlarmLogEntry', 'CallName', 'Contract', 'Feature', 'VelinClient']

describe.skipIf(skipWithoutRelease(title))(title, () => {
  test("take the values of today's types", async () => {
    const surface = readFileSync(join(import.meta.dirname, 'surfaces/0.1.0.txt'), 'utf8')
    const names = surface
      .match(/(?<=^type )\w+$/gm)
      .filter((name) => ![...generic, ...widened].includes(name))
    const source = [
      "import type * as Old from './packages/sdk/src/index.ts'",
      "import type * as New from '../../packages/sdk/src/index.ts'",
      ...names.map((name) => `export const a${name} = (one: New.${name}): Old.${name} => one`),
    ]
    const { stdout, exitCode } = await withReleasedSource((cwd) => {
      writeFileSync(join(cwd, 'check.ts'), source.join('\n'))
      const config = { extends: './packages/sdk/tsconfig.json', include: ['check.ts'] }
      writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(config))
      return execa(join(repository, 'node_modules/.bin/tsc'), { cwd, reject: false })
    })
    expect([stdout, exitCode]).toEqual(['', 0])
    expect(names).toContain('Device')
  })
})
