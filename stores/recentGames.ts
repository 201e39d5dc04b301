import * as v from 'valibot'
import { LANGUAGES, linksTo, SEAT_KINDS } from '#shared/games'

const STORAGE_KEY = 'wordify-demo:recent-games'
const FORMAT_VERSION = 1

export const RecentGameSchema = v.object({
  id: v.pipe(v.string(), v.hexadecimal()),
  language: v.picklist(LANGUAGES),
  seats: v.array(v.picklist(SEAT_KINDS)),
  /** Each seat's token, where this browser knows it. */
  tokens: v.array(v.nullable(v.string())),
  /** The visitor's own seat: `null` for watching. */
  seat: v.nullable(v.number()),
  openedAt: v.pipe(
    v.number(),
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  ),
  invitation: v.optional(v.string()),
  /** The token with which this browser asks for a seat, kept until it is known to have one. */
  claim: v.optional(v.string()),
  hasEnded: v.optional(v.boolean()),
  hasDeclinedRematch: v.optional(v.boolean()),
})

export type RecentGame = v.InferOutput<typeof RecentGameSchema>

/** A game as it was just opened, with the token of that seat. */
type Opening = Pick<RecentGame, 'id' | 'language' | 'seats' | 'seat' | 'invitation'> & { token?: string }

/** A bad entry is dropped alone: the others hold the only copy of their seats' links. */
const StoredSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(FORMAT_VERSION), games: v.array(v.unknown()) }),
  v.transform(({ games }) => games.filter((game) => v.is(RecentGameSchema, game))),
)

export function ownTokenOf({ tokens, seat }: RecentGame): string | undefined {
  return (seat === null ? null : tokens[seat]) ?? undefined
}

export function pathOfRecentGame(game: RecentGame): string {
  return linksTo('', game.id, ownTokenOf(game)).url
}

function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** The games that this browser has made or opened, newest first. Only the visitor removes one. Empty on the server. */
export const useRecentGamesStore = defineStore('recentGames', () => {
  const games = ref<RecentGame[]>([])
  let isKept = true

  function load(): void {
    try {
      if (isKept) games.value = v.parse(StoredSchema, localStorage.getItem(STORAGE_KEY))
    } catch {
      // Storage is empty, corrupt or blocked, so the list is what this page has seen.
    }
  }

  function update(change: (list: RecentGame[]) => RecentGame[]): void {
    // Another tab may have changed the list since this one looked.
    load()
    games.value = change(games.value)
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: FORMAT_VERSION, games: games.value }))
      isKept = true
    } catch {
      // Storage is full or blocked, so the list lasts as long as the page.
      isKept = false
    }
  }

  function find(id: string): RecentGame | undefined {
    return games.value.find((game) => game.id === id)
  }

  function remember({ token, invitation, ...opened }: Opening): RecentGame {
    update((list) => {
      const known = find(opened.id)
      const entry = {
        ...known,
        ...opened,
        tokens: opened.seats.map((_, seat) => (seat === opened.seat ? token : known?.tokens[seat]) ?? null),
        // Watching, or opening a friend's link, must not cost the way back to one's own seat.
        seat: known?.seat ?? opened.seat,
        invitation: known?.invitation ?? invitation,
        claim: token ? undefined : known?.claim,
        openedAt: Date.now(),
      }
      return [entry, ...list.filter((other) => other !== known)]
    })
    return games.value[0]!
  }

  function amend(id: string, change: (game: RecentGame) => Partial<RecentGame>): void {
    update((list) => list.map((game) => (game.id === id ? { ...game, ...change(game) } : game)))
  }

  /** The same in every tab and after a reload, so that one browser never takes two seats. */
  function claimFor(id: string): string {
    const fresh = newToken()
    amend(id, (game) => ({ claim: ownTokenOf(game) ?? game.claim ?? fresh }))
    return find(id)?.claim ?? fresh
  }

  /** For a token that the server refuses. True if it was the visitor's own seat, which has then been freed. */
  function forgetSeat(id: string, token: string): boolean {
    load()
    const game = find(id)
    if (!game || ownTokenOf(game) !== token) return false
    amend(id, ({ tokens, seat }) => ({ seat: null, tokens: tokens.with(seat!, null), claim: undefined }))
    return true
  }

  return {
    games,
    load,
    update,
    find,
    remember,
    claimFor,
    forgetSeat,
    markEnded: (id: string): void => amend(id, () => ({ hasEnded: true })),
    /** `id` is the finished game's. */
    declineRematch: (id: string): void => amend(id, () => ({ hasDeclinedRematch: true })),
    remove: (id: string): void => update((list) => list.filter((game) => game.id !== id)),
  }
})
