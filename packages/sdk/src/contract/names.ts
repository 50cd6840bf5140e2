import * as z from 'zod'
import { patterns } from '../wire/choice.ts'
import { nameFinding, nameKind } from '../wire/names.ts'
import { call } from './call.ts'

const names = {
  lookUp: call('GET /v1/names', {
    summary: 'Find out whether the project has some names, or once had them',
    access: 'projectAdmin',
    heavy: true,
    query: z.object({ kind: nameKind, names: patterns }),
    returns: z.array(nameFinding),
  }),
}

/** Calls that tell a typo from a name that is gone. */
export const nameCalls = { names }
