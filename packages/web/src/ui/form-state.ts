import { type UseFormReturnType, useForm as useMantineForm } from '@mantine/form'
import type { FieldErrors } from '@velin/sdk'
import { boundErrors } from '@velin/sdk/internal'
import { useTranslate } from '../i18n/sentences.ts'

export type FormState<Values> = UseFormReturnType<Values>

/**
 * A Mantine form checked by one of the SDK's rules. Messages show from the first submit on.
 * `bounded` gives those of the values that the usual bounds hold for.
 */
export function useForm<Values extends object>(
  initialValues: Values,
  validate?: (values: Values) => FieldErrors,
  bounded: (values: Values) => object = (values) => values,
): FormState<Values> {
  const translate = useTranslate()
  return useMantineForm<Values>({
    initialValues,
    validate: (values: Values) => {
      const errors = Object.entries({
        ...boundErrors(bounded(values), initialValues),
        ...validate?.(values),
      })
      return Object.fromEntries(errors.map(([field, message]) => [field, translate(message)]))
    },
  })
}
