const causes = {
  stopped: 'The server was stopped.',
  killed: 'The server ended without warning.',
  takeover: 'The active server was lost, and another took over.',
  restored: 'A backup was restored.',
  clock: "The server's clock leapt ahead, or its machine slept.",
  database: 'The database could not be reached.',
  overflow: 'More was waiting for the database than the server can hold.',
  overload: 'Datagrams came faster than they could be stored.',
}

/** Why a history has a gap. */
export type GapCause = keyof typeof causes

/** The cause of a gap as a sentence. */
export function describeGap(cause: GapCause): string {
  return causes[cause]
}
