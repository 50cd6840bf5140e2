import { QueryClient } from '@tanstack/react-query'
import { isVelinError } from '@velin/sdk'

export const healingInterval = 5000

/** Whether a read failed for a cause that may pass by itself, such as an outage. */
export function mayPass(error: unknown): boolean {
  if (!isVelinError(error)) return error !== null
  return isVelinError(error, 'network', 'timeout', 'unavailable', 'bad-response')
}

/** The SDK retries what is safe to repeat, and a plant's network is often not "online". */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: false,
      networkMode: 'always',
      refetchOnWindowFocus: false,
      refetchInterval: ({ state }) => mayPass(state.error) && healingInterval,
    },
    mutations: { networkMode: 'always' },
  },
})
