import { config } from 'zod'

// Zod would otherwise try `eval` as its first schema is made, which the server's policy reports.
config({ jitless: true })
