import type { Device } from '@velin/sdk'
import { isPattern } from '@velin/sdk/internal'
import { requireFeature } from '../../framework/require.ts'
import { plural } from '../../output/text.ts'
import type { Binding, Host, Page } from '../page.ts'
import { LaterPage } from '../pages/later-page.tsx'
import { ListPage, onEnter } from '../pages/list-page.tsx'
import type { Places, ProjectRef } from '../place.ts'
import { ValueList } from './value-list.ts'
import { mostValues } from './value-source.ts'

function matching(host: Host, project: ProjectRef): Binding {
  async function ask(): Promise<void> {
    const label = 'Values that match (such as *.WELL.LEVEL): '
    const text = await host.question({ label, parse: (typed) => typed.trim() })
    if (!text) return
    const pattern = isPattern(text) ? text : `*${text}*`
    host.open(new ValueList(host, project, { pattern }, [matching(host, project)]))
  }
  const help = 'The values of all devices that match a pattern'
  return { keys: ['m'], hint: 'match', help, run: () => void ask() }
}

const countOf = (devices: readonly Device[]): number =>
  devices.reduce((sum, { variableCount }) => sum + (variableCount ?? 0), 0)

/** In place of the values of a project that has too many to follow. */
function devicesPage(host: Host, project: ProjectRef): Page {
  const page: ListPage<Device> = new ListPage<Device>(host, {
    title: `Values of ${project.name}`,
    columns: [
      { header: 'Device', value: (device) => device.shortname },
      { header: 'Variables', value: (device) => device.variableCount, align: 'right' },
      { header: 'Name', value: (device) => device.longname },
      { header: 'Location', value: (device) => device.location, isOptional: true },
    ],
    keyOf: ({ id }) => id,
    load: (signal) => host.client.forProject(project.id).devices.list({}, { signal }),
    loadsOnce: true,
    empty: 'This project has no devices.',
    actions: [
      onEnter('values', 'Its values', ({ shortname: device }) =>
        host.go({ kind: 'values', project, device }),
      ),
    ],
    bindings: () => [matching(host, project)],
    footnote: () => ({
      text: `${plural(countOf(page.model.all), 'value')} are too many to follow. Choose a device, or m for a pattern.`,
      tone: 'muted',
    }),
  })
  return page
}

/** The values of a device or of a whole project. */
export function valuesPage(host: Host, { project, device }: Places['values']): Page {
  const list = (): Page => new ValueList(host, project, { device }, [matching(host, project)])
  if (device) return list()
  return new LaterPage(host, `Values of ${project.name}`, async (signal) => {
    await requireFeature(host.client, 'values.watch', 'show values')
    const devices = await host.client.forProject(project.id).devices.list({}, { signal })
    return countOf(devices) > mostValues ? devicesPage(host, project) : list()
  })
}
