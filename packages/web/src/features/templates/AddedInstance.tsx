import { Button, Group } from '@mantine/core'
import type { Plan } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useProjectId } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { PlanView } from '../history/PlanView.tsx'
import { useTexts } from './texts.ts'

/** A device that was added from a template. */
export interface NewInstanceOutcome {
  id: number
  shortname: string
  template: string
  plan: Plan
}

interface AddedInstanceProps {
  added: NewInstanceOutcome
  onAnother(): void
}

/** What came of adding a device from a template, which needs no second step. */
export function AddedInstance({ added, onAnother }: AddedInstanceProps): ReactNode {
  const t = useTexts()
  const { id, shortname, template, plan } = added
  return (
    <ProjectPage title={shortname} actions={<BackToProject />}>
      <Notice tone="success">{t.added(shortname, template)}</Notice>
      <PlanView plan={plan} tense="done" />
      <Group gap="xs">
        <Button component={Link} to={`/project/edit/${useProjectId()}/device/${id}`} autoFocus>
          {t.openDevice}
        </Button>
        <Button variant="default" onClick={onAnother}>
          {t.addAnother}
        </Button>
      </Group>
    </ProjectPage>
  )
}
