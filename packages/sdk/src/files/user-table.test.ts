import fc from 'fast-check'
import { expect, test } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { formatProblem, warningsOf } from '../domain/file.ts'
import { writeCsv } from './csv.ts'
import { readUserTable } from './user-table.ts'

const read = (text: string) =>
  readUserTable({ name: 'users.csv', bytes: new TextEncoder().encode(text) })

async function problemsOf(text: string): Promise<string[]> {
  const reading = await read(text)
  return reading.ok ? [] : reading.problems.map(formatProblem)
}

test('reads a table under a title, with the titles as people write them', async () => {
  const reading = await read(`Operators of the waterworks

User name;Full name;E-mail;Phone;Level;Selector;extraConf;Shift
eva;Eva Malá;eva@example.com;'+420555000111;2;district=East;"A=X;Y";night
jan;;;;;none;NONE;
`)
  expect(reading.ok && reading.value).toEqual([
    {
      username: 'eva',
      name: 'Eva Malá',
      email: 'eva@example.com',
      telNumber1: '+420555000111',
      level: 2,
      selector: 'district=East',
      extraConf: 'A=X;Y',
    },
    { username: 'jan', selector: '', extraConf: '' },
  ])
  expect(warningsOf(reading)).toEqual([expect.stringMatching(/^users.csv:3:8: .*Shift/)])
})

test('names the place of every fault', async () => {
  const problems = await problemsOf(`username,level,selector,extraConf,phone
eva,11,,,
EVA,two,district=,,
jan novak,,,|||,4.2E+11
,1,,,
`)
  expect(problems.map((problem) => problem.split(':', 3).slice(1).join(':'))).toEqual([
    '2:2',
    '3:1',
    '3:2',
    '3:3',
    '4:1',
    '4:4',
    '4:5',
    '5:1',
  ])
})

test('refuses a misspelt column, which would leave users without their limit', async () => {
  expect(await problemsOf('username;selektor\neva;district=East\n')).toEqual([
    expect.stringContaining('selector'),
  ])
})

test('refuses a table with no user, or with too many', async () => {
  expect(await problemsOf('username\n')).toEqual(['users.csv: The table has no users.'])
  const names = Array.from({ length: 1001 }, (_, index) => `u${index}\n`)
  expect(await problemsOf(`username\n${names.join('')}`)).toEqual([
    expect.stringContaining('1,000'),
  ])
})

test('reads a workbook', async () => {
  const rows = [
    ['username', 'name', 'level'],
    ['eva', 'Eva "E"; Malá', 2],
  ]
  const bytes = await writeXlsxFile(rows).toBuffer()
  expect(await readUserTable({ name: 'users.xlsx', bytes })).toEqual({
    ok: true,
    value: [{ username: 'eva', name: 'Eva "E"; Malá', level: 2 }],
  })
})

test('any password comes through as it was written', async () => {
  const password = fc.string({ unit: fc.constantFrom(...'\'"=+#;, 01eČ'), minLength: 1 })
  await fc.assert(
    fc.asyncProperty(password, fc.constantFrom(',', ';'), async (written, delimiter) => {
      const bytes = writeCsv(
        [
          ['username', 'password'],
          ['eva', written],
        ],
        delimiter,
      )
      const reading = await readUserTable({ name: 'users.csv', bytes })
      expect(reading.ok && reading.value).toEqual([{ username: 'eva', password: written }])
    }),
    { seed: 7, numRuns: 200 },
  )
})
