import type { Contract } from '@velin/sdk'
import { why } from '../../plant/why/why.ts'
import type { Handlers } from '../calls/handler.ts'

export const whyHandlers: Handlers<Pick<Contract, 'why'>> = {
  why: { get: ({ input, ...scope }) => why(scope, input) },
}
