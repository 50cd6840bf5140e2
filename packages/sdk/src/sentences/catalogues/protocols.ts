import { catalogue } from '../catalogue.ts'

/** What the rules of a protocol's settings and addresses refuse. */
export const aboutProtocols = catalogue('protocols', {})
