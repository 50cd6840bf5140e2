import type { CommandResult } from '@velin/sdk'

/** A write to a device that only the active server is connected to. */
export interface WriteRequest {
  id: string
  projectId: number
  deviceId: number
  /** The list of variables that `variable` counts in. */
  listId: number
  variable: number
  /** JSON has no 64-bit integers. */
  raw: number | string | { digits: string }
  /** The command's stamp, which says how long it may still be carried out. */
  stamp: string
}

declare module '../platform/events.ts' {
  interface ServerEvents {
    /** New values of these devices are stored. */
    valuesChanged: { projectId: number; deviceIds: number[] }
    alarmsChanged: { projectId: number }
    /** A device's key, order or service was changed by an admin. */
    controlsChanged: { projectId: number }
    writeRequested: WriteRequest
    writeAnswered: { id: string; result: CommandResult; messageKey?: string }
  }
}
