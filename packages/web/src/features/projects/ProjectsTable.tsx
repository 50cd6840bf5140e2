import { Anchor } from '@mantine/core'
import { IconPencil, IconPlus, IconTrash } from '@tabler/icons-react'
import { type Project, projectStatusName } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { Facts } from '../../ui/Facts.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { type Column, DataTable, pageSizes } from '../../ui/table/DataTable.tsx'
import { logFacts } from './log-facts.ts'
import { useProjectList } from './project-list.ts'
import { StatusBadge } from './StatusBadge.tsx'
import { useTexts } from './texts.ts'

export function AddProjectLink(): ReactNode {
  return (
    <LinkButton to="/projects/add" icon={IconPlus}>
      {useMessages().addProject}
    </LinkButton>
  )
}

interface ProjectsTableProps {
  scope: 'mine' | 'all'
  pageSize: number
  onDelete?(project: Project): void
  /** Columns after those that every list of projects has. */
  extraColumns?: Column<Project>[]
}

const editPath = ({ id }: Project): string => `/project/edit/${id}`

export function ProjectsTable(props: ProjectsTableProps): ReactNode {
  const { scope, pageSize, onDelete, extraColumns = [] } = props
  const t = useTexts()
  const words = useWords()
  const columns: Column<Project>[] = [
    { key: 'id', header: t.id, value: ({ id }) => id, width: 70 },
    {
      key: 'name',
      header: words.name,
      value: ({ name }) => name,
      cell: (project) => (
        <Anchor component={Link} to={editPath(project)} fw={550}>
          {project.name}
        </Anchor>
      ),
    },
    { key: 'database', header: t.database, value: ({ database }) => database, mono: true },
    { key: 'location', header: words.location, value: (row) => row.location, sortable: false },
    {
      key: 'status',
      header: words.status,
      value: ({ status }) => t.statuses[projectStatusName(status)],
      cell: ({ status }) => <StatusBadge status={status} />,
      sortable: false,
    },
  ]

  return (
    <DataTable
      label={t.projects}
      query={useProjectList(scope)}
      columns={[...columns, ...extraColumns]}
      rowKey={({ id }) => id}
      pageSize={pageSize}
      pageSizes={pageSizes}
      defaultSort={{ key: 'id', descending: true }}
      details={(project) => (
        <Facts
          facts={[
            ...columns.map(({ header, value }): [string, string] => [
              header,
              `${value?.(project)}`,
            ]),
            [words.description, project.description],
            ...logFacts(project, t),
          ]}
        />
      )}
      actions={(project) => (
        <>
          <IconButton icon={IconPencil} label={words.edit} to={editPath(project)} />
          {onDelete && (
            <IconButton
              icon={IconTrash}
              label={words.delete}
              danger
              onClick={() => onDelete(project)}
            />
          )}
        </>
      )}
      empty={
        <>
          {t.noProjects}
          <LinkButton to="/projects/add" icon={IconPlus} variant="default">
            {t.createFirst}
          </LinkButton>
        </>
      }
    />
  )
}
