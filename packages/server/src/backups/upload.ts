/** A body that is still on its way when its handler starts. */
export interface Upload {
  content: ReadableStream<Uint8Array>
  /** Runs `work` once the other writes have ended, if the caller is still allowed. New ones wait. */
  alone<T>(work: () => Promise<T>): Promise<T>
}
