import type { GameView } from '../../../../shared/games'
import { defineApiHandler, readQuery, withGame } from '../../../host/http'
import { ViewQuerySchema } from '../../../host/requests'
import { viewOf } from '../../../host/views'

export default defineApiHandler((event): Promise<GameView> => {
  const { chatLines } = readQuery(event, ViewQuerySchema)
  return withGame(event, ({ game, seat }) => viewOf(game, seat, chatLines))
})
