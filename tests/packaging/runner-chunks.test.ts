import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { repository } from '../support/server.ts'

const web = join(repository, 'dist/web')
const scripts = readdirSync(join(web, 'assets')).filter((name) => name.endsWith('.js'))

/** The text of a page and of every script that it can come to load. */
function reachableFrom(page) {
  const texts = new Map([[page, readFileSync(join(web, page), 'utf8')]])
  for (const text of texts.values()) {
    for (const name of scripts.filter((one) => !texts.has(one) && text.includes(one))) {
      texts.set(name, readFileSync(join(web, 'assets', name), 'utf8'))
    }
  }
  return [...texts.values()].join('\n')
}

it('the runner draws elements without loading their tools or the editor', () => {
  const marks = [
    'No trend to draw',
    'Add a text box',
    'Add a command',
    'Add a graph',
    'Zoom to fit',
  ]
  const [runner, designer] = ['runner/index.html', 'index.html'].map(reachableFrom)
  expect(marks.filter((mark) => designer.includes(mark))).toEqual(marks)
  expect(marks.filter((mark) => runner.includes(mark))).toEqual(['No trend to draw'])
})
