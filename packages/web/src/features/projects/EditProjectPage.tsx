import { Button, Group } from '@mantine/core'
import { IconRefresh } from '@tabler/icons-react'
import { projectStatusName } from '@velin/sdk'
import { type ReactNode, Suspense, useEffect, useState } from 'react'
import { useProject, useProjectClient, useProjectId, useSupports } from '../../app/api.ts'
import { useProjectEntries } from '../../app/menu-entries.ts'
import { preloadPage } from '../../app/preload.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { LoadError, Loaded, Spinner } from '../../ui/Loaded.tsx'
import { lazyPart } from '../../ui/lazy-part.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { DevicesSection } from '../devices/DevicesSection.tsx'
import { DisplaysSection } from '../displays/DisplaysSection.tsx'
import { ProjectForm } from './ProjectForm.tsx'
import classes from './project.module.css'
import { StatusBadge } from './StatusBadge.tsx'
import { StatusChanger } from './StatusChanger.tsx'
import { useTexts } from './texts.ts'

const FoldedSections = lazyPart(() => import('./FoldedSections.tsx'))
const HealthCard = lazyPart(() => import('../health/HealthCard.tsx'))

function StatusBanner({ status }: { status: number }): ReactNode {
  const t = useTexts()
  const name = projectStatusName(status)
  if (name === 'Active') return null
  return <Notice tone={name === 'In edit' ? 'info' : 'warning'}>{t.banners[name]}</Notice>
}

/** Links to the project's other pages, and Manual update. */
function ProjectButtons(): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const action = useAction()
  const update = async (): Promise<string> => {
    await api.definitions.reload()
    return messages.updateSignalSent
  }
  return (
    <>
      <Group gap={6}>
        {useProjectEntries(useProjectId()).map(({ label, icon, to }) => (
          <LinkButton key={to} to={to} icon={icon} variant="default" size="xs">
            {label}
          </LinkButton>
        ))}
        <Button
          variant="default"
          size="xs"
          leftSection={<IconRefresh size={16} />}
          loading={action.pending}
          onClick={() => action.run(update, { refresh: false })}
        >
          {t.manualUpdate}
        </Button>
      </Group>
      <ActionAlert action={action} />
    </>
  )
}

interface AfterFirstPaintProps {
  projectId: number
  fallback: ReactNode
  children: ReactNode
}

/** What lies below the screen, or on the next page, must not hold up the first paint. */
function AfterFirstPaint({ projectId, children, fallback }: AfterFirstPaintProps): ReactNode {
  const [isPainted, setPainted] = useState(false)
  useEffect(() => {
    requestAnimationFrame(() =>
      setTimeout(() => {
        setPainted(true)
        // The three definition lists share one script, and are the usual next step.
        preloadPage(`/project/alarms/${projectId}`)
      }),
    )
  }, [projectId])

  return <Suspense fallback={fallback}>{isPainted ? children : fallback}</Suspense>
}

export default function EditProjectPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const projectId = useProjectId()
  const query = useProject()
  const project = query.data
  const hasHealth = useSupports('overview.get')
  const crumbs = [{ label: words.myProjects, to: '/projects' }]

  if (query.error && !project) {
    return (
      <Page title={t.project} crumbs={crumbs}>
        <LoadError query={query} />
      </Page>
    )
  }
  // The sections do not wait for the project, so that all of the page's calls go out together.
  return (
    <Page
      title={project?.name ?? t.project}
      crumbs={crumbs}
      badge={project && <StatusBadge status={project.status} />}
    >
      <ProjectButtons />
      {project && <StatusBanner status={project.status} />}
      <Card title={messages.projectInformation}>
        <Loaded query={query}>
          {(loaded) => (
            <div className={classes.information}>
              <div>
                <ProjectForm project={loaded} />
              </div>
              <div>
                <StatusChanger />
              </div>
            </div>
          )}
        </Loaded>
      </Card>
      {hasHealth && (
        <AfterFirstPaint projectId={projectId} fallback={null}>
          <HealthCard />
        </AfterFirstPaint>
      )}
      <DevicesSection projectId={projectId} />
      <DisplaysSection projectId={projectId} />
      <AfterFirstPaint projectId={projectId} fallback={<Spinner />}>
        <FoldedSections />
      </AfterFirstPaint>
    </Page>
  )
}
