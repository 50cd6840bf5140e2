import './ui/no-eval.ts'
import { preloadPagesOnIntent } from './app/preload.ts'
import { router } from './app/router.tsx'
import { mount } from './ui/mount.tsx'

preloadPagesOnIntent()
mount(router)
