import * as z from 'zod'

/** The ids of the pattern and the device that a display or a preset was made for, if it was. */
export const instance = z
  .object({ pattern: z.number(), device: z.number(), own: z.literal(true).optional() })
  .optional()
  .catch(undefined)
