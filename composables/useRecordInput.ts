import { useDropZone, useEventListener } from '@vueuse/core'
import { readGcg } from 'wordify-ui/core'
import { textOfRecordFile } from '../utils/recordFile'

interface RecordInput {
  /** Why the last record was refused. */
  problem: Ref<Error | undefined>
  isDragging: Readonly<Ref<boolean>>
  open(source: File | string | undefined): Promise<void>
}

/** Takes a record that is dropped or pasted anywhere on the page. Only one that can be read reaches `show`. */
export function useRecordInput(show: (gcg: string) => unknown): RecordInput {
  const problem = shallowRef<Error>()

  async function open(source: File | string | undefined): Promise<void> {
    if (source === undefined) return
    try {
      const gcg = typeof source === 'string' ? source : await textOfRecordFile(source)
      readGcg(gcg)
      problem.value = undefined
      await show(gcg)
    } catch (error) {
      problem.value = error as Error
    }
  }

  const take = (data: DataTransfer | null): Promise<void> =>
    open(data?.files[0] ?? (data?.getData('text') || undefined))
  const { isOverDropZone } = useDropZone(() => globalThis.document?.body, {
    onDrop: (_, event) => take(event.dataTransfer),
  })
  useEventListener('paste', ({ clipboardData, target }) => {
    const isTyping = target instanceof HTMLTextAreaElement && !clipboardData?.files.length
    if (!isTyping) void take(clipboardData)
  })

  return { problem, isDragging: isOverDropZone, open }
}
