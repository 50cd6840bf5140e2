import type { Project } from '@velin/sdk'
import { type ReactNode, Suspense } from 'react'
import { useSupports } from '../../app/api.ts'
import { useWords } from '../../i18n/words.ts'
import { lazyPart } from '../../ui/lazy-part.tsx'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import type { Column } from '../../ui/table/DataTable.tsx'
import { useOverview } from '../health/reads.ts'
import { useTexts } from '../health/texts.ts'
import { AddProjectLink, ProjectsTable } from './ProjectsTable.tsx'

const HealthMarks = lazyPart(() => import('../health/HealthMarks.tsx'))
const StorageNotices = lazyPart(() => import('../health/StorageNotices.tsx'))

/** Its script is fetched only once there is something to say. */
function StorageWarnings(): ReactNode {
  const { data, error } = useOverview()
  const server = !error && data?.server
  if (!server) return null
  const isShort = [server.disk, server.store].some((room) => room?.isLow || room?.isFilling)
  return <Suspense>{(isShort || server.conversion) && <StorageNotices server={server} />}</Suspense>
}

export default function MyProjectsPage(): ReactNode {
  const health: Column<Project> = {
    key: 'health',
    header: useTexts().health,
    afterActions: true,
    width: '32%',
    cell: ({ id }) => (
      <Suspense>
        <HealthMarks projectId={id} isListed />
      </Suspense>
    ),
  }
  const hasOverview = useSupports('overview.get')
  const extraColumns = hasOverview ? [health] : []
  return (
    <Page title={useWords().myProjects} actions={<AddProjectLink />}>
      <Card>
        <ProjectsTable scope="mine" pageSize={15} extraColumns={extraColumns} />
      </Card>
      {hasOverview && <StorageWarnings />}
    </Page>
  )
}
