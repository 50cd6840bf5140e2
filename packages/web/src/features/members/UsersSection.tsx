import { Button, Text } from '@mantine/core'
import {
  IconAdjustments,
  IconArrowDown,
  IconArrowUp,
  IconEye,
  IconUserMinus,
} from '@tabler/icons-react'
import { maxRightsLevel, type ProjectUser, type Saved, saveMerged } from '@velin/sdk'
import { fillMessage } from '@velin/sdk/internal'
import { type ReactNode, Suspense, useState } from 'react'
import {
  useCapabilities,
  useProjectClient,
  useProjectId,
  useProjectQuery,
  useSupports,
} from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useConfirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { useDeletion } from '../../ui/deletion.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { lazyPart } from '../../ui/lazy-part.tsx'
import { Section } from '../../ui/Section.tsx'
import { type Column, DataTable } from '../../ui/table/DataTable.tsx'
import { ImportUsersButton } from '../accounts/ImportUsersButton.tsx'
import { AddUserForm } from './AddUserForm.tsx'
import { ExtraConfForm } from './ExtraConfForm.tsx'
import { useMemberReader } from './member-reader.ts'
import { useTexts } from './texts.ts'

// Its popover is a tenth of the project page's script, and this section starts closed.
const Legend = lazyPart(async () => ({ default: (await import('../../ui/Legend.tsx')).Legend }))

const EditMembersDialog = lazyPart(() => import('./EditMembersDialog.tsx'))

function useColumns(members: ProjectUser[] = []): Column<ProjectUser>[] {
  const t = useTexts()
  const words = useWords()
  const selectors: Column<ProjectUser> = {
    key: 'selector',
    header: t.selector,
    value: ({ selector }) => selector ?? '',
    mono: true,
  }
  return [
    { key: 'name', header: t.name, value: ({ user }) => user.name },
    { key: 'username', header: t.username, value: ({ user }) => user.username },
    { key: 'email', header: words.email, value: ({ user }) => user.email },
    {
      key: 'level',
      header: t.level,
      value: ({ level }) => level,
      cell: ({ level }) => (
        <>
          {level}{' '}
          <Text span size="xs" c="dimmed" ml={4}>
            {t.levels[level] ?? t.actsAsZero}
          </Text>
        </>
      ),
    },
    {
      key: 'extra',
      header: t.extra,
      value: ({ extraConf }) => extraConf,
      cell: ({ extraConf }) => (
        <Text inherit maw={220} truncate title={extraConf}>
          {extraConf}
        </Text>
      ),
      mono: true,
    },
    ...(members.some(({ selector }) => selector) ? [selectors] : []),
  ]
}

function RightsLegend(): ReactNode {
  const t = useTexts()
  const levels = t.levels.map((meaning, level): [number, string] => [level, meaning])
  return (
    <Suspense>
      <Legend
        entries={[...levels, [`${levels.length}–${maxRightsLevel}`, t.actsAsZero]]}
        note={t.aet}
      />
    </Suspense>
  )
}

function levelOf({ level, version }: ProjectUser): Saved<{ level: number }> {
  return { values: { level }, version }
}

export function UsersSection(): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const projectId = useProjectId()
  const api = useProjectClient()
  const readMember = useMemberReader()
  const hasRunner = !!useCapabilities()
  const action = useAction()
  const confirm = useConfirm()
  const askToDelete = useDeletion(action)
  const [edited, setEdited] = useState<ProjectUser>()
  const [chosen, setChosen] = useState<{ members: ProjectUser[]; clear(): void }>()
  const editsMany = useSupports('members.edit')
  const query = useProjectQuery(['users'], ({ members }, request) => members.listUsers({}, request))
  const describe = (level: number): string => `${level} (${t.levels[level] ?? t.actsAsZero})`

  async function changeRights(member: ProjectUser, step: 1 | -1): Promise<void> {
    const level = member.level + step
    const confirmed = await confirm({
      title: t.rightsOf(member.user.username),
      body: t.rightsChange(describe(member.level), describe(level)),
      confirmLabel:
        level === 0
          ? messages.deleteAdminRights
          : fillMessage(messages.changeAdminRights, { level }),
    })
    if (!confirmed) return
    await action.run(async () => {
      const userId = member.user.id
      const saving = await saveMerged({
        base: levelOf(member),
        mine: { level },
        read: async () => levelOf(await readMember(userId)),
        save: (values, version) => api.members.setRights({ userId, ...values, version }),
      })
      if (saving.isSaved) return messages.rightsChanged
      return { tone: 'warning', message: t.levelClash(describe(saving.theirs.values.level)) }
    })
  }

  function remove({ user }: ProjectUser): void {
    askToDelete({
      body: t.removeQuestion(user.username),
      confirmLabel: t.removeFromProject,
      work: () => api.members.removeUser({ userId: user.id }),
    })
  }

  const buttons = (member: ProjectUser): ReactNode => (
    <>
      <IconButton
        icon={IconArrowUp}
        label={t.raise}
        disabled={member.level >= maxRightsLevel}
        onClick={() => changeRights(member, 1)}
      />
      <IconButton
        icon={IconArrowDown}
        label={t.lower}
        disabled={member.level <= 0}
        onClick={() => changeRights(member, -1)}
      />
      <IconButton icon={IconAdjustments} label={t.editExtra} onClick={() => setEdited(member)} />
      {hasRunner && (
        <IconButton
          icon={IconEye}
          label={t.viewAs}
          href={`/runner/#/view-as/${projectId}/${member.user.id}`}
        />
      )}
      <IconButton
        icon={IconUserMinus}
        label={t.removeFromProject}
        danger
        onClick={() => remove(member)}
      />
    </>
  )

  const bulkButtons = (members: ProjectUser[], clear: () => void): ReactNode => (
    <Button variant="default" size="xs" onClick={() => setChosen({ members, clear })}>
      {t.editAccess}
    </Button>
  )

  return (
    <Section
      name="users"
      title={t.users}
      count={query.data?.length}
      actions={
        <>
          <ImportUsersButton projectId={projectId} size="xs" />
          <RightsLegend />
        </>
      }
    >
      <DataTable
        name="users"
        label={t.users}
        query={query}
        columns={useColumns(query.data)}
        rowKey={({ user }) => user.id}
        pageSize={5}
        empty={t.noUsers}
        actions={buttons}
        bulkActions={editsMany ? bulkButtons : undefined}
      />
      <AddUserForm action={action} />
      <Suspense>
        {chosen && (
          <EditMembersDialog
            members={chosen.members}
            onClose={() => setChosen(undefined)}
            onSaved={(message) => {
              chosen.clear()
              setChosen(undefined)
              void action.run(async () => message)
            }}
          />
        )}
      </Suspense>
      {edited && (
        <Dialog
          onClose={() => setEdited(undefined)}
          title={t.extraOf(edited.user.username)}
          size={860}
        >
          <ExtraConfForm
            member={edited}
            onSaved={(outcome) => {
              setEdited(undefined)
              void action.run(async () => outcome)
            }}
          />
        </Dialog>
      )}
    </Section>
  )
}
