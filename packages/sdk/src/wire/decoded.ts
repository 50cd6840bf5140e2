import type * as z from 'zod'

/**
 * The object that a schema gives. It is `z.output`, but as a type of its own, so the compiler's
 * messages call it by the name that it is given, and do not spell out its fields.
 */
export type Decoded<Schema extends z.ZodType> = Pick<z.output<Schema>, keyof z.output<Schema>>
