import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import * as v from 'valibot'
import type { Store } from '../storage/store'
import { readRecord, writeRecord } from '../storage/records'

export const DEVICES_PER_SEAT = 8

const SubscriberSchema = v.object({
  subscription: v.object({ endpoint: v.string(), keys: v.object({ p256dh: v.string(), auth: v.string() }) }),
  /** Of the token that subscribed. Once that no longer opens the seat, the subscription is void. */
  tokenHash: v.string(),
  /** The game in which it subscribed, which for a rematch is an earlier one. */
  subscribedIn: v.string(),
  /** The site's origin, as that browser knows it. */
  site: v.optional(v.string()),
  at: v.number(),
})

export type Subscriber = v.InferOutput<typeof SubscriberSchema>

export interface SeatAddress {
  gameId: string
  seat: number
}

const keyOf = ({ gameId, seat }: SeatAddress, slot: number): string => `alerts/${gameId}/${seat}-${slot}.json`

/** Each seat's devices. A device has an item of its own, so a write that is cut short harms no other. */
export class Subscriptions {
  readonly #oneAtATime = pLimit(1)

  constructor(private readonly store: () => Store) {}

  async of(address: SeatAddress): Promise<Subscriber[]> {
    return (await this.#slotsOf(address)).filter((subscriber) => subscriber !== undefined)
  }

  /** A device that is there already is not written again. One too many takes the place of the oldest. */
  add(address: SeatAddress, added: Subscriber): Promise<void> {
    return this.#oneAtATime(async () => {
      const slots = await this.#slotsOf(address)
      const own = slots.findIndex((one) => one?.subscription.endpoint === added.subscription.endpoint)
      if (isDeepStrictEqual({ ...slots[own], at: added.at }, added)) return
      const times = slots.map((one) => one?.at ?? -Infinity)
      await writeRecord(this.store(), keyOf(address, own >= 0 ? own : times.indexOf(Math.min(...times))), added)
    })
  }

  remove(address: SeatAddress, isUnwanted: (subscriber: Subscriber) => boolean): Promise<void> {
    return this.#oneAtATime(async () => {
      for (const [slot, subscriber] of (await this.#slotsOf(address)).entries()) {
        if (subscriber && isUnwanted(subscriber)) await this.store().remove(keyOf(address, slot))
      }
    })
  }

  #slotsOf(address: SeatAddress): Promise<(Subscriber | undefined)[]> {
    const keys = Array.from({ length: DEVICES_PER_SEAT }, (_, slot) => keyOf(address, slot))
    return Promise.all(keys.map((key) => readRecord(this.store(), key, SubscriberSchema)))
  }
}
