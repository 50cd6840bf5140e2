import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { writeNotices } from '../../scripts/build/notices.js'
import { scratchFolder } from '../support/scratch.ts'
import { repository } from '../support/server.ts'

/** Each package's text, by its heading. */
function noticesIn(root) {
  const text = readFileSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')
  const sections = text.split(/^={80}\n(?=.+\n={80}$)/m).slice(1)
  const parts = sections.map((section) => section.split(/\n={80}\n/))
  return Object.fromEntries(parts.map(([heading, body]) => [heading, body.trim()]))
}

const manifest = (name, version, more) => JSON.stringify({ name, version, ...more })

const checkout = (files) =>
  scratchFolder({
    'dist/velin.js': '',
    LICENSE: 'Copyright (c) Velin\n\nPermission is hereby granted to all.',
    ...files,
  })

it('the build credits what the command, the server, the pages and the font come from', () => {
  const entries = Object.entries(noticesIn(repository))
  const notices = new Map(entries.map(([heading, text]) => [heading.split(' ')[0], text]))
  const bundled = ['commander', 'ink', 'fastify', 'kysely', 'nodemailer', '@mantine/core', 'uplot']
  for (const name of bundled) expect(notices.get(name), name).toMatch(/permission/i)
  expect(notices.get('@fontsource-variable/inter')).toContain('SIL OPEN FONT LICENSE')
  for (const name of ['vitest', 'better-sqlite3', 'serialport', '@velin/sdk']) {
    expect(notices.has(name), name).toBe(false)
  }
})

it('each bundled version is listed once, with the text that it has, across targets', () => {
  const root = checkout({
    'node_modules/@s/a/package.json': manifest('@s/a', '1.0.0', { license: 'Apache-2.0' }),
    'node_modules/@s/a/LICENSE.md': 'Terms of a',
    'node_modules/@s/a/NOTICE': 'Notice of a',
    'node_modules/@s/a/node_modules/b/package.json': manifest('b', '1.0.0', { license: 'MIT' }),
    'node_modules/@s/a/node_modules/b/README.md':
      '# b\nUsage\n## Licence\n(c) Bea\nPermission is hereby granted by b.\n## Thanks\nAll',
    'node_modules/b/package.json': manifest('b', '2.0.0', { license: 'MIT', author: 'Bea' }),
  })
  const [a, oldB, b] = ['@s/a', '@s/a/node_modules/b', 'b'].map((at) => `node_modules/${at}/x/y.js`)
  writeNotices(root, 'command', ['packages/cli/src/main.ts', b, a, oldB])
  writeNotices(root, 'web', [join(root, a)])
  expect(Object.entries(noticesIn(root))).toEqual([
    ['@s/a 1.0.0 (Apache-2.0)', 'Terms of a\n\nNotice of a'],
    ['b 1.0.0 (MIT)', '(c) Bea\nPermission is hereby granted by b.'],
    ['b 2.0.0 (MIT)', expect.stringMatching(/^This package, by Bea, .*\n\nPermission .* all\.$/)],
  ])

  writeNotices(root, 'command', [])
  expect(Object.keys(noticesIn(root))).toEqual(['@s/a 1.0.0 (Apache-2.0)'])
})

it.each([
  ['names no licence', {}, { 'node_modules/c/LICENSE': 'Terms' }],
  ['has no text of its licence', { license: 'BSD-3-Clause' }, {}],
])('a bundled package that %s fails the build', (_, fields, files) => {
  const root = checkout({ 'node_modules/c/package.json': manifest('c', '3.0.0', fields), ...files })
  expect(() => writeNotices(root, 'command', ['node_modules/c/index.js'])).toThrow(
    'c 3.0.0 is bundled, but its licence cannot be found in node_modules/c.',
  )
})
