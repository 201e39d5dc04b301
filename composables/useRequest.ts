import type { ApiError } from '#shared/games'
import type { DemoTexts } from '../texts/en'

/** Longer than the server waits for its data folder. */
export const REQUEST_TIMEOUT_MS = 15_000

/** What a failed request means to a player. */
export function describeFailure(error: unknown, texts: DemoTexts): string {
  const { statusCode = 0, message } = (error as { data?: Partial<ApiError> }).data ?? {}
  return texts.refusals[statusCode] ?? message ?? texts.unreachable
}

export function post<Reply>(path: string, body?: object): Promise<Reply> {
  return $fetch<Reply>(path, { method: 'POST', body, timeout: REQUEST_TIMEOUT_MS }) as Promise<Reply>
}

interface RequestState {
  isBusy: Readonly<Ref<boolean>>
  problem: Readonly<Ref<string>>
  /** Does nothing while the last run is still going, as on a double click. */
  run(): Promise<void>
}

/** Something that a button asks of the server, and how it is going. */
export function useRequest(action: () => Promise<unknown>, texts = useTexts()): RequestState {
  const isBusy = ref(false)
  const failure = shallowRef<unknown>()

  async function run(): Promise<void> {
    if (isBusy.value) return
    isBusy.value = true
    failure.value = undefined
    try {
      await action()
    } catch (error) {
      failure.value = error
    } finally {
      isBusy.value = false
    }
  }

  return { isBusy, problem: computed(() => (failure.value ? describeFailure(failure.value, texts.value) : '')), run }
}
