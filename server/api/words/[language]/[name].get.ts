import { getRouterParam, setResponseHeader } from 'h3'
import { isLanguage } from '../../../../core/languages/languages'
import { defineApiHandler } from '../../../host/http'
import { settings } from '../../../host/services'
import { Unavailable } from '../../../host/unavailable'
import { readClubList } from '../../../words/clubList'

// Hints and reviews run in the browser, on the same words as the game. The address ends in the name that they show.
export default defineApiHandler(async (event): Promise<string> => {
  const language = getRouterParam(event, 'language')
  const path = isLanguage(language) && settings.clubLists[language]
  if (!path) throw new Unavailable(404, 'This server has no list of its own in that language.')
  const text = await readClubList(path)
  setResponseHeader(event, 'content-type', 'text/plain; charset=utf-8')
  setResponseHeader(event, 'cache-control', 'max-age=3600')
  return text
})
