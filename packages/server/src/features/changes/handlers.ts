import { type Contract, type NamedFile, unpackParcels } from '@velin/sdk'
import type { Handlers } from '../../calls/handler.ts'
import type { Project } from '../../projects/project.ts'
import type { Actor } from '../../services/actor.ts'
import type { Services } from '../../services/services.ts'
import { replaceFiles } from '../devices/new-files.ts'
import { listHistory, readHistoryEntry } from '../history/entries.ts'
import { undo } from '../history/undo.ts'
import { applyFolder } from './apply-folder.ts'
import { exportFolder } from './export-folder.ts'
import type { ChangeJob } from './run-change.ts'
import { uploadDevices, uploadDisplays } from './uploads.ts'

function jobOf(context: Services & { project: Project; caller: Actor }): ChangeJob {
  return { services: context, projectId: context.project.id, actor: context.caller }
}

/** A request's input, with the files that came zipped set out beside the others. */
function unpacked<Input extends { files: NamedFile[] }>(
  context: Services & { input: Input },
): Input {
  const { input, settings } = context
  return { ...input, files: unpackParcels(input.files, settings.limits) }
}

export const changeHandlers: Handlers<Pick<Contract, 'changes' | 'history'>> = {
  changes: {
    uploadDevices: (context) => uploadDevices(jobOf(context), unpacked(context), context.signal),
    replaceDeviceFiles: (context) => replaceFiles(jobOf(context), context.input),
    uploadDisplays: (context) => uploadDisplays(jobOf(context), unpacked(context), context.signal),
    apply: (context) => applyFolder(jobOf(context), unpacked(context), context.signal),
    export: (context) => exportFolder(jobOf(context)),
  },
  history: {
    list: ({ project, input }) => project.snapshot((state) => listHistory(state, input)),
    get: ({ project, input }) => project.snapshot((state) => readHistoryEntry(state, input)),
    planUndo: (context) => undo(jobOf(context), { ...context.input, dryRun: true }),
    undo: (context) => undo(jobOf(context), context.input),
  },
}
