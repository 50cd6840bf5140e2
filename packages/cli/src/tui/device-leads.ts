import { type DeviceRef, deviceChanges } from './device-actions.ts'
import type { Binding, Host } from './page.ts'
import type { RowAction } from './pages/list-page.tsx'

const leads = [
  {
    kind: 'timeline',
    key: 't',
    hint: 'timeline',
    help: 'Its timeline, and what the evidence shows',
  },
  { kind: 'device', key: 'd', hint: undefined, help: 'Its fields and its last refusal' },
  { kind: 'logs', key: 'L', hint: undefined, help: 'Its log lines' },
  { kind: 'values', key: 'v', hint: undefined, help: 'Its live values' },
  { kind: 'alarms', key: 'A', hint: undefined, help: 'Its active alarms' },
  { kind: 'history', key: 'H', hint: undefined, help: 'The changes that were made to it' },
] as const

type Kind = (typeof leads)[number]['kind']

/** The keys that lead on from a device. Only a super admin may read logs, so others get no key. */
export function deviceLeads<Row>(
  host: Host,
  deviceOf: (row: Row) => DeviceRef,
  onEnter?: Kind,
): RowAction<Row>[] {
  return leads
    .filter(({ kind }) => kind !== 'logs' || host.admin.superAdmin)
    .sort((a, b) => Number(b.kind === onEnter) - Number(a.kind === onEnter))
    .map(({ kind, key, hint, help }) => ({
      ...(kind === onEnter
        ? {
            keys: ['enter', key],
            label: 'Enter',
            hint: kind === 'logs' ? 'log' : (hint ?? 'details'),
            help: `${help} (also ${key})`,
          }
        : { keys: [key], hint, help }),
      run(row: Row): void {
        const { project, shortname: device, identificator } = deviceOf(row)
        host.go(
          kind === 'logs' ? { kind, project, device, identificator } : { kind, project, device },
        )
      },
    }))
}

/** The same keys, and those that change it, on a page that is about one device. */
export function keysOfDevice(host: Host, device: DeviceRef, { but }: { but: string[] }): Binding[] {
  return [
    ...deviceLeads(host, () => device)
      .filter(({ keys }) => !keys.some((key) => but.includes(key)))
      .map((lead) => ({ ...lead, run: () => lead.run(device) })),
    ...deviceChanges(host, () => device).map((change) => ({
      ...change,
      run: () => void host.act(() => change.run([device])),
    })),
  ]
}
