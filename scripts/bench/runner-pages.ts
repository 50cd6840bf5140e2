// Simulates runner pages in a process of its own, so that reading for them does not slow the clock
// that times the server. Its parent sends a `PagesOrder`, then `PagesRequest`s, and gets a
// `PagesReport` for each.
import { get } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient, type VelinClient } from '@velin/sdk'
import { WebSocket } from 'ws'

export interface PagesOrder {
  url: string
  projectId: number
  /** A page shows a display, or else the list of alarms with the values of these variables. */
  pages: { token: string; shows: { display: number } | { variables: string[] } }[]
}

export interface PagesRequest {
  /** Opens so many streams of the whole list first, as programs written for 0.1.0 do. */
  wholeLists?: number
}

/** What the page that has had the least has had so far. */
export interface PagesReport {
  alarms: number
  alarmChanges: number
  valueChanges: number
  acknowledged: number
}

/** As in the runner. */
const rereadInterval = 10_000

Object.assign(globalThis, { WebSocket })

async function openPage(
  runner: VelinClient['runner'],
  shows: PagesOrder['pages'][number]['shows'],
): Promise<PagesReport> {
  const got = { alarms: 0, alarmChanges: 0, valueChanges: 0, acknowledged: 0 }
  const reread = () => Promise.all([runner.project(), 'display' in shows && runner.displays()])
  await reread()
  if ('display' in shows) await runner.display({ id: shows.display })

  async function keepRereading(): Promise<never> {
    for (await sleep(Math.random() * rereadInterval); ; await sleep(rereadInterval)) await reread()
  }
  async function followValues(): Promise<void> {
    for await (const { reset } of runner.watchValues({ ...shows, heard: true }))
      got.valueChanges += Number(!reset)
  }
  // A failure of any of them is left unhandled, which ends the process and fails the suite.
  void Promise.all([keepRereading(), followValues()])
  return new Promise((resolve) => {
    async function followAlarms(): Promise<void> {
      let isWhole = false
      for await (const { complete, changed } of runner.watchAlarmChanges()) {
        got[isWhole ? 'alarmChanges' : 'alarms'] += changed.length
        got.acknowledged += changed.filter(({ alarm }) => alarm.acknowledgedAt).length
        isWhole ||= complete
        if (isWhole) resolve(got)
      }
    }
    void followAlarms()
  })
}

/** Resolves once the first list begins to come. Its bytes are dropped. */
function openWholeList({ url, projectId, pages }: PagesOrder): Promise<void> {
  const headers = { Authorization: `Bearer ${pages[0]?.token}`, 'Current-Project': projectId }
  return new Promise((resolve, reject) => {
    get(`${url}/api/v1/runner/alarms/stream`, { headers, agent: false }, (response) => {
      if (response.statusCode === 200) response.on('data', () => resolve())
      else reject(new Error(`The stream of the whole list answers ${response.statusCode}.`))
    })
  })
}

process.once('disconnect', () => process.exit())
process.once('message', async (order: PagesOrder) => {
  const { url, projectId, pages } = order
  const opened = await Promise.all(
    pages.map(({ token, shows }) => {
      const client = createClient({
        url,
        project: projectId,
        credentials: { token },
        sockets: true,
      })
      return openPage(client.runner, shows)
    }),
  )
  const least = (what: keyof PagesReport): number => Math.min(...opened.map((got) => got[what]))
  const report = (): unknown =>
    process.send?.({
      alarms: least('alarms'),
      alarmChanges: least('alarmChanges'),
      valueChanges: least('valueChanges'),
      acknowledged: least('acknowledged'),
    } satisfies PagesReport)
  process.on('message', async ({ wholeLists = 0 }: PagesRequest) => {
    await Promise.all(Array.from({ length: wholeLists }, () => openWholeList(order)))
    report()
  })
  report()
})
