import type { Contract, Reservation } from '@velin/sdk'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutProjects,
  aboutRecords,
  errorOf,
  type Sentence,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import { isDuplicate } from '../../platform/storage/failures.ts'
import type { SystemDatabase } from '../../platform/storage/system-schema.ts'
import { indexedProject } from '../../projects/project-index.ts'
import { assertCurrentFields, versionOfFields } from '../../projects/versioned-fields.ts'
import type { Handlers } from '../calls/handler.ts'

type Editable = Pick<Reservation, 'owner' | 'project' | 'description'>

function editableOf({ owner, project, description }: Editable): Editable {
  return { owner, project, description }
}

/** Runs a write that gives the reservation's row, with its audit entry. */
function changeReservation(
  system: SystemDatabase,
  { caller, action, id }: { caller: Actor; action: Sentence; id: number },
  write: (db: SystemDatabase) => Promise<{ owner: string; project: string }[]>,
): Promise<void> {
  return system.transaction().execute(async (db) => {
    const [row] = await write(db)
    if (!row) throw errorOf('not-found', aboutProjects.notReserved({ id }))
    await audit(
      db,
      caller,
      action,
      String(id),
      aboutAuditDetails.reservation({ owner: row.owner, project: row.project }),
    )
  })
}

export const identificatorHandlers: Handlers<Pick<Contract, 'idents' | 'reservations'>> = {
  idents: {
    async list({ storage }) {
      const rows = await storage.system
        .selectFrom('ident')
        .innerJoin('project', 'project.id', 'ident.project_id')
        .select(['identificator', 'shortname', 'project_id as projectId', 'fields'])
        .where('device_id', 'is not', null)
        .orderBy('identificator')
        .execute()
      return rows.map(({ fields, ...ident }) => ({
        ...ident,
        projectName: indexedProject({ fields }).name,
      }))
    },
  },

  reservations: {
    async list({ storage, input: { withVersion } }) {
      const query = storage.system.selectFrom('reservation').selectAll().orderBy('identificator')
      const rows = await query.execute()
      return rows.map((row) => ({
        ...row,
        id: row.identificator,
        date: new Date(row.time),
        ...(withVersion && { version: versionOfFields(editableOf(row)) }),
      }))
    },

    add({ storage, caller, input: { identificator: id, owner, project, description = '' } }) {
      const row = { identificator: id, owner, project, description, supervisor: caller.username }
      const intent = { caller, action: aboutAuditActions.reservedIdentificator(), id }
      return changeReservation(storage.system, intent, async (db) => {
        const device = db.selectFrom('ident').select('shortname').where('identificator', '=', id)
        const [user] = await device.execute()
        if (user) {
          const message = aboutProjects.identificatorUsed({ id, name: user.shortname })
          throw errorOf('duplicate', message)
        }
        return db
          .insertInto('reservation')
          .values({ ...row, time: Date.now() })
          .returningAll()
          .execute()
      }).catch((error) => {
        if (!isDuplicate(error)) throw error
        throw errorOf('duplicate', aboutProjects.alreadyReserved({ id }))
      })
    },

    edit({ storage, caller, input: { identificator: id, version, ...fields } }) {
      const intent = { caller, action: aboutAuditActions.editedReservation(), id }
      return changeReservation(storage.system, intent, async (db) => {
        await storage.lock(db, 'reservations')
        const reserved = db.selectFrom('reservation').selectAll().where('identificator', '=', id)
        const row = await reserved.executeTakeFirst()
        if (!row) return []
        const edited = editableOf({ ...fields, description: fields.description ?? row.description })
        assertCurrentFields(aboutRecords.thisReservation(), {
          stored: editableOf(row),
          edited,
          version,
        })
        const update = db.updateTable('reservation').set(edited).where('identificator', '=', id)
        return update.returningAll().execute()
      })
    },

    remove: ({ storage, caller, input: { id } }) =>
      changeReservation(
        storage.system,
        { caller, action: aboutAuditActions.deletedReservation(), id },
        (db) =>
          db.deleteFrom('reservation').where('identificator', '=', id).returningAll().execute(),
      ),
  },
}
