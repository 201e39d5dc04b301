import { useDropZone, useEventListener } from '@vueuse/core'
import { readGcg } from 'wordify-ui/core'
import { textOfRecordFile } from '../utils/recordFile'

/** CGP starts with rows parted by slashes. The study board says what is wrong with a bad one. */
const STARTS_AS_POSITION = /^\s*(cgp\s+)?([^\s/#>]+\s*\/\s*){8}/i

interface RecordInput {
  /** Why the last record was refused. */
  problem: Ref<Error | undefined>
  isDragging: Readonly<Ref<boolean>>
  open(source: File | string | undefined): Promise<void>
}

/**
 * Takes a record that is dropped or pasted anywhere on the page. Only one that can be read reaches `show`.
 * A position goes to the study board.
 */
export function useRecordInput(show: (gcg: string) => unknown): RecordInput {
  const problem = shallowRef<Error>()

  async function open(source: File | string | undefined): Promise<void> {
    if (source === undefined) return
    try {
      const gcg = typeof source === 'string' ? source : await textOfRecordFile(source)
      if (STARTS_AS_POSITION.test(gcg))
        return void (await navigateTo({ path: '/study', hash: hashOfPosition(gcg.trim()) }))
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
    const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement
    const isTyping = isField && !clipboardData?.files.length
    // The study board takes what is pasted while a position is explored.
    if (!isTyping && !document.querySelector('[data-part=study]')) void take(clipboardData)
  })

  return { problem, isDragging: isOverDropZone, open }
}
