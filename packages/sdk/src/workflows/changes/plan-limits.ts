// A plan has to fit in one answer and in the server's memory, whatever the size of the change.
export const linesInDifference = 2000
export const linesInPlan = 50_000
export const consequencesInPlan = 20_000
export const boundWarningsInPlan = 100
export const fileWarningsInPlan = 200
export const untoldAlarmsInPlan = 20
export const selectorWarningsInPlan = 50

/** The first so many warnings, and one that counts the rest. */
export function firstOf(
  warnings: string[],
  most: number,
  more: (rest: { count: number }) => string,
): string[] {
  const count = warnings.length - most
  return count > 0 ? [...warnings.slice(0, most), more({ count })] : warnings
}
