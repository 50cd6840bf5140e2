import { type Priority, priorities, type VelinClient } from '@velin/sdk'
import {
  chooseVariables,
  deviceOption,
  type VariablesInput,
  variableOptions,
} from '../../definitions/choose.ts'
import type { Context } from '../../framework/context.ts'

function priorityList(text: string): Priority[] {
  return text.split(',').map((word) => {
    const priority = priorities.find((name) => name === word.trim().toLowerCase())
    if (!priority) throw new Error(`Give some of ${priorities.join(',')}.`)
    return priority
  })
}

export const narrowingOptions = {
  ...deviceOption,
  ...variableOptions,
  priority: {
    value: 'LIST',
    parse: priorityList,
    description: 'Only these priorities, as critical,high',
  },
} as const

export interface Narrowing extends VariablesInput {
  priority?: Priority[] | undefined
}

/** Whether an alarm, or an entry of a history, is among those asked for. */
export type Passes = (alarm: {
  device: string
  variable: string | null
  priority?: Priority | undefined
}) => boolean

/** The test that a choice of variables and of priorities amount to. Without them there is none. */
export async function testOf(
  context: Context,
  has: ((name: string) => boolean) | undefined,
  wanted: Priority[] | undefined,
): Promise<Passes | undefined> {
  if (!has && !wanted) return undefined
  if (wanted) await context.require('alarmLevels', 'tell alarms by their priority')
  return ({ device, variable, priority }) =>
    (!wanted || wanted.some((one) => one === priority)) && (!has || has(variable ?? device))
}

/** The test that `narrowingOptions` amount to. */
export async function narrowedBy(
  context: Context,
  client: VelinClient,
  input: Narrowing,
): Promise<Passes | undefined> {
  const chosen = await chooseVariables(context, client, input, { kind: 'alarm' })
  return testOf(context, chosen?.has, input.priority)
}
