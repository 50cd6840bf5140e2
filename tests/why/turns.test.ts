import { aboutDatagrams, aboutRecords, findingText } from '@velin/sdk/internal'
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../packages/server/src/plant/why/diagnose.ts'
import { withoutFuture } from '../../packages/server/src/plant/why/evidence.ts'
import { focusOf } from '../../packages/server/src/plant/why/focus.ts'
import {
  at,
  datagram,
  etalon,
  gateway,
  night,
  noAnswer,
  noConnection,
  poll,
  polledAt,
  signature,
} from './night.ts'

const stopped = (setup?) => night(setup).heard(0, 130)
const polled = () => stopped(polledAt(gateway))
const worded = (finding) => findingText(finding, (time) => time.toISOString().slice(11, 16))
const time = (minutes) => new Date(at(minutes))
const undosOf = ({ mends }) => mends.map(({ revision }) => revision)

describe('a cause that is over', () => {
  it('is a gateway that has come back without this unit', () => {
    const staged = polled().beside(7, gateway, 130.2, 150)
    const findings = staged.refused(131, 149, noConnection).refused(150, 180, noAnswer).findings()
    expect(findings).toMatchObject([
      { kind: 'unitSilent', from: time(150), reason: noAnswer.reason, peers: { heard: 7 } },
      { kind: 'connectionDown', to: time(150), reason: noConnection.reason, mends: [] },
    ])
  })

  it('is a router that has come back without this station', () => {
    const staged = stopped().beside(7, '192.0.2.17:5001', 129.5, 150)
    expect(staged.kinds(152)).toEqual(['addressSilent', 'notBack'])
    expect(staged.findings(180)).toMatchObject([
      { kind: 'stopped', from: time(150), peers: { heard: 7 } },
      { kind: 'addressSilent', to: time(150) },
    ])
    expect(staged.heard(151, 180).kinds()).toEqual(['addressSilent'])
  })

  it('is a restart that the device has not come back from', () => {
    const [gap, rest] = stopped().down(133, 136).beside(39, '192.0.2.5:1').findings(138)
    expect(gap.kind).toBe('serverDown')
    expect(rest.certainty).toBe('unknown')
    expect(worded(rest)).toMatch(/^It has not come back since 02:16.* 39 other devices were heard/)
  })

  it('is an address that was withdrawn and allowed while the gateway was dead', () => {
    const fault = poll(aboutRecords.addressNotAllowed({ address: '192.0.2.1' }))
    const staged = polled().refused(131, 140, noConnection).refused(141, 150, fault)
    const noted = (minutes, kind) => ({
      time: at(minutes),
      facts: { kind, author: kind, address: '192.0.2.1' },
    })
    const addressNotes = [noted(141, 'addressWithdrawn'), noted(150.01, 'addressAllowed')]
    staged.refused(151, 180, noConnection)
    expect(staged.findings(180, undefined, { addressNotes })).toEqual([
      expect.objectContaining({ kind: 'pollFails' }),
      expect.objectContaining({ kind: 'notAllowed', to: time(150), mends: [] }),
    ])
    expect(staged.findings(180, 145, { addressNotes })[1].by.author).toBe('addressWithdrawn')
  })
})

describe('the neighbours', () => {
  it('do not speak for a gateway that has died since', () => {
    const staged = polled().beside(7, gateway, 160)
    const findings = staged.refused(131, 160, noAnswer).refused(161, 180, noConnection).findings()
    expect(findings).toMatchObject([
      { kind: 'connectionDown', certainty: 'likely', from: time(160) },
      { kind: 'unitSilent', to: time(160), reason: noAnswer.reason },
    ])
    expect(worded(findings[0])).toMatch(/^No other device on its connection .* either since 02:40/)
  })

  it('prove nothing of a span that was too short for them to be missed', () => {
    const staged = polled().beside(2, gateway).refused(131, 139, noConnection).heard(140, 180)
    const peers = staged.evidence().peers.map((peer) => ({ ...peer, missedAfter: 3_600_000 }))
    expect(staged.kinds(180, 135)).toEqual(['unitSilent'])
    expect(staged.kinds(180, 135, { peers })).toEqual(['pollFails'])
  })
})

describe('an upload', () => {
  const uploaded = () => stopped().edited(129, { etalon: 0xb }, ['layout'])

  it('that is undone already leaves the second one to undo', () => {
    const staged = uploaded().edited(140, { etalon: 0xc }, ['layout'])
    staged.edited(150, { etalon: 0xd }, ['layout']).refused(131, 180, etalon(0xa))
    const evidence = staged.evidence()
    evidence.changes[0].isUndone = true
    evidence.changes[2].undoes = 10
    expect(undosOf(diagnose(evidence)[0])).toEqual([11])
  })

  it('is not alone to blame for a controller that has gone back', () => {
    const staged = uploaded().noted(129.5, { kind: 'layout', etalon: 0xb, previous: 0xa })
    const [finding] = staged.refused(131, 180, etalon(0xa)).findings()
    expect(worded(finding)).toContain('the controller has gone back to an earlier program')
  })
})

it('names who set the present static IP, and undoes from the first wrong one', () => {
  const staged = stopped()
    .edited(130.5, { ipAddress: '192.0.2.9' })
    .edited(140, { ipAddress: '192.0.2.8' })
  const fault = datagram(aboutDatagrams.wrongAddress({ address: 'another' }))
  const [finding] = staged.refused(131, 180, fault).findings()
  expect(finding).toMatchObject({ expected: '192.0.2.8', by: { revision: 11 } })
  expect(undosOf(finding)).toEqual([11, 10, undefined])
})

describe('a clock', () => {
  it('that was set back does not bring up the refusals of an hour that is still to come', () => {
    const own = withoutFuture(stopped().refused(170, 180, signature).evidence(140))
    expect(diagnose({ ...own, ...focusOf(own) })).toMatchObject([{ kind: 'stopped' }])
  })

  it('that leapt ahead has silenced no device, but a machine that slept has', () => {
    const kinds = (from) =>
      stopped().kinds(140, undefined, { gaps: [{ from: at(from), to: at(138), cause: 'clock' }] })
    expect([kinds(10), kinds(130.5)]).toEqual([['stopped'], ['serverDown', 'notBack']])
  })
})
