import { nameKey } from '@velin/sdk'
import { closestName } from '@velin/sdk/internal'
import { countedFrom, pastTime } from '../../framework/parsers.ts'
import { noLogs, type Place, type ProjectRef } from '../place.ts'

/** A project, or a device in one. */
export interface Named {
  project: ProjectRef
  device?: string
}

/** All that can be jumped to by name. */
export interface Directory {
  views: readonly string[]
  named: readonly Named[]
}

/** Several places are one name in several projects. */
export type Destination = { view: string } | { places: [Place, ...Place[]] }

type OfDevice = Required<Named> & { around?: Date }

interface Verb {
  ofProject?(project: ProjectRef): Place
  ofDevice?(device: OfDevice): Place
  takesTime?: boolean
}

const timeline: Verb = { ofDevice: (device) => ({ kind: 'timeline', ...device }), takesTime: true }

const ofEither = (kind: 'alarms' | 'values' | 'history'): Verb => ({
  ofProject: (project) => ({ kind, project }),
  ofDevice: (device) => ({ kind, ...device }),
})

const bareName: Verb = {
  ofProject: (project) => ({ kind: 'project', project }),
  ofDevice: (device) => ({ kind: 'device', ...device }),
}

const verbs = new Map<string, Verb>([
  ['why', timeline],
  ['timeline', timeline],
  ['alarms', ofEither('alarms')],
  ['values', ofEither('values')],
  ['history', ofEither('history')],
  ['outbox', { ofProject: (project) => ({ kind: 'outbox', project }) }],
  ['watchdog', { ofProject: (project) => ({ kind: 'watchdog', project }) }],
  [
    'logs',
    {
      ofProject: (project) => ({ kind: 'logs', project }),
      ofDevice: (device) => ({ kind: 'logs', ...device }),
      takesTime: true,
    },
  ],
  ['project', { ofProject: bareName.ofProject }],
  ['device', { ofDevice: bareName.ofDevice }],
])

const nameOf = ({ project, device }: Named): string => device ?? project.name

const takenBy = (verb: Verb, { named }: Directory): Named[] =>
  named.filter(({ device }) => (device === undefined ? verb.ofProject : verb.ofDevice))

const nounOf = ({ ofProject, ofDevice }: Verb): string =>
  [ofProject && 'project', ofDevice && 'device'].filter(Boolean).join(' or ')

function split(text: string): { word: string; rest: string } {
  const [, word = '', rest = ''] = /^\s*(\S*)\s*(.*?)\s*$/.exec(text) ?? []
  return { word: word.toLowerCase(), rest }
}

function placesOf(verb: Verb, name: string, directory: Directory, around?: Date): Place[] {
  const key = nameKey(name)
  return takenBy(verb, directory)
    .filter((each) => nameKey(nameOf(each)) === key)
    .flatMap(({ project, device }) =>
      device === undefined
        ? (verb.ofProject?.(project) ?? [])
        : (verb.ofDevice?.({ project, device, ...(around && { around }) }) ?? []),
    )
}

function unknown(noun: string, name: string, known: string[]): Error {
  const meant = closestName(name, known)
  return new Error(`There is no ${noun} "${name}".${meant ? ` Did you mean ${meant}?` : ''}`)
}

/** The name is as many words as make one, and what follows a device's is a time. */
function afterVerb(verb: Verb, rest: string, directory: Directory, now: number): Destination {
  const [first, ...others] = placesOf(verb, rest, directory)
  if (first) return { places: [first, ...others] }
  const words = rest.split(/\s+/)
  const ofDevice = { ofDevice: verb.ofDevice }
  for (let count = words.length - 1; verb.takesTime && count > 0; count--) {
    const name = words.slice(0, count).join(' ')
    if (placesOf(ofDevice, name, directory).length === 0) continue
    const time = words
      .slice(count)
      .join(' ')
      .replace(/^(--)?around /, '')
    const [at, ...more] = placesOf(ofDevice, name, directory, countedFrom(now, pastTime(time)))
    if (at) return { places: [at, ...more] }
  }
  const name = verb.takesTime ? rest.replace(/\s+((--)?around\s+)?\d.*$/, '') : rest
  throw unknown(nounOf(verb), name, takenBy(verb, directory).map(nameOf))
}

/**
 * Where a typed line leads. A view may be shortened, but a project or a device has to be named in
 * full: PS7 must never open PS70.
 */
export function destinationOf(text: string, directory: Directory, now: number): Destination {
  const typed = text.trim()
  const { word, rest } = split(text)
  const begun = directory.views.filter((view) => nameKey(view).startsWith(nameKey(typed)))
  const view = begun.find((each) => nameKey(each) === nameKey(typed))
  if (view) return { view }
  const [first, ...others] = placesOf(bareName, typed, directory)
  if (first) return { places: [first, ...others] }
  const verb = verbs.get(word)
  if (word === 'logs' && !directory.views.includes('Logs')) throw new Error(noLogs)
  if (verb && rest) return afterVerb(verb, rest, directory, now)
  if (verb) throw new Error(`Name a ${nounOf(verb)} after "${word}".`)
  const [only, another] = begun
  if (only && !another) return { view: only }
  const meantVerb = rest && closestName(word, verbs.keys())
  if (meantVerb) throw new Error(`There is no "${word}". Did you mean ${meantVerb} ${rest}?`)
  const views = directory.views.map((each) => each.toLowerCase())
  throw unknown('view, project or device', typed, [...views, ...directory.named.map(nameOf)])
}

/** The whole lines that a typed one may become: those that begin so, then those that hold it. */
export function completionsOf(text: string, directory: Directory): string[] {
  function among(names: string[], part: string): string[] {
    const key = nameKey(part)
    const holding = [...new Set(names)].filter((name) => nameKey(name).includes(key))
    const begins = (name: string): number => Number(nameKey(name).startsWith(key))
    return holding.sort((a, b) => begins(b) - begins(a))
  }
  const { word, rest } = split(text)
  const verb = /\S\s/.test(text) ? verbs.get(word) : undefined
  const afterWord = verb ? among(takenBy(verb, directory).map(nameOf), rest) : []
  const views = directory.views.map((view) => view.toLowerCase())
  const names = among([...views, 'why ', ...directory.named.map(nameOf)], text.trimStart())
  return [
    ...afterWord.map((name) => `${word} ${name}`),
    ...names.filter((name) => name !== 'why ' || !verb),
  ]
}
