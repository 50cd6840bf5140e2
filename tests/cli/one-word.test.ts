import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const repository = join(import.meta.dirname, '../..')

/** It is made of the commands' own texts. */
const generated = join('docs', 'commands.md')

const english = '(?:stale|inactive|offline)'
const czech = '(?:neaktivní|neaktuální|zastaral\\p{L}*|offline)'
const thing = '(?:devices?|stations?)'
const verb = '(?:is|are|was|were|goes|go|went|gone|becomes?|counts? as|counted as)'

/** The ways in which texts have said it. A value is `stale`, and a display `Inactive`. */
const otherWords = [
  `(?<![-\`.])\\b${english} ${thing}\\b`,
  `\\b${thing}(?: that| which)?(?: has| have)? ${verb} ${english}\\b`,
  `\\b${thing}\\b[^.|]*\\b(?:the|a|as) ${english}(?: ones?| first)?[,.]`,
  `\\b${thing}: (?:\\d+ \\w+, )*\\d+ ${english}\\b`,
  `${czech} (?:zařízení|stanic)|(?:zařízení|stanice) (?:je|jsou) ${czech}`,
].map((pattern) => new RegExp(pattern, 'iu'))

const saysOtherwise = (text: string): boolean => otherWords.some((words) => words.test(text))

test.each([
  ['Exit 3 if a device is stale.', true],
  ['such as a stale device', true],
  ['A device that goes offline', true],
  ['5 devices: 1 stale, 4 online', true],
  ['Every device is listed, the stale first, then the rest.', true],
  ['Zařízení je neaktivní', true],
  ["Its values are stale once the device's timeout has passed.", false],
  ['velin watchdog --stale DEVICE', false],
])('%j calls a silent device something else: %s', (text, isFound) => {
  expect(saysOtherwise(text)).toBe(isFound)
})

test('no text, comment or page of the manual has another word for a silent device', () => {
  const folders = [
    'docs',
    'examples',
    ...['cli', 'sdk', 'server', 'web'].map((name) => `packages/${name}/src`),
  ]
  const files = folders.flatMap((folder) =>
    readdirSync(join(repository, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(md|tsx?|csv)$/.test(name))
      .map((name) => join(folder, name)),
  )
  const found = files
    .filter((file) => file !== generated)
    .flatMap((file) =>
      readFileSync(join(repository, file), 'utf8')
        .split('\n')
        .flatMap((line, index) =>
          /stale|inactive|offline|neakt|zastaral/i.test(line) && saysOtherwise(line)
            ? [`${file}:${index + 1}: ${line.trim()}`]
            : [],
        ),
    )
  expect(found).toEqual([])
})
