import { LANGUAGE_INFO } from '../../core/languages/languages'
import { refuseIfTooLarge } from '../../engine/words/listFaults'
import { WORD_FILES } from '../../engine/words/languages'
import { missingList } from '../../engine/words/tilesAndWords'
import type { Vocabulary } from './options'
import type { WordFiles } from './worker/api'

/** A host's bundler finds and copies the worker only if its address is written out whole. */
export function workerAddress(): URL {
  return new URL(/* @vite-ignore */ './local.worker.js', import.meta.url)
}

/** A club's list that was given no name is named after its file. */
export function listNameOf({ language, words, wordList }: Vocabulary): string {
  if (!words) return language ? LANGUAGE_INFO[language].wordListName : ''
  if (wordList) return wordList
  if (words instanceof File) return words.name.replace(/\.\w+$/, '') || 'Club'
  const file = /^(blob|data):/i.test(words) ? '' : /([^/]*?)(\.\w+)?\/?$/.exec(words.split(/[?#]/)[0]!)![1]!
  // Unlike `decodeURIComponent`, this lets a stray % stand.
  return new URLSearchParams(`name=${file.replace(/[+&]/g, encodeURIComponent)}`).get('name') || 'Club'
}

async function fetchFile(address: string | URL, cache: RequestCache): Promise<Blob> {
  const response = await fetch(address, { cache }).catch((cause) => {
    throw new Error(`${address} could not be reached.`, { cause })
  })
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`)
  refuseIfTooLarge(Number(response.headers.get('content-length')), String(address))
  return response.blob()
}

/** Our own list comes with a club's too: it tells the computer which words are common, and which it must not play. */
async function download(vocabulary: Vocabulary, cache: RequestCache): Promise<WordFiles> {
  const { language, tileSet, words } = vocabulary
  if (!language && !words) throw missingList('options.words')
  const [ours, club] = await Promise.all([
    language && fetchFile(WORD_FILES[language](), cache),
    typeof words === 'string' ? fetchFile(words, cache) : words,
  ])
  return {
    tileSet,
    ours: language && ours && { language, file: ours },
    club: club && { name: listNameOf(vocabulary), text: club },
  }
}

/** One download, for every worker that needs the words. */
export interface WordSource {
  /** A call after a failure tries again. */
  files(): Promise<WordFiles>
  /** For files that came and could not be read. */
  forget(): void
}

export function createWordSource(vocabulary: () => Vocabulary): WordSource {
  let files: Promise<WordFiles> | undefined
  let cache: RequestCache = 'default'

  function forget(): void {
    files = undefined
    // The browser may have cached the answer that failed.
    cache = 'reload'
  }

  return {
    files: () =>
      (files ??= download(vocabulary(), cache).catch((error) => {
        forget()
        throw error
      })),
    forget,
  }
}
