import { defineNitroPlugin } from 'nitropack/runtime'
import { sizeOf } from '../../engine/words/lexicon'
import { LANGUAGES } from '../../shared/games'
import { describeError } from '../host/logger'
import { lexiconFor, logger, settings } from '../host/services'

// A club's list is built at the start, when nobody waits on the thread, and a bad one stops the server like any setting.
export default defineNitroPlugin(() => {
  for (const language of LANGUAGES.filter((one) => settings.clubLists[one])) {
    lexiconFor(language).then(
      (lexicon) => {
        const { words, linesLeftOut, firstLeftOut } = sizeOf(lexicon)
        const named = firstLeftOut ? `, starting with ${JSON.stringify(firstLeftOut)}` : ''
        logger('info', `Read the word list ${lexicon.name}. Words: ${words}. Lines left out: ${linesLeftOut}${named}`, {
          language,
        })
      },
      (error: unknown) => {
        logger('error', `WORDIFY_WORDS_${language.toUpperCase()} is not a usable list`, { error: describeError(error) })
        process.exit(1)
      },
    )
  }
})
