import * as v from 'valibot'
import { shallowRef, type Ref } from 'vue'
import { mapped, nameSchema, orElse, timeSchema, type Schema } from '../../core/game/schema'
import { pageOnSite, post, SITE } from './site'

export interface SiteNotification {
  id: string
  createdAt: number
  isUnread: boolean
  /** Who sent it, if it is an invitation to a game. */
  inviter: string | null
  /** `null` unless it is a page of the site. */
  url: string | null
}

export interface Inbox {
  /** Newest first. */
  items: Readonly<Ref<SiteNotification[]>>
  replace(list: unknown): void
  /** Takes any frame of the game's socket. */
  onFrame(command: string, payload: unknown): void
  /** Marks all on show as read. If the site cannot be told, they stay unread. */
  markRead(): Promise<void>
}

const MOST_KEPT = 5

/** A string in frames, and a number in the site's answers. */
const idSchema: Schema<string> = mapped(v.union([v.string(), v.number()]), (id) => String(id).trim())

const inviteSchema = v.object({ type: v.literal('gameInvite'), inviteFromUser: nameSchema })

const notificationSchema: Schema<SiteNotification> = mapped(
  v.object({
    notificationId: idSchema,
    notificationCreatedAt: timeSchema,
    notificationReadAt: orElse(v.unknown(), null),
    notificationDetails: v.optional(v.unknown()),
    url: orElse(v.string(), ''),
  }),
  (given) => ({
    id: given.notificationId,
    createdAt: given.notificationCreatedAt,
    isUnread: given.notificationReadAt === null,
    inviter: readable(inviteSchema, [given.notificationDetails])[0]?.inviteFromUser ?? null,
    url: pageOnSite(given.url),
  }),
)

/** One bad item costs neither the others nor the game. */
function readable<Item>(schema: Schema<Item>, list: unknown): Item[] {
  return (Array.isArray(list) ? list : []).flatMap((item) => {
    const result = v.safeParse(schema, item)
    return result.success ? [result.output] : []
  })
}

export function createInbox(): Inbox {
  const items = shallowRef<SiteNotification[]>([])

  function replace(list: unknown): void {
    if (Array.isArray(list)) items.value = readable(notificationSchema, list.slice(0, MOST_KEPT))
  }

  function add(notification: unknown): void {
    const [added] = readable(notificationSchema, [notification])
    if (added) items.value = [added, ...items.value.filter(({ id }) => id !== added.id)].slice(0, MOST_KEPT)
  }

  function onRead(list: unknown): void {
    const ids = new Set(readable(idSchema, list))
    items.value = items.value.map((item) => (ids.has(item.id) ? { ...item, isUnread: false } : item))
  }

  return {
    items,
    replace,
    onFrame(command, payload) {
      if (command === 'initialNotifications') replace(payload)
      if (command === 'notificationAdded') add(payload)
      if (command === 'notificationsRead') onRead(payload)
    },
    async markRead() {
      if (!items.value.some(({ isUnread }) => isUnread)) return
      // The site's own time for the newest, as the device's clock may be wrong. It keeps times finer than it sends them.
      const newest = Math.max(...items.value.map(({ createdAt }) => createdAt))
      try {
        const answer = await post(SITE.notifications, { beforeDateTimeInclusive: new Date(newest + 1).toISOString() })
        onRead(await answer.json())
      } catch {
        // The bell stays lit, and closing the list tries again.
      }
    },
  }
}
