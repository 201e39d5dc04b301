import { promiseTimeout, until, useEventListener } from '@vueuse/core'
import { nextTick, onBeforeUnmount, onMounted, shallowRef, watch, type Ref } from 'vue'
import { expectHeldScroll, holdScrollBelow, releaseScroll } from './scrollHold'

/** A browser may ignore a step back, and then sends no event. */
const LONGEST_BACK_STEP = 500

// Each open panel or dialog has a history entry. `history.state.wordify` lists whose the entries are, up to the
// current one, so that several games can share the page's one history.
function entryOwners(): string[] {
  const owners: unknown = history.state?.wordify
  return Array.isArray(owners) ? owners : []
}

/** The rest of the state is the host's. A router finds its place in history by it. */
function stateWith(owners: string[]): object {
  return { ...history.state, wordify: owners }
}

/** The browser scrolls after `popstate`. */
function releaseScrollSoon(): void {
  setTimeout(() => releaseScroll(!entryOwners().length))
}

/** Goes back past the entries at the top that `isSpent`. False if there are none. */
function leaveEntries(isSpent: (owner: string, index: number) => boolean): boolean {
  const owners = entryOwners()
  const kept = owners.findLastIndex((owner, index) => !isSpent(owner, index)) + 1
  if (kept === owners.length) return false
  expectHeldScroll()
  // Going back takes a while. Until then, no other game may go back for the same entries.
  history.replaceState(stateWith([]), '')
  history.go(kept - owners.length)
  return true
}

/**
 * Keeps one history entry for each of `depth` open layers. Back calls `closeTo` with the depth that is left. Returns a
 * function that waits until the history has caught up with `depth`.
 */
export function useBackButton(
  root: Readonly<Ref<HTMLElement | null>>,
  depth: Readonly<Ref<number>>,
  closeTo: (depth: number) => void,
): () => Promise<void> {
  const me = Math.random().toString(36).slice(2)
  const countMine = (owners: string[]): number => owners.filter((owner) => owner === me).length
  const isLeaving = shallowRef(false)
  let address = ''

  function followDepth(): void {
    if (isLeaving.value) return
    const owners = entryOwners()
    isLeaving.value = leaveEntries((owner, index) => owner === me && countMine(owners.slice(0, index)) >= depth.value)
    for (let level = countMine(owners); level < depth.value; level++) {
      root.value?.setAttribute('data-history-owner', me)
      holdScrollBelow(() => history.pushState(stateWith([...entryOwners(), me]), ''))
      address = location.href
    }
  }

  watch(depth, followDepth)
  useEventListener('popstate', () => {
    if (!isLeaving.value) closeTo(countMine(entryOwners()))
    isLeaving.value = false
    followDepth()
    releaseScrollSoon()
  })

  // An entry left by a reload, or by a visit that ended with a panel open, would be a dead Back step.
  onMounted(() => leaveEntries((owner) => !document.querySelector(`[data-history-owner="${CSS.escape(owner)}"]`)))
  onBeforeUnmount(() => {
    const isGoingBack = leaveEntries((owner) => owner === me && location.href === address)
    if (isGoingBack) addEventListener('popstate', releaseScrollSoon, { once: true })
  })

  return async () => {
    await nextTick()
    await until(isLeaving).toBe(false, { timeout: LONGEST_BACK_STEP })
    // The host's router hears the same event, and ignores a new navigation until it has dealt with it.
    await promiseTimeout(0)
  }
}
