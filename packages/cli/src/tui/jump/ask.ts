import { compareNames, messageOf } from '@velin/sdk'
import type { Navigation } from '../navigation.ts'
import type { Host, Notice, Page, Prompt } from '../page.ts'
import { ListPage, onEnter } from '../pages/list-page.tsx'
import type { Place } from '../place.ts'
import { listProjects } from '../projects.ts'
import { readEntries } from '../watchdog/entries.ts'
import { completionsOf, type Directory, destinationOf, type Named } from './destinations.ts'

const mostSuggestions = 30

async function readNames(host: Host): Promise<Named[]> {
  const [projects, entries] = await Promise.all([
    listProjects(host, host.signal),
    readEntries(host, undefined, host.signal),
  ])
  const devices = entries.map(({ project, shortname }) => ({ project, device: shortname }))
  return [
    ...projects.map(({ id, name }) => ({ project: { id, name } })),
    ...devices.sort((a, b) => compareNames(a.device, b.device)),
  ]
}

/** For a name that several things have. */
function choicePage(host: Host, title: string, places: Place[]): Page {
  function choose(place: Place): void {
    host.back()
    host.go(place)
  }
  const page = new ListPage<Place>(host, {
    title: `${title}: which one?`,
    columns: [
      { header: 'Project', value: ({ project }) => project?.name },
      { header: 'Device', value: (place) => ('device' in place ? place.device : undefined) },
    ],
    keyOf: (place) => place,
    empty: '',
    actions: [onEnter('open', 'Open this one', choose)],
  })
  page.model.setRows(places)
  return page
}

/** The `:` line. Names are read anew each time, while it is being typed. */
export function askWhereTo(host: Host, navigation: Navigation, quit: () => void): void {
  const directory: Directory = {
    views: [...navigation.views.map(({ name }) => name), 'Quit'],
    named: [],
  }
  let hasRead = false
  let failure: string | undefined
  /** What was typed before Tab began to go through its completions. */
  let stem = ''
  let completed: string | undefined

  function suggestions(): Notice {
    const lines = completionsOf(stem, directory).slice(0, mostSuggestions)
    const shown = lines.map((line) => {
      const name = line.replace(/^[a-z]+ (?=.)/, (verb) => (stem.startsWith(verb) ? '' : verb))
      return line === completed ? `[${name.trim()}]` : name.trim()
    })
    return { text: shown.join('  '), tone: 'muted' }
  }

  function jump(text: string): void {
    const destination = destinationOf(text, directory, host.client.clock.now())
    if ('view' in destination) {
      const view = navigation.views.find(({ name }) => name === destination.view)
      if (view) navigation.switchTo(view)
      else quit()
      return
    }
    const own = destination.places.filter(({ project }) => project?.id === host.project?.id)
    const places = own.length > 0 ? own : destination.places
    const [only, another] = places
    if (only && !another) host.go(only)
    else host.open(choicePage(host, text.trim(), places))
  }

  /** Keys that are typed meanwhile are meant for a page that is not there yet, so none acts. */
  async function awaitNames(text: string): Promise<boolean> {
    let isWanted = true
    const giveUp = (): void => {
      isWanted = false
    }
    host.ask({
      label: `Looking for ${text.trim()}… `,
      text: '',
      onCancel: giveUp,
      onSubmit: giveUp,
    })
    await reading
    if (!isWanted) return false
    host.ask(undefined)
    return true
  }

  async function submit(text: string): Promise<void> {
    if (text.trim() === '') return
    // A view needs no names, so it opens also while the server is slow or away.
    const isView = directory.views.some((view) => view.toLowerCase() === text.trim().toLowerCase())
    if (!isView && !hasRead && !(await awaitNames(text))) return
    try {
      jump(text)
    } catch (error) {
      prompt.note = { text: failure ?? messageOf(error), tone: 'bad' }
      host.ask(prompt)
    }
  }

  const prompt: Prompt = {
    label: ':',
    text: '',
    note: suggestions(),
    complete(text, step) {
      const lines = completionsOf(stem, directory)
      const at = completed === undefined ? Math.min(0, -step) : lines.indexOf(completed)
      completed = lines.at((at + step) % lines.length)
      return completed ?? text
    },
    onChange(text) {
      if (text !== completed || text.endsWith(' ')) {
        stem = text
        completed = undefined
      }
      prompt.note = suggestions()
    },
    onSubmit: (text) => void submit(text),
  }
  const reading = readNames(host)
    .then(
      (named) => {
        directory.named = named
        prompt.note = suggestions()
        host.changed()
      },
      (error) => {
        failure = `The names of projects and devices could not be read. ${messageOf(error)}`
      },
    )
    .finally(() => {
      hasRead = true
    })
  host.ask(prompt)
}
