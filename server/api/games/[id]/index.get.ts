import { sizeOf } from '../../../../engine/words/lexicon'
import type { GameView } from '../../../../shared/games'
import { defineApiHandler, readQuery, withGame } from '../../../host/http'
import { ViewQuerySchema } from '../../../host/requests'
import { isInvitationTo } from '../../../host/seating'
import { lexiconFor, settings } from '../../../host/services'
import { viewOf } from '../../../host/views'

export default defineApiHandler(async (event): Promise<GameView> => {
  const { chatLines, invitation = '' } = readQuery(event, ViewQuerySchema)
  const view = await withGame(event, ({ game, seat }) => ({
    ...viewOf(game, seat, chatLines),
    isInvited: isInvitationTo(game.room.state, invitation),
  }))
  const { language, wordList } = view
  const wordsUrl = settings.clubLists[language] ? `/api/words/${language}/${encodeURIComponent(wordList)}.txt` : null
  return { ...view, wordsUrl, wordListSize: sizeOf(await lexiconFor(language)) }
})
