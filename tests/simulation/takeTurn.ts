import { isUnassignedBlank } from '../../core/game/tiles'
import { findMoves } from '../../engine/computer/moveFinder'
import { layOut } from '../fixtures/client'

/** Lays a play out, or gives `press` the call that submits a move. */
export function takeTurn(world, client, press) {
  const { controller, draft, game } = client
  if (!draft.tiles.size) return
  const { lastPlayWentOut, moves } = game.current
  const isPhony = moves.at(-1)?.words.some(({ word }) => !world.lexicon.has(word))
  if (game.canChallenge && world.chance(isPhony || lastPlayWentOut ? 0.5 : 0.1)) {
    if (lastPlayWentOut) world.count('challenged a play that went out')
    return press(() => controller.submitChallenge())
  }
  if (lastPlayWentOut) {
    world.count('accepted a play that went out')
    return press(() => controller.submitPassMove())
  }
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
  layOut(client, world.chance(game.hidesVerdicts ? 0.3 : 0.15) ? backwards : placements)
}

/** Now and then a player passes so late that the move may arrive on either side of the deadline. */
export function raceDeadline(player, deadline, journey, press) {
  const { client, world } = player
  if (!deadline || !world.chance(0.02)) return false
  player.isThinking = true
  world.after(deadline - Date.now() - journey, deadline - Date.now(), () => {
    player.isThinking = false
    if (client !== player.client || !client.game.isMyTurn || client.game.isMoving || world.isCalm) return
    world.count('move at the deadline')
    press(() => client.controller.submitPassMove())
  })
  return true
}
