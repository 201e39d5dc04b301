import type { RefusalCode } from '../rules/refusal'
import type { Offences } from './offences'

/** Words as their sources write them. */
export interface Source {
  words: string[]
  /** What most people know. Whatever is not among `words` is ignored, here and in `offensive`. */
  everyday: string[]
  offensive: string[]
}

/** How the build reads installed packages. The engine itself reads no files. */
export interface SourceReader {
  /** A JSON array. */
  packageWords(path: string): string[]
  /** The everyday words of one of zxcvbn-ts's language packages. */
  commonest(packageName: string): string[]
  /** What an entry of the package cuss rates as likely to be a profanity. */
  profanities(entry: string): string[]
}

/** By the letter after a slash in `added.txt`, as in `zapper/v`: all the forms of a regular word. */
export type Inflections = Record<string, (word: string) => string[]>

/** All that differs between languages' words. */
export interface LanguageWords {
  /** The build adds the folder's `added.txt` to these words, and takes out its `removed.txt`. */
  source(read: SourceReader): Source
  /** The packages that the list is made from, by the files that hold their notices. */
  notices: string[]
  inflections?: Inflections
  offences: Offences
  /** A line for each word of two tiles: the word, a letter for its part of speech, and its model-written gloss. */
  glosses: string
  /** What those letters stand for. */
  partsOfSpeech: Record<string, string>
  /** Why a move is refused, for a player. `{}` stands for the details. */
  refusals: Record<RefusalCode, string>
}
