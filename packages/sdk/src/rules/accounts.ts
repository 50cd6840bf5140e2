import { specified } from '../sentences/catalogues/specified.ts'
import type { Sentence } from '../sentences/keys.ts'
import { type FieldErrors, fieldErrors, required, wordRule } from './field-errors.ts'

interface SignIn {
  username: string
  password: string
}

interface Profile {
  name: string
  email: string
}

/** Checks the login form. */
export function validateLogin({ username, password }: SignIn): FieldErrors {
  return fieldErrors({
    username: required(username, specified.adminNameRequired()),
    password: !password && specified.passwordRequired(),
  })
}

/** Checks the runner's login form. */
export function validateUserLogin(form: SignIn): FieldErrors {
  const username = required(form.username, specified.usernameRequired())
  return { ...validateLogin(form), ...fieldErrors({ username }) }
}

/** Checks the personal settings form. */
export function validateProfile({ name, email }: Profile): FieldErrors {
  return fieldErrors({
    name: required(name, specified.nameRequired()),
    email: required(email, specified.emailRequired()),
  })
}

function validateRegistration(form: SignIn & Profile, spaced: Sentence): FieldErrors {
  return {
    ...fieldErrors({ username: wordRule(form.username, specified.usernameRequired(), spaced) }),
    ...validateProfile(form),
    ...fieldErrors({ password: !form.password && specified.passwordRequired() }),
  }
}

/** Checks the form that registers an administrator. */
export function validateNewAdmin(form: SignIn & Profile): FieldErrors {
  return validateRegistration(form, specified.adminNameWhitespace())
}

/** Checks the form that registers a user. */
export function validateNewUser(form: SignIn & Profile): FieldErrors {
  return validateRegistration(form, specified.usernameWhitespace())
}

interface NewPassword {
  newPassword: string
  /** Checked only when the form has the field. A request does not. */
  confirmation?: string
}

/** Checks a password reset. */
export function validatePasswordReset({ newPassword, confirmation }: NewPassword): FieldErrors {
  const differs = confirmation !== undefined && confirmation !== newPassword
  return fieldErrors({
    newPassword: !newPassword && specified.newPasswordRequired(),
    confirmation:
      confirmation === ''
        ? specified.confirmationRequired()
        : differs && specified.passwordsDiffer(),
  })
}

/** Checks a change of one's own password. */
export function validatePasswordChange(form: NewPassword & { oldPassword: string }): FieldErrors {
  return fieldErrors({
    oldPassword: !form.oldPassword && specified.oldPasswordRequired(),
    ...validatePasswordReset(form),
  })
}
