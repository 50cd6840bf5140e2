import type { FieldErrors } from '@velin/sdk'
import { baseNameRule } from '@velin/sdk/internal'
import { type FormState, useForm } from '../../ui/form-state.ts'

function validate({ name }: { name: string }): FieldErrors {
  const fault = baseNameRule(name.trim())
  return fault ? { name: fault } : {}
}

/** A form of a template's name. */
export function useNameForm(name = ''): FormState<{ name: string }> {
  return useForm({ name }, validate)
}
