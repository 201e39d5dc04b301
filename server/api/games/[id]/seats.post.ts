import { linksTo, type SeatLinks, type TakenSeat } from '../../../../shared/games'
import { defineApiHandler, originOf, readJson, withGame } from '../../../host/http'
import { SeatRequestSchema } from '../../../host/requests'

export default defineApiHandler(async (event): Promise<TakenSeat & SeatLinks> => {
  const { invitation, name, token } = await readJson(event, SeatRequestSchema)
  return withGame(event, async ({ game }) => {
    const taken = await game.takeSeat(invitation, name, token ?? undefined)
    return { ...taken, ...linksTo(originOf(event), game.id, taken.token) }
  })
})
