import { getRequestURL, getRouterParam } from 'h3'
import type { GameView } from '../../../shared/games'
import { TILE_SETS } from '../../../engine/rules/languages'
import { defineApiHandler } from '../../host/http'
import { games } from '../../host/services'

export default defineApiHandler(async (event): Promise<GameView> => {
  const token = getRequestURL(event).searchParams.get('token')
  const { room, seat, end } = await games.visit(getRouterParam(event, 'id') ?? '', token)
  end()
  const { language, seats } = room.table
  return { language, seats: seats.map(({ kind }) => kind), tileSet: TILE_SETS[language], state: room.stateFor(seat) }
})
