import type { CommandResult, Polling, RawValue, Variable } from '@velin/sdk'

/** What a source knows of its device. Variables are referred to by their index here. */
export interface PolledDevice {
  polling: Polling
  variables: readonly Pick<Variable, 'name' | 'type' | 'address'>[]
}

/** The runtime's side of a source. */
export interface SourceLink {
  /**
   * The IP address to connect to for a host. Ask before each connection: it throws, with a sentence
   * to show, when the name is unknown or the project may not reach that address.
   */
  resolve(host: string): Promise<string>
  /** The device answered, with these values. A variable that is left out goes stale in time. */
  deliver(values: Iterable<readonly [index: number, value: RawValue]>): void
  /** Something could not be read. The sentence is logged, and shown as the last refusal. */
  fail(reason: string): void
}

/** A running connection to one device that does not send datagrams by itself. */
export interface Source {
  /** Tries once, begins within `patience` milliseconds or never, and settles within 5 seconds. */
  write(index: number, value: RawValue, patience?: number): Promise<CommandResult>
  /** After this, nothing more is delivered. */
  stop(): void
}

/** Starts reading a device. When its polling or variables change, it is stopped and opened anew. */
export type OpenSource = (device: PolledDevice, link: SourceLink) => Source
