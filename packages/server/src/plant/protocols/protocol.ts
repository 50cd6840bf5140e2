import type {
  CandidateValue,
  CommandResult,
  DeviceFields,
  DeviceStatus,
  InspectedPlace,
  RawValue,
} from '@velin/sdk'
import type { DeviceRecord, StoredVariable } from '@velin/sdk/internal'
import type { Head } from '../../projects/record-rows.ts'
import type { Services } from '../../projects/services.ts'
import type { Counters } from '../counters.ts'
import type { Controls } from '../devices/control-table.ts'
import type { RefusalLog } from '../devices/refusal-log.ts'
import type { RefusedDevice } from '../devices/refusals.ts'
import type { Sender } from '../devices/sender.ts'
import type { NewGap } from '../history/gap-table.ts'
import type { DeviceDiary } from '../notes/device-diary.ts'
import type { Notebook } from '../notes/notebook.ts'
import type { Scope } from '../scope.ts'
import type { InProject, LiveDb, PendingWrite } from '../store/live-db.ts'
import type { Reading } from '../values/reading.ts'
import type { VariableList } from '../values/variable-list.ts'
import type { Inbox } from './udp/inbox.ts'

/** A device, as its protocol is handed it. It stays the same object while the device exists. */
export interface DeviceLink extends RefusedDevice {
  readonly project: { id: number; name: string }
  readonly id: number
  readonly fields: DeviceFields
  readonly controls: Controls
  readonly diary: Pick<DeviceDiary, 'add'>
  /** Says which variables the device's readings count in. Call it before the first of them. */
  reports(variables: VariableList): void
  /**
   * The device was heard `now`, with these readings or none. What is left out goes stale in time.
   * `isPart` marks one answer of a pass, for whose rest computed variables wait until `endPass`.
   */
  deliver(readings: readonly Reading[], sender: Sender, now: number, isPart?: boolean): void
  endPass(now: number): void
}

/** Something of a protocol's own that is stored in one transaction with the values. */
export interface Keeper {
  seal(): PendingWrite
}

/** What the active server's runtime offers a protocol. Its times are those of `runtimeClock`. */
export interface ProtocolHost {
  services: Services
  db: LiveDb
  counters: Counters
  refusals: RefusalLog
  notebook: Notebook
  /** What has come to the server's own port, which opens before the runtime is ready. */
  inbox: Inbox
  /** Any device of the server, whatever its protocol. */
  deviceWith(identificator: number): DeviceLink | undefined
  /** Whether that device has a change that its protocol has not been handed yet. */
  isOutdated(identificator: number): boolean
  /** Hands that change over now, if it can be read. Only `takeWaiting` may call it. */
  catchUp(identificator: number): Promise<void>
  /** Has the keeper sealed with the next write. */
  keep(keeper: Keeper): void
  addGap(gap: NewGap): void
  /** Says that a message is waiting. */
  wake(): void
}

/** A protocol at work. There is one for all its devices, so they can share connections. */
export interface Receiver {
  /** Takes a device that is new to it, or whose record has changed. */
  follow(link: DeviceLink, device: DeviceRecord): void | Promise<void>
  /** After this, nothing more is delivered for the device. */
  drop(link: DeviceLink): void
  /** The addresses that a project may reach have changed. */
  reconnect?(projectId: number): void
  /** Tries once, begins within `patience` milliseconds or never, and settles within 5 seconds. */
  write?(
    link: DeviceLink,
    variable: number,
    raw: RawValue,
    patience: number,
  ): Promise<CommandResult>
  /** When the oldest message that it has not read arrived, on the monotonic clock. */
  waitingSince?(): number | undefined
  /** Reads a few of those. The runtime calls it once it knows of every change made before them. */
  takeWaiting?(): Promise<void>
  /** The runtime has ended, and has dropped every device. */
  close?(): void
}

/** A value for a variable, with its place in the device's record. */
export interface Write {
  index: number
  variable: StoredVariable
  raw: RawValue
}

/** Without a write, it asks the device to save to flash. */
export interface Command {
  stamp: string
  write?: Write
}

/** What one read of a device gave. */
export interface TestResult {
  readings: Reading[]
  /** Why a variable has no value, by its place. */
  problems: Map<number, string>
  /** Why the read ended early. */
  failure?: string
}

/** What a device holds at a variable's address, or beside it, before any scale. */
export interface ProbedPlace extends Omit<InspectedPlace, 'candidates'> {
  candidates: (Pick<CandidateValue, 'byteOrder' | 'inForce'> & { raw: RawValue })[]
}

/** What a close look at one variable gave. */
export interface Inspection {
  places: ProbedPlace[]
  /** Why the variable has no place to read. */
  problem?: string
  /** Why the device could not be read, or not to the end. */
  failure?: string
}

/** The parts of a device's status that only its protocol knows. */
export type StatusDetails = Partial<Pick<DeviceStatus, 'previousEtalon'>>

/** One way to talk to devices. `open` runs on the active server, and the rest on any. */
export interface Protocol {
  open(host: ProtocolHost): Receiver
  /**
   * Sends a command that needs no connection, and throws if nothing was sent. Without this, a
   * command goes to the receiver's `write`.
   */
  send?(scope: Scope, device: DeviceRecord, command: Command): Promise<CommandResult>
  /** Reads a device once, and delivers nothing. */
  test?(scope: Scope, device: DeviceRecord, signal: AbortSignal): Promise<TestResult>
  /** Reads the variable at that place of the record, in each way that it might be meant. */
  inspect?(
    scope: Scope,
    device: DeviceRecord,
    index: number,
    signal: AbortSignal,
  ): Promise<Inspection>
  /** By device id. `only` narrows a query to the devices' project, or to the one device. */
  describe?(
    db: LiveDb,
    only: InProject,
    devices: Head<'device'>[],
  ): Promise<Map<number, StatusDetails>>
}
