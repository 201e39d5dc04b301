import { GcgError, type GcgFacts, type Refuse } from '../../../../../core/records/gcgError'

type SheetErrorCode =
  | 'missesStar'
  | 'notConnected'
  | 'notInLine'
  | 'tooManyOfTile'
  | 'tooManyBlanks'
  | 'wrongRackSize'
  | 'emptyBag'
  | 'bagTooSmall'
  | 'exchangeTooLarge'
  | 'nothingToChallenge'
  | 'badScore'
  | 'badBonus'
  | 'badPenalty'
  | 'alreadyOut'
  | 'endedEarly'
  | 'notInGame'

/** Why an entry breaks the rules. What is wrong with its notation is a `GcgError`. */
export class SheetError extends Error {
  readonly code: SheetErrorCode
  readonly facts: GcgFacts

  constructor(code: SheetErrorCode, facts: GcgFacts = {}) {
    super(code)
    this.code = code
    this.facts = facts
  }
}

export type Fault = SheetError | GcgError

export const refuse: Refuse = (code, facts) => {
  throw new GcgError({ code, facts })
}

export function isFault(value: unknown): value is Fault {
  return value instanceof SheetError || value instanceof GcgError
}

export function orFault<Value>(read: () => Value): Value | Fault {
  try {
    return read()
  } catch (error) {
    if (isFault(error)) return error
    throw error
  }
}
