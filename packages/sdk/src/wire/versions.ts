import * as z from 'zod'
import { flag } from './values.ts'

/**
 * Asks for the `version` of a profile or a reservation. It is not given unasked, because a program
 * that sends back what it once read would then be refused from its second edit on.
 */
export const versionRequest = z.object({ withVersion: flag.optional() })
