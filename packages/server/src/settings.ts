import type { Setting } from './platform/settings/setting.ts'
import { limitsTable, settingsTable } from './platform/settings/table.ts'

/** The flags of `velin serve`. This module stays light, because `--help` loads it. */
export const serverSettings = [
  ...Object.values<Setting<unknown>>(settingsTable),
  ...Object.values(limitsTable),
].flatMap(({ flag, env, description, fallback }) =>
  flag ? [{ flag, env, description, fallback }] : [],
)
