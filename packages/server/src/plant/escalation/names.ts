type Names = { device: string; variable: string | null; description: string }

/** A notice of an alarm that was renamed since. An instance's description may tell its name too. */
export function underNamesOf<Notice extends Names>(now: Names, notice: Notice): Notice {
  const { device, variable, description } = now
  const isRenamed = device !== notice.device || variable !== notice.variable
  return isRenamed ? { ...notice, device, variable, description } : notice
}
