import { needsConfirmation } from '@velin/sdk'
import { plural } from '../../output/text.ts'
import type { Binding, Host, Page } from '../page.ts'
import { ListPage, onEnter } from '../pages/list-page.tsx'
import { TextPage } from '../pages/text-page.tsx'
import { type ReviewRow, stateTones } from './review-rows.ts'
import { UploadJob, type UploadTarget } from './upload-job.ts'

/** What is valid and what would change, and after the confirmation how each thing fares. */
export function reviewPage(host: Host, target: UploadTarget): Page {
  async function askToStore(): Promise<void> {
    if (!job.plan) return
    const changes = plural(job.plan.differences.length, 'change')
    const danger = needsConfirmation(job.plan) ? ', with the dangers listed' : ''
    if (await host.confirm(`Upload ${changes}${danger}?`)) await job.store()
  }

  function takePort(text: string): void {
    if (!/^\d+$/.test(text.trim())) host.flash({ text: 'Give a whole number.', tone: 'bad' })
    else {
      job.defaults = { identificator: 'auto', port: Number(text) }
      void job.check()
    }
  }

  const upload: Binding = {
    keys: ['u'],
    hint: 'upload',
    help: 'Upload, once confirmed',
    run: () => void askToStore(),
  }
  const checkAgain: Binding = {
    keys: ['r'],
    hint: 'check again',
    help: 'Read and check the files again',
    run: () => void job.check(),
  }
  const numberNew: Binding = {
    keys: ['a'],
    hint: 'auto ident',
    help: 'Give new devices that devices.csv lacks the next free identificators, and a port',
    run: () => host.ask({ label: 'Port of the new devices: ', text: '', onSubmit: takePort }),
  }
  const stay: Binding = {
    keys: ['escape'],
    help: '',
    run: () => host.flash({ text: 'The upload is still running.', tone: 'warning' }),
  }

  function bindings(): Binding[] {
    if (job.isBusy) return job.phase === 'storing' ? [stay] : []
    if (job.phase === 'planned') return [upload, checkAgain]
    const hasInvalidDevices = target.kind === 'devices' && job.rows[0]?.state === 'invalid'
    return hasInvalidDevices ? [checkAgain, numberNew] : [checkAgain]
  }

  function openRow({ name, state, details }: ReviewRow): void {
    const paragraphs = [
      { text: state, tone: stateTones[state] },
      ...details.map((text) => ({ text })),
    ]
    host.open(new TextPage(host, name || state, paragraphs))
  }

  const page = new ListPage<ReviewRow>(host, {
    title: target.kind,
    columns: [
      { header: 'State', value: ({ state }) => state, tone: ({ state }) => stateTones[state] },
      { header: 'Name', value: ({ name }) => name },
      {
        header: 'Detail',
        value: ({ details: [first, ...more] }) =>
          more.length > 0 ? `(+${more.length}) ${first}` : first,
      },
    ],
    keyOf: (row) => row,
    empty: 'Checking the files…',
    actions: [onEnter('details', 'Every difference or problem of the row', openRow)],
    bindings,
    footnote: () => job.notice,
    close: () => job.stop(),
  })
  const job = new UploadJob(host.client, target, () => {
    page.model.setRows(job.rows)
    host.changed()
  })
  void job.check()
  return page
}
