import { type Contract, rightsOfLevel, type ValueQuery } from '@velin/sdk'
import { localeOf } from '@velin/sdk/internal'
import { changePassword } from '../../accounts/account-changes.ts'
import { getAccount, toUser } from '../../accounts/accounts.ts'
import { signIn } from '../../accounts/authenticate.ts'
import { projectIdsOf } from '../../accounts/supervision.ts'
import { exportAlarmHistory, readAlarmHistory } from '../../plant/alarms/alarm-history.ts'
import { listAlarms, watchAlarmChanges, watchAlarms } from '../../plant/alarms/alarm-streams.ts'
import { acknowledgeAlarms, shelveAlarms, unshelveAlarms } from '../../plant/alarms/alarms.ts'
import { newStamp } from '../../plant/commands/command-stamp.ts'
import {
  commandTarget,
  flashDevices,
  saveToFlash,
  writeValue,
} from '../../plant/commands/operator-commands.ts'
import { exportEventHistory, readEventHistory } from '../../plant/events/event-history.ts'
import { readMarks } from '../../plant/trends/marks/marks.ts'
import { exportTable, readTable } from '../../plant/trends/tables/tables.ts'
import { listTrendNames } from '../../plant/trends/trend-names.ts'
import { exportTrends, readTrends } from '../../plant/trends/trends.ts'
import { listValues, watchValues } from '../../plant/values/values.ts'
import { shownMap } from '../../projects/displays/map.ts'
import {
  shownDisplay,
  shownDisplays,
  shownHead,
  type View,
  viewOf,
} from '../../projects/displays/runner-view.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Handlers } from '../calls/handler.ts'
import { listPresets } from './presets.ts'

/** Passes a view on, once a display that the query names has been found among the user's. */
async function forQuery<V extends View>(view: V, { display }: ValueQuery): Promise<V> {
  if (display !== undefined) await shownHead(view, display)
  return view
}

export const runnerHandlers: Handlers<Pick<Contract, 'runner'>> = {
  runner: {
    async login({ input, address, ...services }) {
      const { account, issued } = await signIn(services, { ...input, kind: 'user', address })
      return { ...toUser(account), token: issued.token, tokenExpires: issued.expires }
    },

    async account({ storage, projects, caller }) {
      const rows = await Promise.all(
        (await projectIdsOf(storage.system, caller.id)).map((id) => projects.row(id)),
      )
      const own = rows.map(({ id, fields }) => ({ ...indexedProject({ fields }), id }))
      return { ...toUser(await getAccount(storage.system, 'user', caller.id)), projects: own }
    },

    changePassword: ({ input, ...context }) => changePassword(context, context.caller, input),

    async project(context) {
      const { storage, project, member } = context
      const rights = rightsOfLevel(member.level)
      const { number, time } = await project.revision()
      const fields = await project.fields()
      return {
        ...fields,
        id: project.id,
        user: toUser(await getAccount(storage.system, 'user', member.id)),
        level: member.level,
        rights,
        flashDevices: rights.commands ? await flashDevices(viewOf(context)) : [],
        // With the time, since a restored project uses its numbers again.
        configuration: `${number}-${time}`,
        timeZone: localeOf(fields).timeZone,
      }
    },

    displays: (context) => shownDisplays(viewOf(context)),
    displayMap: (context) => shownMap(viewOf(context), rightsOfLevel(context.member.level).aet),
    display: ({ input, ...context }) => shownDisplay(viewOf(context), input.id),
    async background({ input, ...context }) {
      const { background } = await shownHead(viewOf(context), input.id)
      return context.project.image((await context.project.named('background', background)).hash)
    },

    values: async ({ input, ...context }) =>
      listValues(await forQuery(viewOf(context), input), input),
    watchValues: async ({ input, ...context }) =>
      watchValues(await forQuery(viewOf(context), input), input),

    alarms: (context) => listAlarms(viewOf(context)),
    watchAlarms: (context) => watchAlarms(viewOf(context)),
    watchAlarmChanges: (context) => watchAlarmChanges(viewOf(context)),
    acknowledge: ({ input, ...context }) => acknowledgeAlarms(viewOf(context), input),
    shelve: ({ input, ...context }) => shelveAlarms(viewOf(context), input),
    unshelve: ({ input, ...context }) => unshelveAlarms(viewOf(context), input),
    alarmHistory: ({ input, ...context }) => readAlarmHistory(viewOf(context), input),
    exportAlarms: ({ input, ...context }) => exportAlarmHistory(viewOf(context), input),
    events: ({ input, ...context }) => readEventHistory(viewOf(context), input),
    exportEvents: ({ input, ...context }) => exportEventHistory(viewOf(context), input),
    trends: ({ input, ...context }) => readTrends(viewOf(context), input),
    exportTrends: ({ input, ...context }) => exportTrends(viewOf(context), input),
    trendTable: ({ input, ...context }) => readTable(viewOf(context), input),
    exportTrendTable: ({ input, ...context }) => exportTable(viewOf(context), input),
    trendMarks: ({ input, ...context }) =>
      readMarks(viewOf(context), input, { withChanges: false }),
    trendNames: (context) => listTrendNames(viewOf(context)),

    async presets(context) {
      const { project, visibility } = viewOf(context)
      return (await listPresets(project)).flatMap(({ id, name, trends }) => {
        const variables = trends.map((trend) => trend.fullVariable).filter(visibility.variable)
        return variables.length > 0 ? { id, name, variables } : []
      })
    },

    stamp: ({ settings }) => ({ stamp: newStamp(settings.instance) }),
    commandTarget: ({ input, ...context }) => commandTarget(viewOf(context), input.variable),
    command: ({ input, ...context }) => writeValue(viewOf(context), input),
    saveToFlash: ({ input, ...context }) => saveToFlash(viewOf(context), input),
  },
}
