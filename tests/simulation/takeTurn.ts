import { isUnassignedBlank } from '../../core/game/tiles'
import { findMoves } from '../../engine/computer/moveFinder'
import { layOut } from '../fixtures/client'

/** Lays a play out, or gives `press` the call that submits a move. */
export function takeTurn(world, client, press) {
  const { controller, draft, game } = client
  if (!draft.tiles.size) return
  const isReady = draft.candidates.length && !draft.placements.some(({ tile }) => isUnassignedBlank(tile))
  if (isReady && world.chance(0.8)) return press(() => controller.submitBoardMove(draft.placements))

  const plays = findMoves(game.board, game.current.rack, world.lexicon)
  const exchangeable = Math.min(game.current.tilesRemaining, draft.tiles.size)
  if (world.chance(world.passRate) || (!plays.length && (!exchangeable || world.chance(0.5)))) {
    return press(() => controller.submitPassMove())
  }
  if (exchangeable && (!plays.length || world.chance(0.08))) {
    const offered = [...draft.tiles.values()].slice(-1 - world.below(exchangeable))
    draft.offer(offered.map(({ id }) => id))
    return press(() => controller.submitExchangeMove(offered.map(({ tile }) => tile)))
  }
  const tries = [world.pick(plays), world.pick(plays), world.pick(plays)]
  const { placements } = tries.sort((a, b) => b.placements.length - a.placements.length)[0]
  const backwards = placements.map(({ pos }, at) => ({ pos, tile: placements.at(-1 - at).tile }))
  draft.recall()
  layOut(client, world.chance(0.15) ? backwards : placements)
}
