import { useNavigate, useSearchParams } from 'react-router-dom'

type SetParams = (changes: Record<string, string | string[] | null>) => void

/** The address's query, and a way to change some of it in place. Null removes a parameter. */
export function useAddress(): [URLSearchParams, SetParams] {
  const [params] = useSearchParams()
  const navigate = useNavigate()
  const setParams: SetParams = (changes) => {
    // Read afresh: another change may be in the address, and not yet in a render.
    const [path = '', query] = location.hash.slice(1).split('?')
    const next = new URLSearchParams(query)
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) next.delete(key)
      else if (typeof value === 'string') next.set(key, value)
      else {
        next.delete(key)
        for (const each of value) next.append(key, each)
      }
    }
    void navigate({ pathname: path, search: next.toString() }, { replace: true })
  }
  return [params, setParams]
}
