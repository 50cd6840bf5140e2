import type { Contract } from '@velin/sdk'
import {
  removePattern,
  resetInstances,
  saveDisplayPattern,
  savePresetPattern,
} from '../../projects/patterns/changes.ts'
import { listPatterns } from '../../projects/patterns/read.ts'
import type { Handlers } from '../calls/handler.ts'
import { jobOf } from './changes.ts'

export const patternHandlers: Handlers<Pick<Contract, 'patterns'>> = {
  patterns: {
    list: ({ project }) => project.snapshot(listPatterns),
    getDisplay: ({ project, input }) => project.versioned('displayPattern', input.id),
    saveDisplay: (context) => saveDisplayPattern(jobOf(context), context.input),
    savePreset: (context) => savePresetPattern(jobOf(context), context.input),
    remove: (context) => removePattern(jobOf(context), context.input),
    reset: (context) => resetInstances(jobOf(context), context.input),
  },
}
