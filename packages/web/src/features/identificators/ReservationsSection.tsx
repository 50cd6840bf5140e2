import { Button } from '@mantine/core'
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react'
import type { Reservation } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useServerQuery } from '../../app/api.ts'
import { client } from '../../app/client.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { useDeletion } from '../../ui/deletion.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Section } from '../../ui/Section.tsx'
import { DataTable, pageSizes } from '../../ui/table/DataTable.tsx'
import { AddReservation, EditReservation } from './ReservationForm.tsx'
import { useTexts } from './texts.ts'

export function ReservationsSection(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const [dialog, setDialog] = useState<{ reservation?: Reservation }>()
  const query = useServerQuery(['reservations'], (api, request) =>
    api.reservations.list({ withVersion: true }, request),
  )

  function finish(message: string): void {
    setDialog(undefined)
    void action.run(async () => message)
  }

  function remove({ id, identificator, owner }: Reservation): void {
    askToDelete({
      body: t.deleteQuestion(identificator, owner),
      work: () => client.reservations.remove({ id }),
      done: messages.reservationDeleted,
    })
  }

  return (
    <Section
      name="reservations"
      title={messages.idReservations}
      count={query.data?.length}
      actions={
        <Button size="xs" leftSection={<IconPlus size={16} />} onClick={() => setDialog({})}>
          {t.addReservation}
        </Button>
      }
    >
      <ActionAlert action={action} />
      <DataTable
        name="reservations"
        label={messages.idReservations}
        query={query}
        columns={[
          { key: 'id', header: t.id, value: (row) => row.identificator, width: 160 },
          { key: 'owner', header: t.owner, value: (row) => row.owner },
          { key: 'project', header: t.project, value: (row) => row.project },
          { key: 'description', header: words.description, value: (row) => row.description },
          { key: 'supervisor', header: t.supervisor, value: (row) => row.supervisor },
          { key: 'date', header: t.date, value: (row) => row.date },
        ]}
        rowKey={({ id }) => id}
        pageSize={15}
        pageSizes={pageSizes}
        empty={t.noReservations}
        actions={(reservation) => (
          <>
            <IconButton
              icon={IconPencil}
              label={words.edit}
              onClick={() => setDialog({ reservation })}
            />
            <IconButton
              icon={IconTrash}
              label={words.delete}
              danger
              onClick={() => remove(reservation)}
            />
          </>
        )}
      />
      {dialog && (
        <Dialog
          onClose={() => setDialog(undefined)}
          title={dialog.reservation ? t.editReservation : t.addReservation}
        >
          {dialog.reservation ? (
            <EditReservation reservation={dialog.reservation} onSaved={finish} />
          ) : (
            <AddReservation onSaved={finish} />
          )}
        </Dialog>
      )}
    </Section>
  )
}
