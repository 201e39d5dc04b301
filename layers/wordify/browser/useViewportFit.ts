import { useEventListener } from '@vueuse/core'
import { inject, onMounted, type Ref } from 'vue'
import { renderingHostKey } from '../ui/host'

/**
 * Measures what the page takes of the viewport, above and below the game. The stylesheet uses that only where the
 * container has no height of its own. This function is also sent as text, so it may use nothing from outside, nor
 * `window` or `document`, which a server build replaces with `undefined`.
 */
function measureSurroundings(root: HTMLElement): void {
  let taken = root.getBoundingClientRect().top + scrollY
  for (let box = root.parentElement; box; box = box.parentElement) {
    const style = getComputedStyle(box)
    taken += box.scrollTop * Number(box !== root.ownerDocument.scrollingElement)
    taken += parseFloat(style.paddingBottom) + parseFloat(style.borderBottomWidth) + parseFloat(style.marginBottom)
  }
  // Far down a long page nothing is left, and the game takes a whole screen.
  const pixels = `${taken < innerHeight / 2 ? Math.ceil(taken) : 0}px`
  if (pixels !== getComputedStyle(root).getPropertyValue('--wf-taken')) root.style.setProperty('--wf-taken', pixels)
}

/** In a container with no height of its own, the game takes what is left of the viewport. */
export function useViewportFit(root: Readonly<Ref<HTMLElement | null>>): void {
  const measure = (): void => void (root.value && measureSurroundings(root.value))
  const host = inject(renderingHostKey, null)
  host?.runBeforePaint(`document.querySelectorAll('.wordify').forEach(${measureSurroundings})`)
  onMounted(() => {
    // Measuring lays the page out. A table that is not yet drawn is left out of that, or it would be laid out twice.
    if (!host) root.value!.style.contentVisibility = 'hidden'
    measure()
    root.value!.style.contentVisibility = ''
  })
  useEventListener(['resize', 'load'], measure)
}
