import {
  type Contract,
  fullVariableName,
  shownValue,
  type TestedVariable,
  VelinError,
} from '@velin/sdk'
import { readOnce } from '../../plant/protocols/modbus/read-once.ts'
import { allowedAddressOf } from '../../projects/addresses.ts'
import type { Handlers } from '../calls/handler.ts'

/** A test gives what it has after this long, before its client stops waiting. */
const testTime = 20_000

export const pollingHandlers: Handlers<Pick<Contract, 'polling'>> = {
  polling: {
    async test({ project, input, storage, signal }) {
      const { shortname, polling, variables } = await project.get('device', input.id)
      if (!polling) {
        const message = `${shortname} sends datagrams and is not polled. Give it a Modbus host first.`
        throw new VelinError('invalid', message)
      }
      const started = performance.now()
      const timeUp = AbortSignal.timeout(testTime)
      const round = await readOnce(
        { polling, variables },
        (host) => allowedAddressOf({ storage }, project.id, host),
        AbortSignal.any([signal, timeUp]),
      )
      const raws = new Map(round.values)
      const values = variables.map((variable, index): TestedVariable => {
        const { name, type, address = '', divider, phUnit = '' } = variable
        const raw = raws.get(index)
        const value = raw === undefined ? null : shownValue(raw, type, divider)
        const notNumber = raw !== undefined && value === null ? 'The value is not a number' : null
        const problem = round.refused.get(index) ?? notNumber
        return {
          variable: fullVariableName(shortname, name),
          address,
          type,
          value,
          unit: phUnit,
          problem,
        }
      })
      const tooSlow = `The device was not read to the end within ${testTime / 1000} s.`
      const failure = round.failure && timeUp.aborted ? tooSlow : (round.failure ?? null)
      return { failure, milliseconds: Math.round(performance.now() - started), values }
    },
  },
}
