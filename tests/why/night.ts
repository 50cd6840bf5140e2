import { aboutDatagrams, aboutModbus, sentenceKey } from '@velin/sdk/internal'
import { DeviceDiary } from '../../packages/server/src/plant/notes/device-diary.ts'
import { noteAt } from '../../packages/server/src/plant/notes/note.ts'
import { diagnose } from '../../packages/server/src/plant/why/diagnose.ts'
import { focusOf } from '../../packages/server/src/plant/why/focus.ts'

const minute = 60_000
/** So many minutes after midnight. The night's trouble begins at 130, which is 02:10. */
export const at = (minutes) => Date.parse('2026-03-01T00:00:00Z') + minutes * minute
export const own = { address: '192.0.2.17', port: 5000 }
export const gateway = '192.0.2.1:502'
const sending = { identificator: 1017, etalon: 0xa, ipAddress: '' }
export const polledAt = (peer, unit = 1) => ({
  ...sending,
  line: { host: '192.0.2.1', peer, reach: `${peer} ${unit}` },
})

export const etalon = (received) => ({
  code: -2,
  reason: aboutDatagrams.wrongEtalon({ expected: 'B', received }),
  expectedEtalon: 0xb,
  receivedEtalon: received,
})
export const datagram = (reason) => ({ code: -3, reason })
export const poll = (reason, sender = gateway) => ({ code: -3, reason, isPoll: true, sender })
export const signature = datagram(aboutDatagrams.wrongSignature())
export const noConnection = poll(aboutModbus.connectionRefused({ peer: gateway }))
export const noAnswer = poll(aboutModbus.noAnswer({ peer: gateway, unit: 1, seconds: 3 }))

/** A night of a device that sends each minute, with a timeout of five, as its diary has it. */
export function night(first = sending) {
  const [notes, changes, gaps, peers, strays] = [[], [], [], [], []]
  const diary = new DeviceDiary({ add: (_, note) => notes.push(note), amend() {} }, {})
  const sender = first.line ? { address: '192.0.2.1', port: 502 } : own
  const state = { setup: first, lastMessage: null, heardEtalon: first.etalon }
  const self = {
    heard(from, to) {
      for (let time = at(from); time <= at(to); time += minute) {
        const { lastMessage } = state
        if (lastMessage === null || time - lastMessage >= 5 * minute)
          diary.heardAfter({ time: lastMessage, sender }, sender, time)
        state.lastMessage = time
      }
      return self
    },
    refused(from, to, fault) {
      const told = { sender: '192.0.2.17:5000', reasonKey: sentenceKey(fault.reason), ...fault }
      for (let time = at(from); time <= at(to); time += minute)
        diary.refused({ ...told, time }, state.lastMessage)
      return self
    },
    edited(minutes, changed, fields = Object.keys(changed)) {
      const before = state.setup
      state.setup = { ...before, ...changed }
      const made = {
        revision: changes.length + 10,
        time: at(minutes),
        author: 'day',
        summary: 'Edit',
      }
      changes.push({ ...made, before, after: state.setup, fields, others: 0, undoes: null })
      return self
    },
    noted(minutes, facts, until = minutes) {
      diary.add(at(minutes), facts, at(until))
      return self
    },
    down(from, to) {
      gaps.push({ from: at(from), to: at(to), cause: 'stopped' })
      return self
    },
    /** Other devices, which are silent from a time on, or between two. */
    beside(count, address, from?, to = Infinity) {
      const silences = from === undefined ? [] : [{ from: at(from), to: at(to) }]
      for (let made = 0; made < count; made++)
        peers.push({
          name: `PS${peers.length}`,
          address,
          isPolled: address.endsWith('502'),
          arrivedAt: from === undefined || to < Infinity ? at(1000) : at(from),
          missedAfter: 5 * minute,
          silences,
        })
      return self
    },
    astray(from, to, identificator, address = own.address, port = 5000) {
      const facts = { kind: 'strays', identificator, address, sender: `${address}:${port}` }
      strays.push(noteAt(at(from), facts, at(to)))
      return self
    },
    evidence(now = 180, around?, more = {}) {
      const known = {
        ...{ ...state, now: at(now), around: around && at(around), timeout: 5 * minute, gaps },
        state: 'silent',
        sender: `${sender.address}:${sender.port}`,
        notes: notes.toSorted((a, b) => a.time - b.time),
        alarmed: { silent: [], partlyRead: [] },
        ...more,
      }
      return { ...focusOf(known), changes, peers, strays, addressNotes: [], ...known }
    },
    findings: (...asked) => diagnose(self.evidence(...asked)),
    kinds: (...asked) => self.findings(...asked).map(({ kind }) => kind),
  }
  return self
}
