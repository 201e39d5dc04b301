import { lexiconFromList } from '../../../engine/words/clubList'
import { lexiconFromBytes, type Lexicon } from '../../../engine/words/lexicon'
import { refuseIfTooLarge } from '../../../engine/words/listFaults'
import type { WordFiles } from './api'

// Only workers have it. Unlike `Blob.text`, it follows a byte-order mark and the server's charset.
declare const FileReaderSync: new () => { readAsText(file: Blob): string }

export async function lexiconOf({ tileSet, ours, club }: WordFiles): Promise<Lexicon> {
  const lexicon = ours && { ...lexiconFromBytes(new Uint8Array(await ours.file.arrayBuffer()), ours.language), tileSet }
  if (!club) return lexicon!
  refuseIfTooLarge(club.text.size, club.name)
  return lexiconFromList(new FileReaderSync().readAsText(club.text), club.name, lexicon ?? tileSet)
}
