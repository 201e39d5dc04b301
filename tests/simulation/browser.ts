import { effectScope } from 'vue'
import { keyOf } from '../../core/game/tiles'
import { persistDraft } from '../../layers/wordify/session/persistDraft'
import { readOwnRacks, writeOwnRacks } from '../../layers/wordify/stores/ownRacks'
import { createDraftStorage } from '../fixtures/client'

export const rackOrderOf = ({ draft }) => [...draft.tiles.values()].map(({ tile }) => keyOf(tile)).join(' ')

/** What one player's browser keeps from one page to the next. */
export function createBrowser() {
  const draftStorage = createDraftStorage()
  let racks = writeOwnRacks({})
  let storing
  return {
    open(client) {
      client.game.setOwnRacks(readOwnRacks(racks))
      storing = effectScope()
      storing.run(() => persistDraft(client, client.session.outbox, draftStorage))
    },
    close(client) {
      racks = writeOwnRacks(client.game.ownRacks)
      storing.stop()
      client.stop()
    },
  }
}
