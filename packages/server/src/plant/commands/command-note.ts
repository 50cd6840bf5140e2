import { type CommandResult, splitVariableName } from '@velin/sdk'
import { bounds, shorten, writtenText } from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { keepNote } from '../notes/keep-note.ts'
import { noteAt } from '../notes/note.ts'
import type { Scope } from '../scope.ts'
import { type ShownCommand, sendCommand } from './commands.ts'

/** Sends a command, and leaves what came of it in its device's timeline. */
export async function sendAndNote(
  scope: Scope & { caller: Actor },
  command: ShownCommand,
): Promise<CommandResult> {
  const { project, caller } = scope
  const isWrite = 'variable' in command
  const name = isWrite ? splitVariableName(command.variable).module : command.saveToFlash
  const deviceId = await project.idNamed('device', name)
  const written = isWrite && {
    variable: command.variable,
    value: shorten(writtenText(command.value), bounds.word),
  }
  const time = Date.now()
  let outcome = 'unsent'
  try {
    const result = await sendCommand(scope, command)
    outcome = result.outcome
    return result
  } finally {
    const note = noteAt(time, { kind: 'command', author: caller.username, ...written, outcome })
    note.topic = `command ${isWrite ? command.variable : ''}`
    if (deviceId) await keepNote(scope, { project_id: project.id, device_id: deviceId }, note)
  }
}
