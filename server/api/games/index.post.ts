import { getRequestIP, getRequestURL, setResponseHeader } from 'h3'
import * as v from 'valibot'
import { linksTo, NewGameSchema, type CreatedGame, type NewGame } from '../../../shared/games'
import { Unavailable } from '../../host/games'
import { defineApiHandler, readSmallBody } from '../../host/http'
import { creationLimit, games, metrics, settings } from '../../host/services'

const BodySchema = v.pipe(v.string(), v.parseJson(undefined, 'must be JSON'), NewGameSchema)

function parseBody(body: string): NewGame {
  const result = v.safeParse(BodySchema, body)
  if (result.success) return result.output
  const problems = result.issues.map((issue) => `${v.getDotPath(issue) ?? 'The body'} ${issue.message}`)
  throw new Unavailable(400, `${problems.slice(0, 5).join('; ')}.`)
}

export default defineApiHandler(async (event): Promise<CreatedGame> => {
  const request = parseBody(await readSmallBody(event))
  const secondsToWait = creationLimit(getRequestIP(event) ?? '')
  if (secondsToWait > 0) {
    setResponseHeader(event, 'retry-after', secondsToWait)
    const limit = settings.limits.gamesPerMinute
    throw new Unavailable(429, `Too many new games: the limit is ${limit} a minute. Try again in ${secondsToWait} s.`)
  }

  const { id, tokens } = await games.create(request)
  metrics.gamesCreated.inc()
  const { origin } = getRequestURL(event, { xForwardedHost: true })
  return {
    id,
    seats: tokens.map((token) => (token ? linksTo(origin, id, token) : null)),
    watchUrl: linksTo(origin, id).url,
  }
})
