import { explainLogFields, type LogFile, newestLogsFirst, parseLogLine } from '@velin/sdk'
import { logFileColumns } from '../../commands/logs/columns.ts'
import { formatTime } from '../../output/time.ts'
import type { Host, Page } from '../page.ts'
import { ListPage, onEnter } from '../pages/list-page.tsx'
import { TextPage } from '../pages/text-page.tsx'
import { leadBindings } from './leads.ts'
import type { WindowLine } from './window-line.ts'

export function filePicker(host: Host, choose: (file: string) => void): Page {
  return new ListPage<LogFile>(host, {
    title: 'Files',
    columns: logFileColumns({ isTerminal: true }).map((column) =>
      column.header === 'Size' ? { ...column, order: ({ size }) => size } : column,
    ),
    keyOf: ({ name }) => name,
    load: async (signal) => newestLogsFirst(await host.client.logs.list({}, { signal })),
    empty: 'The server has no log files.',
    actions: [
      onEnter('open', 'Open the file', ({ name }) => {
        choose(name)
        host.back()
      }),
    ],
  })
}

/** A line field by field. Enter goes on to its change, or else to its device's timeline. */
export function linePage(host: Host, { text, file, offset }: WindowLine): Page {
  const { time, level, message, fields } = parseLogLine(text)
  const known = explainLogFields(fields)
  const paragraphs = [
    { label: 'Time', text: time ? formatTime(time) : '' },
    { label: 'Level', text: level ?? '' },
    { label: 'Message', text: message },
    { label: 'Meaning', text: known ? `${known.name}. ${known.advice}` : '' },
    ...Object.entries(fields).map(([label, value]) => ({ label, text: value })),
    { label: 'Place', text: `${file}, byte ${offset}` },
    { label: 'Line', text },
  ]
  const leads = leadBindings(host, text)
  const first = leads.find(({ hint }) => hint)
  const onward = first ? [{ ...first, keys: ['enter'], help: '', hint: undefined }] : []
  const filled = paragraphs.filter((paragraph) => paragraph.text !== '')
  return new TextPage(host, 'Line', filled, { bindings: () => [...leads, ...onward] })
}
