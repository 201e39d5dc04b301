import { getPriority, setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import { chooseMove } from '../../engine/computer/strategy'
import { lexiconOfGraph, type Lexicon } from '../../engine/words/lexicon'
import type { ComputerReply, ComputerRequest } from './messages'

// Where cores are short, people's replies come first. Only Linux keeps a priority for each thread.
if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5))

const lexicons = new Map<number, Lexicon>()

parentPort!.on('message', ({ id, situation, level, wordsId, words }: ComputerRequest) => {
  if (words) lexicons.set(wordsId, lexiconOfGraph(words.graph, words.tileSet, words.name))
  parentPort!.postMessage({
    id,
    choice: chooseMove(situation, level, lexicons.get(wordsId)!, Math.random),
  } satisfies ComputerReply)
})
