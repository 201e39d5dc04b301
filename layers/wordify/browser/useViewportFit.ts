import { useEventListener } from '@vueuse/core'
import { inject, onMounted, type Ref } from 'vue'
import { renderingHostKey } from '../ui/host'

/** The share of the viewport from which a game is the page, and no longer a guest in it. */
const PAGE_SHARE = 0.85

/**
 * Measures what the page takes of the viewport, above and below the game. The stylesheet uses that only where the
 * container has no height of its own. This function is also sent as text, so it may use nothing from outside, nor
 * `window` or `document`, which a server build replaces with `undefined`.
 */
function measureSurroundings(root: HTMLElement): void {
  let taken = root.getBoundingClientRect().top + scrollY
  let footers = 0
  for (let child = root, box = root.parentElement; box; box = box.parentElement) {
    const style = getComputedStyle(box)
    // Such a wrapper has no box, and its children are laid out as its parent's.
    if (style.display === 'contents') continue
    const { bottom } = child.getBoundingClientRect()
    child = box
    taken += box.scrollTop * Number(box !== root.ownerDocument.scrollingElement)
    taken += parseFloat(style.paddingBottom) + parseFloat(style.borderBottomWidth) + parseFloat(style.marginBottom)
    // A flex or grid shell keeps its footer on the screen, unless the game pushes it off.
    if (!/flex|grid/.test(style.display)) continue
    let end = bottom
    const siblings = [...box.children]
    for (const sibling of siblings) {
      const { display, position, marginBottom } = getComputedStyle(sibling)
      if (display === 'contents') siblings.push(...sibling.children)
      const below = sibling.getBoundingClientRect()
      const isInFlow = below.height && !/absolute|fixed/.test(position)
      if (isInFlow && below.top >= bottom - 1) end = Math.max(end, below.bottom + parseFloat(marginBottom))
    }
    footers += end - bottom
  }
  if (taken + footers < innerHeight / 2) taken += footers
  // Far down a long page nothing is left, and the game takes a whole screen.
  const pixels = `${taken < innerHeight / 2 ? Math.ceil(taken) : 0}px`
  if (pixels !== getComputedStyle(root).getPropertyValue('--wf-taken')) root.style.setProperty('--wf-taken', pixels)
}

/** Whether the game takes nearly all of the screen, with nothing round it to scroll to. */
export function fillsPage(root: HTMLElement): boolean {
  if (root.offsetWidth * root.offsetHeight < PAGE_SHARE * innerWidth * innerHeight) return false
  for (let box = root.parentElement; box; box = box.parentElement) {
    if (box.scrollHeight > box.clientHeight + 1) return false
  }
  return true
}

/** In a container with no height of its own, the game takes what is left of the viewport. */
export function useViewportFit(root: Readonly<Ref<HTMLElement | null>>): void {
  // With nothing to scroll, a swipe that misses its tile could only pull the page down and reload it.
  const holdSwipes = (): unknown => root.value?.toggleAttribute('data-page', top === self && fillsPage(root.value))

  function measure(): void {
    if (root.value) measureSurroundings(root.value)
    holdSwipes()
  }

  const host = inject(renderingHostKey, null)
  host?.runBeforePaint(`document.querySelectorAll('.wordify').forEach(${measureSurroundings})`)
  onMounted(() => {
    // Measuring lays the page out. A table that is not yet drawn is left out of that, or it would be laid out twice.
    const frame = root.value!.querySelector<HTMLElement>('.wf-frame')!
    if (!host) frame.style.contentVisibility = 'hidden'
    measure()
    frame.removeAttribute('style')
  })
  useEventListener(['resize', 'load'], measure)
  // The page may have grown since.
  useEventListener(root, 'pointerdown', holdSwipes)
}
