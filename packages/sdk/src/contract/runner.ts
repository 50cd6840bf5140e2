import * as z from 'zod'
import { validatePasswordChange, validateUserLogin } from '../rules/accounts.ts'
import { login, passwordChange } from '../wire/accounts.ts'
import { mappedDisplay } from '../wire/display-map.ts'
import { display, displaySummary } from '../wire/displays.ts'
import { commandResult } from '../wire/plant/commands.ts'
import * as wire from '../wire/runner.ts'
import { byId } from '../wire/values.ts'
import { type Call, call, type MemberAccess } from './call.ts'
import { commandPreparation } from './commands.ts'
import { liveCalls } from './plant/index.ts'

/** An admin's call as a user makes it: below `/v1/runner`, and within their rights and extraConf. */
function forUsers<C extends Call, A extends MemberAccess>(
  adminCall: C,
  access: A,
): Omit<C, 'access'> & { access: A } {
  return { ...adminCall, path: adminCall.path.replace('/v1/', '/v1/runner/'), access }
}

const { values, alarms, events, trends } = liveCalls

const runner = {
  login: call('POST /v1/runner/login', {
    summary: 'Sign in as a plain user',
    access: 'anyone',
    body: login,
    check: validateUserLogin,
    returns: wire.signedInUser,
  }),
  account: call('GET /v1/runner/account', {
    summary: 'Read your name and your projects',
    access: 'user',
    returns: wire.runnerAccount,
  }),
  changePassword: call('PUT /v1/runner/password', {
    summary: 'Change your password',
    access: 'user',
    body: passwordChange,
    check: validatePasswordChange,
  }),
  project: call('GET /v1/runner/project', {
    summary: 'Read the project and your rights in it',
    access: 'member',
    returns: wire.runnerProject,
  }),
  displays: call('GET /v1/runner/displays', {
    summary: 'List your displays in their order',
    access: 'member',
    returns: z.array(displaySummary),
  }),
  displayMap: call('GET /v1/runner/display-map', {
    summary: 'List where each of your displays leads, and its devices, labels and alarms',
    access: 'member',
    returns: z.array(mappedDisplay),
  }),
  display: call('GET /v1/runner/displays/:id', {
    summary: 'Read a display, without the elements that your extraConf hides',
    access: 'member',
    params: byId,
    returns: display,
  }),
  background: call('GET /v1/runner/displays/:id/background', {
    summary: "Read a display's background image",
    access: 'member',
    params: byId,
    returns: { bytes: 'image/jpeg' },
  }),
  values: forUsers(values.list, 'member'),
  watchValues: forUsers(values.watch, 'member'),
  alarms: forUsers(alarms.list, 'memberWithAet'),
  watchAlarms: forUsers(alarms.watch, 'memberWithAet'),
  watchAlarmChanges: forUsers(alarms.watchChanges, 'memberWithAet'),
  acknowledge: forUsers(alarms.acknowledge, 'memberWithAet'),
  shelve: forUsers(alarms.shelve, 'memberWithAet'),
  unshelve: forUsers(alarms.unshelve, 'memberWithAet'),
  alarmHistory: forUsers(alarms.history, 'memberWithAet'),
  exportAlarms: forUsers(alarms.exportCsv, 'memberWithAet'),
  events: forUsers(events.history, 'memberWithAet'),
  exportEvents: forUsers(events.exportCsv, 'memberWithAet'),
  trends: forUsers(trends.read, 'memberWithAet'),
  exportTrends: forUsers(trends.exportCsv, 'memberWithAet'),
  trendTable: forUsers(trends.table, 'memberWithAet'),
  exportTrendTable: forUsers(trends.exportTable, 'memberWithAet'),
  trendMarks: forUsers(trends.marks, 'memberWithAet'),
  trendNames: call('GET /v1/runner/trends/names', {
    summary: 'List the active trends that you may see',
    access: 'memberWithAet',
    heavy: true,
    returns: z.array(wire.trendName),
  }),
  presets: call('GET /v1/runner/presets', {
    summary: 'List the presets that hold a trend which you may see',
    access: 'memberWithAet',
    returns: z.array(wire.runnerPreset),
  }),
  ...commandPreparation,
  command: call('POST /v1/runner/commands', {
    summary: 'Write a value that a command on one of your displays offers',
    access: 'memberWithCommands',
    body: wire.command,
    returns: commandResult,
  }),
  saveToFlash: call('POST /v1/runner/save-to-flash', {
    summary: 'Tell a device to save to its flash memory',
    access: 'memberWithCommands',
    body: wire.saveToFlash,
    returns: commandResult,
  }),
}

/** Calls of the runner, where plain users see their plant. */
export const runnerCalls = { runner }
