import type { ReactNode } from 'react'
import { ConditionFields } from './ConditionFields.tsx'
import type { BindingProps } from './element-tool.ts'
import { TextField } from './fields.tsx'
import { OpensField } from './OpensField.tsx'
import { useTexts } from './texts.ts'
import { useHasLaterKinds } from './use-later-kinds.ts'

/** What an element of any kind does while it is shown. */
export function BehaviourFields(props: BindingProps): ReactNode {
  const hasLaterKinds = useHasLaterKinds()
  const t = useTexts()
  return (
    <>
      <OpensField {...props} />
      <TextField lines {...props.properties.inputs(t.property).text('toolTipText')} />
      {hasLaterKinds && <ConditionFields {...props} />}
    </>
  )
}
