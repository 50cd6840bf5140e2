/** The settings that say when an alarm is on, which are those that a replay tries. */
export const conditionKeys = [
  ...(['above', 'highHigh', 'below', 'lowLow'] as const),
  ...(['inverse', 'deadband', 'delay'] as const),
]
