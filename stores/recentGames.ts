import * as v from 'valibot'
import { LANGUAGES, linksTo, SEAT_KINDS } from '#shared/games'

const STORAGE_KEY = 'wordify-demo:recent-games'
const FORMAT_VERSION = 1
const MAX_GAMES = 30

const RecentGameSchema = v.object({
  id: v.pipe(v.string(), v.hexadecimal()),
  language: v.picklist(LANGUAGES),
  seats: v.array(v.picklist(SEAT_KINDS)),
  /** Each seat's token, where this browser knows it. */
  tokens: v.array(v.nullable(v.string())),
  /** The seat last opened: `null` for watching. */
  seat: v.nullable(v.number()),
  openedAt: v.pipe(
    v.number(),
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  ),
})

export type RecentGame = v.InferOutput<typeof RecentGameSchema>

/** A bad entry is dropped alone: the others hold the only copy of their seats' links. */
const StoredSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(FORMAT_VERSION), games: v.array(v.unknown()) }),
  v.transform(({ games }) => games.filter((game) => v.is(RecentGameSchema, game))),
)

export function pathOfRecentGame({ id, tokens, seat }: RecentGame): string {
  return linksTo('', id, (seat === null ? null : tokens[seat]) ?? undefined).url
}

/** The games that this browser has made or opened, newest first. Empty on the server. */
export const useRecentGamesStore = defineStore('recentGames', () => {
  const games = ref<RecentGame[]>([])

  function load(): void {
    try {
      games.value = v.parse(StoredSchema, localStorage.getItem(STORAGE_KEY))
    } catch {
      // Storage is empty, corrupt or blocked, so the list is what this page has seen.
    }
  }

  function save(list: RecentGame[]): void {
    games.value = list
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: FORMAT_VERSION, games: list }))
    } catch {
      // Storage is full or blocked, so the list lasts as long as the page.
    }
  }

  function remember(game: Omit<RecentGame, 'openedAt'>): RecentGame {
    // Another tab may have added a game since this one looked.
    load()
    const known = games.value.find(({ id }) => id === game.id)
    const tokens = game.tokens.map((token, seat) => token ?? known?.tokens[seat] ?? null)
    // Watching a game must not cost the way back to one's seat.
    const entry = { ...game, tokens, seat: game.seat ?? known?.seat ?? null, openedAt: Date.now() }
    save([entry, ...games.value.filter((other) => other !== known)].slice(0, MAX_GAMES))
    return entry
  }

  return { games, load, remember }
})
