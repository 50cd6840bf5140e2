import { IconHistory } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useProjectId, useProjectQuery, useRouteId } from '../../app/api.ts'
import { Needs } from '../../app/Needs.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { RevisionCard } from './RevisionCard.tsx'
import { useTexts } from './texts.ts'

function Revision({ revision }: { revision: number }): ReactNode {
  const query = useProjectQuery(['revision', revision], (api, request) =>
    api.history.get({ revision, pictures: true }, request),
  )
  // It offers no going back to here, which belongs beside the later changes that it takes back.
  return (
    <Loaded query={query}>{(entry) => <RevisionCard entry={entry} record={{}} isLatest />}</Loaded>
  )
}

/** One change, as a device's timeline leads to it. */
export default function RevisionPage(): ReactNode {
  const t = useTexts()
  const revision = useRouteId('revisionId')
  return (
    <ProjectPage
      title={t.revision(revision)}
      actions={
        <LinkButton to={`/project/history/${useProjectId()}`} icon={IconHistory} variant="default">
          {t.title}
        </LinkButton>
      }
    >
      <Needs feature="history.get">
        <Revision key={revision} revision={revision} />
      </Needs>
    </ProjectPage>
  )
}
