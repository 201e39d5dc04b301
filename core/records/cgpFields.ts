import { BOARD_SIZE } from '../game/board'
import { plainLine } from '../game/plainLine'
import { CgpError } from './cgpError'

/** A full board with four racks is under 500 characters. The rest is room for other programs' options. */
const MAX_CGP_LENGTH = 10_000

/** A position's text, cut up but not yet checked. */
export interface CgpFields {
  rows: string[]
  racks: string[]
  scores: string[]
  scorelessTurns: string
  /** By name in lower case. */
  options: Map<string, string>
}

// A space may stand beside any slash, so the board ends with its last row, and the racks where a number starts.
const BOARD = new RegExp(`^(?:[^ /]* ?/ ?){0,${BOARD_SIZE - 1}}\\S*`)
const AFTER_BOARD = /^(.*?)(?: ([-+]?\d[^ /]*(?: ?\/ ?[^ /]*)*) ?([^ ;]*)(.*))?$/

const ANOTHER_BOARD = new RegExp(`(?:/ ?[^ /;]+ ?){${BOARD_SIZE - 1}}`)

const partsOf = (field: string): string[] => (field.trim() ? field.replaceAll(' ', '').split('/') : [])

function optionsOf(text: string): Map<string, string> {
  const options = text
    .split(';')
    .map((part) => part.trim())
    // MAGPIE writes flags, as in `-lex FRA20 -bb 35`.
    .flatMap((part) => (part[0] === '-' ? part.slice(1).split(/ -(?=[a-z])/i) : part))
    .filter(Boolean)
    .map((option) => option.split(' '))
  return new Map(options.map(([name, ...value]) => [name!.toLowerCase(), value.join(' ')]))
}

export function fieldsOf(text: string): CgpFields {
  if (typeof text !== 'string') throw new CgpError(null, 'notAPosition')
  if (text.length > MAX_CGP_LENGTH) throw new CgpError(null, 'tooLong', { most: MAX_CGP_LENGTH })
  // Macondo prints a position after the command that loads it.
  const line = plainLine(text).replace(/^(?:load )?cgp:? /i, '')
  const [board] = BOARD.exec(line)!
  if (!board.includes('/')) throw new CgpError(null, 'notAPosition')
  if (ANOTHER_BOARD.test(line.slice(board.length))) throw new CgpError(null, 'twoPositions')
  const [, racks = '', scores = '', scorelessTurns = '', options = ''] = AFTER_BOARD.exec(line.slice(board.length))!
  return {
    rows: partsOf(board),
    racks: partsOf(racks),
    scores: partsOf(scores),
    scorelessTurns,
    options: optionsOf(options),
  }
}
