/** In milliseconds. The rows of a storm take a while to arrange, and keys must not wait for that. */
const restBetweenNews = 1000

/** How often a page that follows a stream is shown again, which opens one that has broken. */
export const retryInterval = 5000

/** The latest state that a stream has given. It runs only from `read` until `stop`. */
export class Following<State> {
  /** True from when the stream breaks until it is back. Stopping it is no break. */
  isBroken = false
  readonly #open: (signal: AbortSignal) => AsyncGenerator<State>
  readonly #onNews: (state: State) => void
  #run: { stopping: AbortController; latest: Promise<State> } | undefined
  #resting: NodeJS.Timeout | undefined

  /** `onNews` is called at most once a second, and when the stream breaks. */
  constructor(
    open: (signal: AbortSignal) => AsyncGenerator<State>,
    onNews: (state: State) => void,
  ) {
    this.#open = open
    this.#onNews = onNews
  }

  get isRunning(): boolean {
    return this.#run !== undefined
  }

  /** The latest state. It opens the stream if need be, and throws why that fails. */
  read(): Promise<State> {
    if (!this.#run) {
      const stopping = new AbortController()
      this.#run = { stopping, latest: this.#start(stopping.signal) }
    }
    return this.#run.latest
  }

  stop(): void {
    this.#run?.stopping.abort()
    this.#run = undefined
    clearTimeout(this.#resting)
    this.#resting = undefined
  }

  async #start(signal: AbortSignal): Promise<State> {
    const states = this.#open(signal)
    try {
      const first = await states.next()
      if (first.done) throw new Error('The server ended the stream before it had sent anything.')
      this.isBroken = false
      void this.#follow(states, first.value, signal)
      return first.value
    } catch (error) {
      this.#end(signal)
      throw error
    }
  }

  async #follow(states: AsyncIterable<State>, first: State, signal: AbortSignal): Promise<void> {
    let latest = first
    try {
      for await (latest of states) {
        if (signal.aborted || !this.#run) return
        this.#run.latest = Promise.resolve(latest)
        this.#resting ??= setTimeout(() => {
          this.#resting = undefined
          this.#onNews(latest)
        }, restBetweenNews)
      }
    } catch {
      // The next `read` meets the cause again, and the page then shows it.
    }
    if (this.#end(signal)) this.#onNews(latest)
  }

  /** Whether it broke, rather than was stopped. */
  #end(signal: AbortSignal): boolean {
    if (signal.aborted) return false
    this.stop()
    this.isBroken = true
    return true
  }
}
