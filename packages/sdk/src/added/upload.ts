export { shorten } from '../domain/shorten.ts'
export { boundErrors, bounds, boundWarnings } from '../rules/bounds.ts'
