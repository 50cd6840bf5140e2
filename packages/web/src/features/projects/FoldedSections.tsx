import type { ReactNode } from 'react'
import { useProject, useSupports } from '../../app/api.ts'
import { Facts } from '../../ui/Facts.tsx'
import { Section } from '../../ui/Section.tsx'
import { AdminsSection } from '../members/AdminsSection.tsx'
import { UsersSection } from '../members/UsersSection.tsx'
import { RetentionSection } from '../retention/RetentionSection.tsx'
import { AddressesSection } from './AddressesSection.tsx'
import { logFacts } from './log-facts.ts'
import { useTexts } from './texts.ts'

/** The end of a project's page: the sections that start folded. */
export default function FoldedSections(): ReactNode {
  const t = useTexts()
  const project = useProject().data
  return (
    <>
      <AdminsSection />
      <UsersSection />
      {useSupports('addresses.list') && <AddressesSection />}
      {useSupports('retention.get') && <RetentionSection />}
      <Section name="log" title={t.logInfo}>
        {project && <Facts facts={logFacts(project, t)} />}
      </Section>
    </>
  )
}
