import type { Instance } from '@velin/sdk'
import { createContext } from 'react'

/** Within it, a list's rows are a template's, whose samples are those of these devices. */
export const InstancesContext = createContext<readonly Instance[] | undefined>(undefined)
