import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const files = ['core', 'layers/wordify', 'engine', 'lib', 'server', 'shared'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|vue)$/.test(name))
    .map((name) => join(folder, name)),
)

/** Types count too: a circle of them is as hard to read. */
function importsOf(file) {
  return [...readFileSync(file, 'utf8').matchAll(/(?:from|import) '(\.[^']*)'/g)].flatMap(([, path]) =>
    ['', '.ts', '/index.ts'].map((ending) => join(dirname(file), path + ending)).filter((name) => files.includes(name)),
  )
}

it('has no circle of imports', () => {
  const [circles, done] = [[], new Set()]
  function visit(file, path) {
    if (path.includes(file)) return circles.push([...path.slice(path.indexOf(file)), file].join(' > '))
    if (done.has(file)) return
    for (const next of importsOf(file)) visit(next, [...path, file])
    done.add(file)
  }
  for (const file of files) visit(file, [])
  expect(files.flatMap(importsOf).length).toBeGreaterThan(files.length)
  expect(circles).toEqual([])
})
