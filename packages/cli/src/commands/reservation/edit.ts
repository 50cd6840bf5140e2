import { defineCommand } from '../../framework/command.ts'
import { requireChanges, saveEdit, versionOption } from '../../framework/edits.ts'
import { findReservation, identificatorArgument } from './reservations.ts'

export default defineCommand({
  summary: 'Change a reservation',
  description: "Here --project is any text, and replaces the reservation's project.",
  arguments: identificatorArgument,
  options: {
    owner: { value: 'NAME', description: 'Whom it is set aside for' },
    description: { value: 'TEXT', description: 'A note' },
    ...versionOption,
  },
  json: true,
  examples: ["velin reservation edit 5000 --description 'Due in May'"],
  async run(context, { identificator, ifVersion, ...fields }) {
    const changes = requireChanges({ ...fields, project: context.flags.project })
    const { client } = context
    await saveEdit(context, {
      current: await findReservation(client, identificator),
      changes,
      ifVersion,
      save: (edited) => client.reservations.edit(edited),
      read: () => findReservation(client, identificator),
      message: `Changed the reservation of ${identificator}.`,
    })
  },
})
