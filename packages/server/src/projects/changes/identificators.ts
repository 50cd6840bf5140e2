import { maxIdentificator } from '@velin/sdk'
import type { Identificators } from '@velin/sdk/internal'
import type { ChangeJob } from './job.ts'

/** What the server knows of identificators, read once when it is first needed. */
export function identificatorsOf({ services, projectId }: ChangeJob): Identificators {
  const { system } = services.storage
  const setOf = async (rows: Promise<{ identificator: number }[]>): Promise<Set<number>> =>
    new Set((await rows).map(({ identificator }) => identificator))
  const allOf = (table: 'ident' | 'used_identificator' | 'reservation') =>
    system.selectFrom(table).select('identificator')

  async function readFree(): Promise<{ last: number; unavailable: Set<number> }> {
    const used = await setOf(allOf('used_identificator').union(allOf('ident')).execute())
    const reserved = await setOf(allOf('reservation').execute())
    const last = [...used].reduce((highest, one) => Math.max(highest, one), 0)
    return { last, unavailable: new Set([...used, ...reserved]) }
  }

  let elsewhere: Promise<Set<number>> | undefined
  let free: ReturnType<typeof readFree> | undefined
  return {
    async isTaken(identificator) {
      elsewhere ??= setOf(allOf('ident').where('project_id', '!=', projectId).execute())
      return (await elsewhere).has(identificator)
    },
    async next(taken) {
      free ??= readFree()
      const state = await free
      do state.last = (state.last % maxIdentificator) + 1
      while (state.unavailable.has(state.last) || taken.has(state.last))
      return state.last
    },
  }
}
