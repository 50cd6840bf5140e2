import { fullVariableName, type PollingTest, type TestedVariable } from '@velin/sdk'
import { aboutPlant, errorOf, protocolOf, Scale, type StoredVariable } from '@velin/sdk/internal'
import { allowedAddressOf } from '../../projects/addresses.ts'
import { protocols } from '../protocols/protocols.ts'
import type { Scope } from '../scope.ts'
import type { Reading } from '../values/reading.ts'

/** A test gives what it has after this long, before its client stops waiting. */
const testTime = 20_000

function toTested(
  shortname: string,
  variable: StoredVariable,
  reading: Reading | undefined,
  problem: string | undefined,
): TestedVariable {
  const { name, type, address = '', phUnit: unit = '' } = variable
  const value = reading?.quality === 'good' ? new Scale(variable).shown(reading.raw, type) : null
  const notNumber = reading && value === null ? aboutPlant.notNumber() : null
  const about = { variable: fullVariableName(shortname, name), address, type }
  return { ...about, value, unit, problem: problem ?? notNumber }
}

/** Reads a device once, and stores nothing. */
export async function testRead(
  scope: Scope & { signal: AbortSignal },
  deviceId: number,
): Promise<PollingTest> {
  const device = await scope.project.get('device', deviceId)
  const { shortname, variables } = device
  const protocol = protocols[protocolOf(device).name]
  if (!protocol.test) {
    throw errorOf('invalid', aboutPlant.notPolled({ name: shortname }))
  }
  const started = performance.now()
  const timeUp = AbortSignal.timeout(testTime)
  const { readings, problems, failure } = await protocol.test(
    device,
    (host) => allowedAddressOf(scope, scope.project.id, host),
    AbortSignal.any([scope.signal, timeUp]),
  )
  const readingOf = new Map(readings.map((reading) => [reading.variable, reading]))
  const values = variables.map((variable, index) =>
    toTested(shortname, variable, readingOf.get(index), problems.get(index)),
  )
  const tooSlow = aboutPlant.testTooSlow({ seconds: testTime / 1000 })
  return {
    failure: failure && timeUp.aborted ? tooSlow : (failure ?? null),
    milliseconds: Math.round(performance.now() - started),
    values,
  }
}
