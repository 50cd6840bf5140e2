import '../ui/no-eval.ts'
import { mount } from '../ui/mount.tsx'
import { router } from './router.tsx'

mount(router)
