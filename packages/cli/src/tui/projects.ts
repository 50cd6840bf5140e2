import {
  type DefinitionKind,
  type Definitions,
  type Device,
  type DeviceVariable,
  type DisplaySummary,
  definitionKinds,
  listDefinitions,
  type Project,
  variablesOfDisplay,
} from '@velin/sdk'
import { labelTexts } from '@velin/sdk/internal'
import { deviceColumns, variableColumns } from '../commands/device/columns.ts'
import { elementCounts } from '../commands/display/contents.ts'
import { displayColumns } from '../commands/display/fields.ts'
import { projectColumns } from '../commands/project/projects.ts'
import { columnsOfKind } from '../definitions/columns.ts'
import type { Column } from '../output/columns.ts'
import { type DeviceRef, deviceChanges } from './device-actions.ts'
import { deviceLeads } from './device-leads.ts'
import type { Host, Page } from './page.ts'
import { ListPage, onEnter, type RowAction } from './pages/list-page.tsx'
import { TabbedPage } from './pages/tabbed-page.tsx'
import { fieldsOf, TextPage } from './pages/text-page.tsx'
import type { ProjectRef } from './place.ts'
import { projectLeads } from './project-leads.ts'

/** Milliseconds between readings of a project's devices, whose list says which are silent. */
const devicesInterval = 10_000

/** Shows a row whose columns the table had to cut. */
function wholeRow<Row>(host: Host, columns: Column<Row>[], nameOf: (row: Row) => string) {
  return onEnter<Row>('details', 'The whole row', (row) =>
    host.open(new TextPage(host, nameOf(row), fieldsOf(row, columns))),
  )
}

function trendLead<Row>(
  host: Host,
  project: ProjectRef,
  variableOf: (row: Row) => string,
): RowAction<Row> {
  return {
    keys: ['c'],
    hint: 'chart',
    help: "The chart of the variable's trend",
    run: (row) => host.go({ kind: 'trend', project, variable: variableOf(row) }),
  }
}

function variablesPage(host: Host, project: ProjectRef, device: Device): Page {
  const client = host.client.forProject(project.id)
  const { variable, type, address, definedAs, description } = variableColumns
  const columns: Column<DeviceVariable>[] = [
    { ...variable, value: (row) => row.variable.slice(row.variable.indexOf('.') + 1) },
    type,
    definedAs,
    description,
  ]
  return new ListPage<DeviceVariable>(host, {
    title: device.shortname,
    columns,
    keyOf: (row) => row.variable,
    load: (signal) => client.definitions.listVariables({ deviceId: device.id }, { signal }),
    empty: 'This device has no variables.',
    actions: [
      wholeRow(host, [...columns, address], (row) => row.variable),
      trendLead(host, project, (row) => row.variable),
    ],
  })
}

function devicesPage(host: Host, project: ProjectRef): Page {
  const deviceOf = ({ id, shortname, identificator }: Device): DeviceRef => ({
    project,
    id,
    shortname,
    identificator,
  })
  return new ListPage<Device>(host, {
    title: 'Devices',
    columns: [...deviceColumns, { header: 'Labels', value: ({ labels }) => labelTexts(labels) }],
    keyOf: ({ id }) => id,
    load: (signal) => host.client.forProject(project.id).devices.list({}, { signal }),
    refreshEvery: devicesInterval,
    empty: 'This project has no devices. The Upload view adds them.',
    actions: [
      onEnter('variables', 'Its variables', (row) => host.open(variablesPage(host, project, row))),
      ...deviceLeads(host, deviceOf),
    ],
    changes: deviceChanges(host, deviceOf),
  })
}

function displaysPage(host: Host, project: ProjectRef): Page {
  const client = host.client.forProject(project.id)
  async function open(display: DisplaySummary): Promise<void> {
    const page = new TextPage(host, display.name, fieldsOf(display, displayColumns))
    host.open(page)
    const { elements } = await client.displays.show({ id: display.id })
    const counts = elementCounts(elements)
    page.append([
      { label: 'Size', text: `${display.width} x ${display.height}` },
      { label: 'Elements', text: counts.join(', ') },
      ...variablesOfDisplay(elements).map((text, at) => ({ label: at ? '' : 'Variables', text })),
    ])
  }
  return new ListPage<DisplaySummary>(host, {
    title: 'Displays',
    columns: displayColumns,
    keyOf: ({ id }) => id,
    load: (signal) => client.displays.list({}, { signal }),
    empty: 'This project has no displays. The Upload view adds them.',
    actions: [
      onEnter('details', 'Its fields and the variables that it shows', (display) =>
        open(display).catch((error) => host.report(error)),
      ),
    ],
  })
}

const listNames = { alarm: 'Alarms', event: 'Events', trend: 'Trends' }

function definitionsPage<Kind extends DefinitionKind>(host: Host, project: ProjectRef, kind: Kind) {
  const columns: Column<Definitions[Kind]>[] = columnsOfKind[kind]
  return new ListPage<Definitions[Kind]>(host, {
    title: listNames[kind],
    columns,
    keyOf: ({ id }) => id,
    load: () => listDefinitions(host.client.forProject(project.id), kind),
    empty: `This project defines no ${kind}. Add some with: velin ${kind} add PATTERN`,
    actions: [
      wholeRow(host, columns, (row) => row.fullVariable),
      trendLead(host, project, (row) => row.fullVariable),
    ],
  })
}

/** The projects that the admin may open: all of them for a super admin. */
export function listProjects({ client, admin }: Host, signal?: AbortSignal): Promise<Project[]> {
  return admin.superAdmin
    ? client.projects.list({}, { signal })
    : client.projects.listOfAdmin({ adminId: admin.id }, { signal })
}

/** The projects to choose from: only the one of a typed `-p`. */
export function projectList(
  host: Host,
  title: string,
  action: RowAction<Project>,
  { choosesOnlyOne = false, leads = [] as RowAction<Project>[] } = {},
): Page {
  let hasLoaded = false
  const page: Page = new ListPage<Project>(host, {
    title,
    columns: projectColumns,
    keyOf: ({ id }) => id,
    async load(signal) {
      const all = await listProjects(host, signal)
      const projects = all.filter(({ id }) => id === (host.project?.id ?? id))
      const [only, another] = projects
      if (choosesOnlyOne && !hasLoaded && only && !another && host.page === page) action.run(only)
      hasLoaded = true
      return projects
    },
    empty: 'You have no projects. Add one with: velin project add NAME',
    actions: [action, ...leads],
    footnote: () => (leads.length > 0 ? undefined : { text: 'Choose a project.', tone: 'muted' }),
  })
  // Read before it is first shown, so that keys which are typed ahead find their row.
  page.show?.()
  return page
}

export function projectPage(host: Host, project: ProjectRef): Page {
  return new TabbedPage(host, project.name, [
    devicesPage(host, project),
    displaysPage(host, project),
    ...definitionKinds.map((kind) => definitionsPage(host, project, kind)),
    host.pageAt({ kind: 'alarms', project }),
  ])
}

export function projectsPage(host: Host): Page {
  const open = (project: Project): void => host.go({ kind: 'project', project })
  return projectList(
    host,
    'Projects',
    onEnter('open', 'Its devices, displays, definitions and active alarms', open),
    { leads: projectLeads(host, (project: Project) => project) },
  )
}
