import type { Reservation, VelinClient } from '@velin/sdk'
import { CommandError } from '../../framework/exit.ts'
import { count } from '../../framework/parsers.ts'
import type { Column } from '../../output/columns.ts'

export const identificatorArgument = {
  identificator: { description: 'The reserved identificator', parse: count },
}

export async function findReservation(client: VelinClient, wanted: number): Promise<Reservation> {
  const all = await client.reservations.list({ withVersion: true })
  const found = all.find(({ identificator }) => identificator === wanted)
  if (found) return found
  throw new CommandError(`The identificator ${wanted} is not reserved.`, {
    hint: 'velin reservation list',
  })
}

export const reservationColumns: Column<Reservation>[] = [
  { header: 'Ident', value: (row) => row.identificator, align: 'right' },
  { header: 'Owner', value: (row) => row.owner },
  { header: 'Project', value: (row) => row.project },
  { header: 'Description', value: (row) => row.description },
  { header: 'Reserved by', value: (row) => row.supervisor },
  { header: 'Date', value: (row) => row.date },
]
