import { expect, it } from 'vitest'
import { catalogue, type Entry } from './catalogue.ts'
import * as catalogues from './catalogues/index.ts'
import { sentenceKey, verbatim, withKey } from './keys.ts'
import { recognise } from './recognise.ts'
import { placePattern } from './template.ts'

const about = catalogue('test', {
  stopped: { en: 'It has stopped.', cs: 'Zastavilo se.' },
  missing: { en: 'There is no "{name}".', cs: '„{name}“ neexistuje.' },
  rows: { en: '{#count} {count|row|rows}', cs: '{#count} {count|řádek|řádky|řádků}' },
  because: { en: 'Skipped: {@causes|; }', cs: 'Přeskočeno: {@causes|; }' },
})

it('says a sentence in English, with only the parameters of its places in its key', () => {
  const account = { name: 'Ž &?=\r\n{name}$&', password: 'secret' }
  const sentence = about.missing(account)

  expect(sentence).toBe('There is no "Ž &?=\r\n{name}$&".')
  expect(sentenceKey(sentence)).toBe('test.missing?name=%C5%BD+%26%3F%3D%0D%0A%7Bname%7D%24%26')
  expect([1, 2, 2000].map((count) => about.rows({ count }))).toEqual([
    '1 row',
    '2 rows',
    '2,000 rows',
  ])
})

it('forgets old keys, but not those in use or without parameters', () => {
  const [constant, unused, shown] = [
    about.stopped(),
    about.missing({ name: 'unused' }),
    about.missing({ name: 'shown' }),
  ]
  for (let index = 0; index < 1000; index++) {
    withKey(`${index}`, 'x'.repeat(5000))
    sentenceKey(shown)
  }

  expect([constant, unused, shown].map(sentenceKey)).toEqual([
    'test.stopped',
    undefined,
    'test.missing?name=shown',
  ])
})

it('recognises a stored text as the sentence that would have said it', () => {
  const text = 'Skipped: 1,200 rows; There is no "a.(".; foreign'
  const recognised = sentenceKey(recognise(text, Object.values(about)))
  const causes = [about.rows({ count: 1200 }), about.missing({ name: 'a.(' }), verbatim('foreign')]

  expect(about.because({ causes })).toBe(text)
  expect(recognised).toBe(sentenceKey(text))
  expect(sentenceKey(recognise('Something else', Object.values(about)))).toBeUndefined()
})

const entries = Object.values(catalogues).flatMap((sentences) => Object.values<Entry>(sentences))

it('has one key for each English text', () => {
  const keyByText = new Map(entries.map(({ en, key }) => [en, key]))
  const twins = entries.filter(({ en, key }) => keyByText.get(en) !== key)

  expect(twins.map(({ en, key }) => [key, keyByText.get(en)])).toEqual([])
  expect(new Set(entries.map(({ key }) => key)).size).toBe(entries.length)
})

it('gives each counted word two forms in English and three in Czech', () => {
  const hasForms = (template: string, count: number): boolean =>
    [...template.matchAll(placePattern)].every(
      ([, mark, , forms]) => mark || forms === undefined || forms.split('|').length === count,
    )

  expect(entries.filter(({ en, cs }) => !hasForms(en, 2) || !hasForms(cs, 3))).toEqual([])
})
