export { Scale, type ScaleSettings } from '../scale.ts'
