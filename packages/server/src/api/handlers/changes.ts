import type { Contract, NamedFile } from '@velin/sdk'
import { unpackParcels } from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { lastMessagesOf } from '../../plant/devices/contacts.ts'
import { foreseeAlarms } from '../../plant/foresight/alarms.ts'
import { foreseeLoss } from '../../plant/foresight/losses.ts'
import { reachableWebhooks } from '../../plant/foresight/webhooks.ts'
import { foreseeLimits } from '../../plant/replay/plan-lines.ts'
import type { ChangeJob } from '../../projects/changes/job.ts'
import { uploadDevices, uploadDisplays } from '../../projects/changes/uploads.ts'
import { computedProblems } from '../../projects/computed/problems.ts'
import { removeDevices } from '../../projects/devices/bulk.ts'
import { replaceFiles } from '../../projects/devices/new-files.ts'
import { applyFolder } from '../../projects/folder/apply.ts'
import { assertEnvironment } from '../../projects/folder/environment.ts'
import { exportFolder } from '../../projects/folder/export.ts'
import { forgetSource, listSources } from '../../projects/folder/sources.ts'
import { listHistory, readHistoryEntry } from '../../projects/history/entries.ts'
import { lookUpNames } from '../../projects/history/look-up.ts'
import { undo } from '../../projects/history/undo.ts'
import { undoTo } from '../../projects/history/undo-to.ts'
import type { Project } from '../../projects/project.ts'
import { rename } from '../../projects/renames/rename.ts'
import type { Services } from '../../projects/services.ts'
import type { Handlers } from '../calls/handler.ts'

export function jobOf(context: Services & { project: Project; caller: Actor }): ChangeJob {
  const projectId = context.project.id
  const lastMessages = (): Promise<Map<number, Date>> => lastMessagesOf(context, projectId)
  return {
    services: context,
    projectId,
    actor: context.caller,
    lastMessages,
    webhooksWithUrl: () => reachableWebhooks(context, projectId),
    foreseeLoss: (shortened) => foreseeLoss(context, shortened),
    foreseeAlarms: async (rescaled) => [
      ...(await foreseeAlarms(context, rescaled)),
      ...(await foreseeLimits(context, rescaled)),
    ],
  }
}

/** Nothing was ever heard or allowed in a project that is not there yet, as none has the id 0. */
function jobOfNewProject(context: Services & { caller: Actor }): ChangeJob {
  return {
    services: context,
    projectId: 0,
    actor: context.caller,
    lastMessages: async () => new Map(),
    webhooksWithUrl: async () => new Set(),
  }
}

/** A request's input, with the files that came zipped set out beside the others. */
function unpacked<Input extends { files: NamedFile[] }>(
  context: Services & { input: Input },
): Input {
  const { input, settings } = context
  return { ...input, files: unpackParcels(input.files, settings.limits) }
}

export const changeHandlers: Handlers<
  Pick<Contract, 'changes' | 'computed' | 'names' | 'history' | 'renames' | 'sources'>
> = {
  changes: {
    uploadDevices: (context) => uploadDevices(jobOf(context), unpacked(context), context.signal),
    replaceDeviceFiles: (context) => replaceFiles(jobOf(context), context.input),
    planDeviceRemoval: async (context) =>
      (await removeDevices(jobOf(context), { ...context.input, dryRun: true })).plan,
    uploadDisplays: (context) => uploadDisplays(jobOf(context), unpacked(context), context.signal),
    apply: (context) => applyFolder(jobOf(context), unpacked(context), context.signal),
    async export(context) {
      const { env } = context.input
      if (env !== undefined) assertEnvironment(await context.project.fields(), env)
      return exportFolder(jobOf(context))
    },
    applyAsNew: (context) =>
      applyFolder(jobOfNewProject(context), { ...unpacked(context), isNew: true }, context.signal),
  },
  sources: {
    list: ({ project }) => listSources(project),
    forget: ({ change, input }) => forgetSource(change, input.name),
  },
  computed: { problems: ({ project }) => project.snapshot(computedProblems) },
  renames: { apply: (context) => rename(jobOf(context), context.input) },
  names: {
    lookUp: ({ project, input, signal }) =>
      project.snapshot((state) => lookUpNames(state, input, signal)),
  },
  history: {
    list: ({ project, input, signal }) =>
      project.snapshot((state) => listHistory(state, input, signal)),
    get: ({ project, input, signal }) =>
      project.snapshot((state) => readHistoryEntry(state, input, signal)),
    planUndo: (context) => undo(jobOf(context), { ...context.input, dryRun: true }),
    undoTo: (context) => undoTo(jobOf(context), context.input),
    undo: (context) => undo(jobOf(context), context.input),
  },
}
