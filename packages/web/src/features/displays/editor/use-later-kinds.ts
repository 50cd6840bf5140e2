import { useSupports } from '../../../app/api.ts'

/** Whether the server takes more than text boxes, commands and graphs. An older one does not. */
export function useHasLaterKinds(): boolean {
  return useSupports('displays.map') !== false
}
