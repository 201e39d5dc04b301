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
  /** The server has refused the token of the visitor's seat. It matters only while they have no other. */
  hasLostSeat: v.optional(v.boolean()),
  /** Its rematch has been listed or declined, so the lobby neither offers it nor lists it again. */
  hasSettledRematch: v.optional(v.boolean()),
  /** Only read: a refusal that the server was never told of. */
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
  const preferences = usePreferencesStore()
  const games = ref<RecentGame[]>([])
  /** False while the browser refuses to store the list. */
  const isKept = ref(true)

  function load(): void {
    try {
      if (isKept.value) games.value = v.parse(StoredSchema, localStorage.getItem(STORAGE_KEY))
    } catch {
      // Storage is empty, corrupt or blocked, so the list is what this page has seen.
    }
  }

  function update(change: (list: RecentGame[]) => RecentGame[]): void {
    // Another tab may have changed the list since this one looked.
    load()
    const countBefore = games.value.length
    games.value = change(games.value)
    const added = games.value.length - countBefore
    if (added > 0) preferences.choose({ gameCount: preferences.gameCount + added })
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: FORMAT_VERSION, games: games.value }))
      isKept.value = true
    } catch {
      // Storage is full or blocked, so the list lasts as long as the page.
      isKept.value = false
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

  /** For a token that the server refuses. True if the visitor's own seat has been freed, now or before. */
  function forgetSeat(id: string, token: string): boolean {
    load()
    const game = find(id)
    if (!game || ownTokenOf(game) !== token) return game?.seat === null && !!game.hasLostSeat
    const tokens = game.tokens.with(game.seat!, null)
    const other = tokens.findIndex(Boolean)
    amend(id, () => ({ seat: other < 0 ? null : other, tokens, claim: undefined, hasLostSeat: true }))
    return true
  }

  /** Asks the server whether the visitor's seat is still theirs, and forgets it if not. */
  async function checkSeat(id: string): Promise<void> {
    const game = find(id)
    const token = game && ownTokenOf(game)
    if (token && (await isTokenRefused(id, token))) forgetSeat(id, token)
  }

  return {
    games,
    isKept,
    load,
    update,
    find,
    remember,
    claimFor,
    forgetSeat,
    checkSeat,
    markEnded: (id: string): void => amend(id, () => ({ hasEnded: true })),
    /** `id` is the finished game's. */
    settleRematch: (id: string): void => amend(id, () => ({ hasSettledRematch: true })),
    remove: (id: string): void => update((list) => list.filter((game) => game.id !== id)),
  }
})
