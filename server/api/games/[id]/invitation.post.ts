import { invitationUrlOf } from '../../../../shared/games'
import { defineApiHandler, originOf, tokenOf, withGame } from '../../../host/http'

export default defineApiHandler((event): Promise<{ invitation: string; invitationUrl: string }> =>
  withGame(event, async ({ game }) => {
    const invitation = await game.invitationFor(tokenOf(event))
    return { invitation, invitationUrl: invitationUrlOf(originOf(event), game.id, invitation) }
  }),
)
