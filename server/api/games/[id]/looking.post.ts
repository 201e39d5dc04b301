import { asPlayer } from '../../../alerts/http'
import { LookingSchema } from '../../../alerts/requests'
import { defineApiHandler, readJson } from '../../../host/http'
import { alerts } from '../../../host/services'

export default defineApiHandler(async (event): Promise<null> => {
  const report = await readJson(event, LookingSchema)
  await asPlayer(event, ({ game, seat }) => alerts.lookingReports.report(game, seat, report))
  return null
})
