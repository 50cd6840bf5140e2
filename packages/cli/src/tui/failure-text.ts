import { messageOf } from '@velin/sdk'
import { withLocalTimes } from '../output/time.ts'

/** Why a change was refused, which may say when somebody else came between. */
export const failureText = (error: unknown): string => withLocalTimes(messageOf(error))
