const states = ['active', 'holding', 'stopped', 'database'] as const

/**
 * `holding` has lost the lock with the database, and keeps what devices report in case it gets both
 * back. The last two say why it is ending: it was told to, or the database stayed away too long.
 */
export type State = (typeof states)[number]

/** What the runtime's thread shares with the thread that starts and stops it. */
export class Standing {
  readonly memory: Int32Array

  constructor(memory: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {
    this.memory = memory
  }

  get state(): State {
    return states[Atomics.load(this.memory, 0)] ?? 'stopped'
  }

  set state(state: State) {
    Atomics.store(this.memory, 0, states.indexOf(state))
  }

  /** Rows of history that are only in memory, and are lost if the thread ends now. */
  get waitingRows(): number {
    return Atomics.load(this.memory, 1)
  }

  set waitingRows(count: number) {
    Atomics.store(this.memory, 1, count)
  }
}
