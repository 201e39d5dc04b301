import { readFile, stat } from 'node:fs/promises'
import { parse } from 'node:path'
import { detect } from 'chardet'
import { lexiconFromList } from '../../engine/words/clubList'
import { refuseIfTooLarge } from '../../engine/words/listFaults'
import type { Lexicon } from '../../engine/words/lexicon'

/** The text of a club's list, for `lexiconFromList`. */
export async function readClubList(path: string): Promise<string> {
  refuseIfTooLarge((await stat(path)).size, path)
  const bytes = await readFile(path)
  // Only a byte-order mark is trusted: a wrong guess among the older encodings would silently change words.
  const encoding = detect(bytes.subarray(0, 2))?.match(/^UTF-16.E$/)?.[0]
  return new TextDecoder(encoding).decode(bytes)
}

/** A club's list from a file, in place of `ours`. It is named after the file unless it is given a name. */
export async function loadClubList(path: string, ours: Lexicon, name = parse(path).name): Promise<Lexicon> {
  return lexiconFromList(await readClubList(path), name, ours)
}
