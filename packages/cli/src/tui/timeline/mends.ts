import type { Diagnosis, Mend } from '@velin/sdk'
import { mendCommand, mendText, saveFields } from '@velin/sdk/internal'
import { allowedText } from '../../commands/address/allowed.ts'
import { removingKey, resetting } from '../../commands/device/questions.ts'
import { returnToService, testDevices } from '../device-actions.ts'
import type { Host, Notice, Page } from '../page.ts'
import { ListPage, onEnter } from '../pages/list-page.tsx'
import { TextPage } from '../pages/text-page.tsx'

const keyOf = ({ action, revision, address }: Mend): string => `${action} ${revision} ${address}`

/** Those of all findings, each once, in the order to try them. */
export function mendsOf({ findings }: Diagnosis): Mend[] {
  const known = findings.flatMap(({ mends }) => mends).filter(({ action }) => action !== undefined)
  return [...new Map(known.map((mend) => [keyOf(mend), mend])).values()]
}

/** Nobody has typed this command, so also what its command would do without asking is asked about. */
function runMend(host: Host, mend: Mend, diagnosis: Diagnosis): void {
  const { action, revision = 0, address = '' } = mend
  const { deviceId: id, device: shortname } = diagnosis
  const project = { id: diagnosis.projectId, name: diagnosis.project }
  const client = host.client.forProject(project.id)
  const devices = [{ project, id, shortname }]

  function change(question: string, work: () => Promise<string>): void {
    void host.act(async (): Promise<Notice | undefined> => {
      return (await host.confirm(question)) ? { text: await work(), tone: 'good' } : undefined
    })
  }

  function showCommand(title: string, why: string): void {
    const paragraphs = [why, '', mendCommand(mend, diagnosis) ?? ''].map((text) => ({ text }))
    host.open(new TextPage(host, title, paragraphs))
  }

  const runs: Record<NonNullable<Mend['action']>, () => void> = {
    undo: () => host.go({ kind: 'undo', project, revision }),
    history: () => host.go({ kind: 'history', project, device: shortname }),
    status: () => host.go({ kind: 'watchdog', project }),
    test: () => void host.act(() => testDevices(host, devices)),
    returnToService: () =>
      change(
        `Return ${shortname} to service?`,
        async () => (await returnToService(host, devices)).text,
      ),
    allowAddress() {
      if (host.admin.superAdmin) {
        change(`Let the project ${project.name} reach ${address}?`, async () => {
          await client.addresses.allow({ address })
          return allowedText(address)
        })
      } else showCommand('Address', 'Only a super admin may allow an address. Ask one to run:')
    },
    setAddress: () =>
      change(`Make ${address} the static IP of ${shortname}?`, async () => {
        const read = () => client.devices.get({ id })
        const changes = { ipAddress: address }
        await saveFields({ current: await read(), changes, read, save: client.devices.edit })
        return `Changed the device ${shortname}.`
      }),
    removeKey: () =>
      change(removingKey(shortname).question, async () => {
        await client.deviceStatus.removeKey({ id })
        return removingKey(shortname).done
      }),
    reset: () =>
      change(resetting(shortname, 1).question, async () => {
        await client.deviceStatus.resetSequence({ id })
        return resetting(shortname, 1).done
      }),
    setKey: () =>
      showCommand(
        'Key',
        'A key is a secret, so it is not typed here. Ctrl+Z leaves for the shell:',
      ),
  }
  if (action) runs[action]()
}

function mendsPage(host: Host, diagnosis: Diagnosis): Page {
  const page = new ListPage<Mend>(host, {
    title: 'What to try',
    columns: [{ header: 'What to try, in this order', value: mendText }],
    keyOf,
    empty: '',
    actions: [
      onEnter('run', 'Run it. What would change anything asks first', (mend) => {
        // Its result shows on the timeline, and these may then no longer apply.
        host.back()
        runMend(host, mend, diagnosis)
      }),
    ],
    footnote: (mend) => mend && { text: mendCommand(mend, diagnosis) ?? '', tone: 'muted' },
  })
  page.model.setRows(mendsOf(diagnosis))
  return page
}

/** Runs the only mend, or offers them all. */
export function offerMends(host: Host, diagnosis: Diagnosis): void {
  const [first, ...others] = mendsOf(diagnosis)
  if (!first) host.flash({ text: 'Nothing that was found can be mended from here.' })
  else if (others.length === 0) runMend(host, first, diagnosis)
  else host.open(mendsPage(host, diagnosis))
}
