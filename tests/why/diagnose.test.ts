import { aboutDatagrams, aboutRecords, findingText } from '@velin/sdk/internal'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../packages/server/src/plant/why/diagnose.ts'
import { timelineOf } from '../../packages/server/src/plant/why/timeline.ts'
import {
  at,
  datagram,
  etalon,
  gateway,
  night,
  noAnswer,
  noConnection,
  own,
  poll,
  polledAt,
  signature,
} from './night.ts'

const stopped = (setup?) => night(setup).heard(0, 130)
const mendsOf = ({ mends }) => mends.map(({ action, revision }) => revision ?? action)

describe('a device that sends', () => {
  it('is healthy while it is heard, and says so of the last day', () => {
    expect(night().heard(0, 180).findings()).toMatchObject([
      { kind: 'healthy', from: new Date(at(180 - 1440)), to: new Date(at(180)) },
    ])
  })

  it('has simply stopped, whatever was changed just before, if nothing was refused', () => {
    const changed = { location: 'Hill', etalon: 0xb, ipAddress: '192.0.2.99' }
    const [finding, ...others] = stopped()
      .edited(130.1, changed)
      .beside(39, '192.0.2.5:1')
      .findings()

    expect(others).toEqual([])
    expect(finding).toMatchObject({ kind: 'stopped', certainty: 'unknown', mends: [] })
    expect(finding).toMatchObject({ peers: { silent: 0, heard: 39 } })
    expect(finding.by).toBeUndefined()
  })

  it('is kept out by the upload whose old etalon it sends, and by no later change', () => {
    const staged = stopped()
      .edited(129, { etalon: 0xb }, ['layout'])
      .edited(129.5, {}, ['location'])
    const [finding] = staged.refused(131, 180, etalon(0xa)).findings()

    expect(findingText(finding, (time) => time.toISOString().slice(11, 16))).toBe(
      'Its layout was changed by day at 02:09, in revision 10, and every datagram since 02:11 has ' +
        'the old etalon 0x0000000A and is refused. The server expects 0x0000000B.',
    )
    expect(mendsOf(finding)).toEqual([10])
  })

  it('blames no upload for an etalon that none had', () => {
    const staged = stopped().edited(129, { etalon: 0xb }).refused(131, 180, etalon(0xc))
    expect(staged.findings()).toMatchObject([
      { kind: 'unknownLayout', mends: [{ action: 'history' }] },
    ])
  })

  it('suggests nothing more once the cause is mended, though the device has yet to send', () => {
    const staged = stopped().edited(129, { etalon: 0xb }).refused(131, 179, etalon(0xa))
    expect(staged.edited(179.5, { etalon: 0xa }).findings()).toMatchObject([
      { kind: 'layoutChanged', to: new Date(at(179.5)), mends: [] },
    ])
  })

  it('blames a key only if the device was never heard with it', () => {
    const keyed = (time) => stopped().noted(time, { kind: 'keySet', author: 'day' })
    const by = (time) => keyed(time).refused(131, 180, signature).findings()[0].by?.author
    expect([by(130.5), by(60)]).toEqual(['day', undefined])
  })

  it('tells a static IP that was changed from a device that has moved', () => {
    const fault = datagram(aboutDatagrams.wrongAddress({ address: 'another' }))
    const changed = stopped().edited(130.5, { ipAddress: '192.0.2.99' }).refused(131, 180, fault)
    const moved = stopped().edited(60, { ipAddress: own.address })
    moved.refused(131, 180, { ...fault, sender: '192.0.2.18:5000' })

    expect([changed, moved].map((one) => mendsOf(one.findings()[0]))).toEqual([
      [10, 'setAddress'],
      ['setAddress'],
    ])
  })

  it('stays ignored after the one refusal of numbers that went back', () => {
    const staged = stopped().refused(134, 134, datagram(aboutDatagrams.stuck()))
    expect(staged.findings()).toMatchObject([
      { kind: 'sequenceBack', mends: [{ action: 'reset' }] },
    ])
  })

  it('has two causes when one follows the other, and only the last needs mending', () => {
    const staged = stopped().refused(131, 150, signature).refused(151, 180, etalon(0xc))
    expect(staged.findings().map((one) => [one.kind, one.mends.length])).toEqual([
      ['unknownLayout', 1],
      ['wrongKey', 0],
    ])
  })

  it('is not still refused hours after its last datagram, nor was before its first', () => {
    expect(stopped().refused(131, 140, signature).kinds()).toEqual(['stopped', 'wrongKey'])
    expect(stopped().refused(160, 180, signature).kinds()).toEqual(['wrongKey', 'stopped'])
  })

  it('is heard although a second sender with its identificator is refused', () => {
    const staged = night().heard(0, 169)
    for (let time = 170; time < 180; time++)
      staged.heard(time, time).refused(time + 0.5, time + 0.5, signature)
    expect(staged.findings()).toMatchObject([{ kind: 'someRefused', count: 10 }])
  })

  it('did not stop for the sake of a stray datagram just before', () => {
    const staged = night().heard(0, 128).refused(128.5, 128.5, signature).heard(129, 130)
    expect(staged.kinds()).toEqual(['stopped'])
  })

  it('is told to have stopped with an old layout, for which no undo is offered', () => {
    expect(stopped().edited(100, { etalon: 0xb }, ['layout']).findings()).toMatchObject([
      { kind: 'stopped' },
      { kind: 'oldLayout', mends: [] },
    ])
  })

  it('was refused before its first message', () => {
    expect(night().refused(100, 100, signature).heard(101, 180).kinds()).toEqual(['wrongKey'])
  })

  it('comes and goes', () => {
    const staged = night().heard(100, 101).heard(110, 111).heard(120, 121).heard(130, 180)
    expect(staged.kinds()).toEqual(['stopped', 'comesAndGoes'])
  })
})

describe('an unknown identificator', () => {
  it("is the device's if it was its own before a change", () => {
    const staged = stopped()
      .edited(130.5, { identificator: 1071 })
      .astray(131, 180, 1017, '192.0.2.9')
    expect(staged.findings()).toMatchObject([
      { kind: 'wrongIdentificator', certainty: 'shown', mends: [{ revision: 10 }] },
    ])
  })

  it('is likely its own if it began to come from an address that only this device has', () => {
    const astray = (from, port?) => stopped().astray(from, 180, 7, own.address, port)
    expect(astray(131).findings()).toMatchObject([
      { kind: 'wrongIdentificator', certainty: 'likely' },
    ])
    expect(astray(60).kinds()).toEqual(['stopped'])
    expect(astray(131, 5002).beside(1, '192.0.2.17:5001').kinds()).toEqual(['stopped'])
  })

  it("is not shown from an address that may be another project's", () => {
    const staged = night().astray(100, 180, 1071, '192.0.2.9')
    expect(staged.kinds()).toEqual(['neverHeard'])
    expect(staged.kinds(180, undefined, { seesWholeServer: true })).toEqual(['wrongIdentificator'])
  })
})

describe('many devices', () => {
  it('behind one address fall silent together', () => {
    const staged = stopped().beside(7, '192.0.2.17:5001', 129.5).beside(32, '192.0.2.5:1')
    expect(staged.findings()).toMatchObject([
      { kind: 'addressSilent', certainty: 'likely', peers: { silent: 7, heard: 32 } },
    ])
    expect(staged.beside(1, '192.0.2.17:5002').kinds()).toEqual(['stopped'])
  })

  it('of a whole project do, whatever was silent long before', () => {
    const staged = stopped().beside(36, '192.0.2.5:1', 130.4).beside(3, '192.0.2.6:1', 10)
    expect(staged.findings()).toMatchObject([{ kind: 'projectSilent', peers: { silent: 36 } }])
  })

  it('are not all silent while most have not been missed yet', () => {
    const staged = stopped().beside(3, '192.0.2.5:1', 130.4).beside(2, '192.0.2.6:1')
    const peers = staged.evidence().peers.map((peer) => ({ ...peer, arrivedAt: at(120) }))
    expect(staged.kinds(180, undefined, { peers })).toEqual(['stopped'])
  })

  it('that came back after the server did have not stopped with it', () => {
    const staged = stopped().down(130.2, 150).beside(39, '192.0.2.5:1', 130, 150.5)
    expect(staged.findings()).toMatchObject([
      { kind: 'stopped', from: new Date(at(150)), peers: { silent: 0, heard: 39 } },
      { kind: 'serverDown' },
    ])
  })
})

describe('a polled device', () => {
  const polled = () => stopped(polledAt(gateway))

  it.each([
    ['connectionDown', polled().beside(7, gateway, 130.2)],
    ['unitSilent', polled().beside(7, gateway)],
    ['pollFails', polled().beside(7, '192.0.2.2:502', 130.2)],
  ])('is compared with those on its connection: %s', (kind, staged) => {
    expect(staged.refused(130.1, 130.1, noAnswer).refused(131, 180, noConnection).kinds()).toEqual([
      kind,
    ])
  })

  it('is kept out by a change of its connection, and not by a later try to mend it', () => {
    const staged = polled().edited(130.01, polledAt('192.0.2.1:503'), ['connection'])
    staged.edited(150, polledAt('192.0.2.1:504'), ['connection'])
    const [finding] = staged.refused(131, 180, noConnection).findings()
    expect([finding.kind, finding.by?.revision, mendsOf(finding)]).toEqual([
      'connectionChanged',
      10,
      [11, 10],
    ])
  })

  it('does not blame a new unit number for a connection that cannot be opened', () => {
    const renumbered = () => polled().edited(130.01, polledAt(gateway, 2))
    expect(renumbered().refused(131, 180, noConnection).kinds()).toEqual(['pollFails'])
    expect(renumbered().refused(131, 180, noAnswer).kinds()).toEqual(['connectionChanged'])
  })

  it('takes no neighbour for a proof that has not been asked since', () => {
    const staged = polled().beside(7, gateway).refused(131, 131, noConnection)
    const peers = staged.evidence().peers.map((peer) => ({ ...peer, arrivedAt: at(130.5) }))
    expect(staged.kinds(131.1, undefined, { peers })).toEqual(['pollFails'])
  })

  it('may not be reached', () => {
    const fault = poll(aboutRecords.addressNotAllowed({ address: '192.0.2.1' }))
    expect(polled().refused(131, 180, fault).findings()).toMatchObject([
      { kind: 'notAllowed', mends: [{ action: 'allowAddress', address: '192.0.2.1' }] },
    ])
  })
})

describe('the server', () => {
  it('is the cause of a silence that ends with its gap', () => {
    expect(stopped().down(130.5, 150).heard(151, 180).kinds()).toEqual(['serverDown'])
  })

  it('is not the cause if it restarts in a moment, or after the device has stopped', () => {
    expect(stopped().down(132, 132.1).kinds()).toEqual(['stopped'])
    expect(stopped().down(150, 170).kinds()).toEqual(['stopped'])
  })

  it('is one of two causes where the device comes back with a wrong key', () => {
    const staged = stopped().down(130.5, 150).refused(151, 180, signature)
    expect(staged.kinds()).toEqual(['wrongKey', 'serverDown'])
  })
})

describe('a past time', () => {
  const twice = () => stopped().refused(131, 139, signature).heard(140, 300).heard(320, 600)

  it('gets the incident that is nearest to it, or none', () => {
    const kinds = [128, 135, 310, 500, undefined].map((around) => twice().kinds(600, around))
    expect(kinds).toEqual([['wrongKey'], ['wrongKey'], ['stopped'], ['healthy'], ['stopped']])
  })

  it('before the first message gets no advice, and that of the first message no finding', () => {
    const staged = night().heard(100, 180)
    const texts = staged.findings(180, 99).map((finding) => findingText(finding, () => '01:40'))
    expect(texts).toEqual(['Nothing had come from it before 01:40.'])
    expect(staged.kinds(180, 100)).toEqual(['healthy'])
  })

  it('from before there were notes has no known cause', () => {
    const alarmed = { silent: [{ from: at(135), to: at(140) }], partlyRead: [] }
    const known = { alarmed, notes: [] }
    expect(night().heard(0, 180).kinds(180, 137, known)).toEqual(['unrecorded'])
  })

  it('finds the device out of service only while it was', () => {
    const staged = night().heard(0, 180)
    staged.noted(100, { kind: 'outOfService', author: 'day', reason: 'Repair' }, 500)
    staged.noted(120, { kind: 'inService', author: 'day' })
    expect(staged.findings(180, 110)).toMatchObject([
      { kind: 'outOfService', to: new Date(at(120)) },
    ])
    expect(staged.kinds(180, 130)).toEqual(['healthy'])
  })
})

it('says something whole of any night, and mends nothing that is over', () => {
  const steps = [
    (staged, from, to) => staged.heard(from, to),
    (staged, from, to) => staged.down(from, to),
    (staged, from, to) => staged.astray(from, to, 7),
    (staged, from) => staged.edited(from, { etalon: from }),
    ...[signature, etalon(0xa), noAnswer].map(
      (fault) => (staged, from, to) => staged.refused(from, to, fault),
    ),
    () => {},
  ]
  const step = fc.tuple(fc.constantFrom(...steps), fc.nat(30))
  const property = fc.property(
    fc.array(step),
    fc.option(fc.nat(), { nil: undefined }),
    (story, when) => {
      const staged = night()
      let now = 1
      for (const [take, length] of story) {
        take(staged, now, now + length)
        now += length + 1
      }
      const evidence = staged.evidence(now, when && (when % now) + 1)
      const findings = diagnose(evidence)
      const keys = timelineOf(evidence, [], evidence.now).entries.map(({ key }) => key)

      expect(findings).not.toEqual([])
      expect(new Set(keys).size).toBe(keys.length)
      for (const finding of findings) {
        expect(findingText(finding, (time) => time.toISOString())).not.toMatch(/\?|undefined|\{/)
        if (finding.to) expect(finding.mends).toEqual([])
        if (finding.from && finding.to) expect(finding.to >= finding.from).toBe(true)
      }
    },
  )
  fc.assert(property, { seed: 17, numRuns: 200 })
})
