import { computed, watch } from 'vue'
import { countSpentDrafts } from './spentDrafts'
import { STORED_DRAFT_VERSION, type StoredDraft } from './storedDraft'
import type { Stores } from '../stores'
import type { Outbox } from './outbox'

/** Where one game's draft is kept. Every tab that shows the game shares it. */
export interface DraftStorage {
  read(): StoredDraft | undefined
  /** `null` clears it. Falsy if it could not be written. */
  write(draft: StoredDraft | null): boolean | undefined
}

type Save = (part: Partial<StoredDraft>) => boolean | undefined

const NOTHING = { seat: null, ownMoves: 0, tiles: [], typed: '', unsent: [], stamp: 0 }

function candidatesIn({ tiles }: Pick<StoredDraft, 'tiles'>): string {
  return tiles
    .flatMap(({ tile, square }) => (square === null ? [] : JSON.stringify([square, tile])))
    .sort()
    .join()
}

function keepTiles({ game, draft }: Stores, storage: DraftStorage, save: Save): void {
  /** A page may start with an empty rack or another seat's, so the stored tiles wait for their own. */
  let waiting = storage.read()
  /** The candidates as this tab last stored or read them. */
  let laid = ''

  const content = computed(() => ({
    seat: game.current.mySeat,
    ownMoves: countSpentDrafts(game.current),
    tiles: game.current.ended ? [] : [...draft.tiles.values()].map(({ tile, square }) => ({ tile, square })),
  }))

  function restore(): void {
    const { seat, ownMoves } = content.value
    if (!waiting || !game.current.rack.length || (waiting.seat ?? seat) !== seat) return
    draft.restore(waiting.tiles, waiting.ownMoves !== ownMoves)
    laid = candidatesIn(waiting)
    waiting = undefined
  }

  function store(): void {
    const { seat, ownMoves, tiles } = content.value
    const [before, stored] = [laid, storage.read()]
    laid = candidatesIn({ tiles })
    const theirs = stored?.seat === seat && stored.ownMoves >= ownMoves && candidatesIn(stored)
    // Arranging the rack here must not undo what another tab has laid.
    const hasOtherTabLaid = theirs && theirs !== laid && laid === before
    if (game.isSeated && (game.current.ended || (tiles.length && !hasOtherTabLaid))) save(content.value)
  }

  watch(() => game.current.rack, restore, { immediate: true })
  watch(() => JSON.stringify(content.value), store, { immediate: game.current.ended })
}

/** One tab at a time holds the unsent lines: the last to load, connect or write one. */
function keepLines({ chat, status }: Stores, outbox: Outbox, storage: DraftStorage, save: Save): () => void {
  let stamp: number | undefined
  let storedIds: number[] = []
  let isBusy = false

  function exchange(isTakingOver: boolean): void {
    const stored = storage.read()
    const isTheirs = stored && stored.stamp !== stamp
    if (isTheirs) {
      storedIds.splice(0).forEach(outbox.remove)
      if (!isTakingOver && !chat.outbox.length) return
      stamp = stored.stamp
      outbox.restore(stored.unsent)
    }
    const unsent = chat.outbox.map(({ command, after, stage, problem }) => ({
      command,
      after,
      isRefused: stage === 'refused' && problem?.reason !== 'maybeSent',
      isAccepted: stage === 'accepted',
    }))
    const isStored = JSON.stringify(unsent) === JSON.stringify(stored?.unsent ?? [])
    const newStamp = Math.random()
    if ((isStored && !(isTheirs && unsent.length)) || !save({ unsent, stamp: newStamp })) return
    stamp = newStamp
    storedIds = chat.outbox.map(({ id }) => id)
  }

  function update(isTakingOver = false): void {
    if (isBusy) return
    isBusy = true
    exchange(isTakingOver)
    isBusy = false
  }

  update(true)
  // At once, so that a line which another tab has taken is gone before it can be sent.
  watch(
    () => chat.outbox,
    () => update(),
    { flush: 'sync' },
  )
  watch(
    () => status.isSynced,
    (isSynced) => update(isSynced),
    { flush: 'sync' },
  )
  return update
}

/**
 * Carries the candidates, the rack's order, the half-typed message and unsent chat across a reload, until the current
 * effect scope ends. Returns what to call when another tab has written to the storage.
 */
export function persistDraft(stores: Stores, outbox: Outbox, storage: DraftStorage): () => void {
  const { chat } = stores

  /** Only the part that has changed is written, as the rest may be another tab's. */
  const save: Save = (part) => {
    const next: StoredDraft = {
      ...NOTHING,
      ...storage.read(),
      ...part,
      version: STORED_DRAFT_VERSION,
      savedAt: Date.now(),
    }
    return storage.write(next.tiles.length || next.typed || next.unsent.length ? next : null)
  }

  chat.setTyped(chat.typed || (storage.read()?.typed ?? ''))
  watch(
    () => chat.typed,
    (typed) => save({ typed }),
  )
  keepTiles(stores, storage, save)
  return keepLines(stores, outbox, storage, save)
}
