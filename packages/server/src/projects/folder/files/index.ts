import type { FiledKind } from '@velin/sdk/internal'
import { background } from './background.ts'
import { device } from './device.ts'
import { display } from './display.ts'
import type { OwnFiles } from './own-files.ts'
import { project } from './project.ts'
import { template } from './template.ts'

export const ownFiles: Record<FiledKind, OwnFiles> = {
  template,
  device,
  display,
  project,
  background,
}
