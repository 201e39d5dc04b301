import { useDropZone, useEventListener } from '@vueuse/core'
import { MAX_RECORD_BYTES, readGcg, RECORD_TOO_LARGE } from 'wordify-ui/core'

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_RECORD_BYTES) throw new Error(RECORD_TOO_LARGE)
  const [{ detect }, bytes] = await Promise.all([import('chardet'), file.arrayBuffer()])
  return new TextDecoder(detect(new Uint8Array(bytes)) ?? undefined).decode(bytes)
}

interface RecordInput {
  /** Why the last record was refused. */
  problem: Ref<string>
  isDragging: Readonly<Ref<boolean>>
  open(source: File | string | undefined): Promise<void>
}

/** Takes a record that is dropped or pasted anywhere on the page. Only one that can be read reaches `show`. */
export function useRecordInput(show: (gcg: string) => unknown): RecordInput {
  const problem = ref('')

  async function open(source: File | string | undefined): Promise<void> {
    if (source === undefined) return
    try {
      const gcg = typeof source === 'string' ? source : await textOf(source)
      readGcg(gcg)
      problem.value = ''
      await show(gcg)
    } catch (error) {
      problem.value = (error as Error).message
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
