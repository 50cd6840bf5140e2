import type { CommandResult } from '@velin/sdk'

/** A write to a polled device, which only the active server is connected to. */
export interface WriteRequest {
  id: string
  projectId: number
  deviceId: number
  /** The layout that `index` counts in. */
  etalon: number
  index: number
  /** The value's big-endian bytes, in hex. */
  bytes: string
  /** The command's stamp, which says how long it may still be carried out. */
  stamp: string
}

declare module '../../platform/events.ts' {
  interface ServerEvents {
    /** New images of these devices are stored. */
    valuesChanged: { projectId: number; deviceIds: number[] }
    alarmsChanged: { projectId: number }
    /** A device's key, order or service was changed by an admin. */
    controlsChanged: { projectId: number }
    writeRequested: WriteRequest
    writeAnswered: { id: string; result: CommandResult }
  }
}
