/** Runs a task once those given before it have ended, well or badly. */
export type Queue = <Result>(task: () => Result | Promise<Result>) => Promise<Result>

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const result = last.then(task)
    last = result.catch(() => undefined)
    return result
  }
}
