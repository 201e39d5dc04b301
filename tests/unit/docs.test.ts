import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'

const read = (path) => readFileSync(path, 'utf8')
const readAll = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => read(join(entry.parentPath, entry.name)))
const allOf = (pattern, texts) => [...texts.join('\n').matchAll(pattern)].map((match) => match[1])
const unindented = (code) => code.replace(/^ +/gm, '')

it.each(['README.md', 'docs/embedding.md', 'docs/own-server.md', 'docs/theming.md', 'docs/protocol.md'])(
  'takes the code in %s from the examples, which the browser and package tests run',
  (page) => {
    const examples = readAll('examples').map(unindented)
    const blocks = allOf(/^```(?:ts|js|jsx|vue|html|css)\n(.*?)^```/gms, [read(page)]).map(unindented)
    expect(blocks.length).toBeGreaterThan(0)
    expect(blocks.filter((block) => !examples.some((example) => example.includes(block)))).toEqual([])
  },
)

it.each([
  [
    'hook',
    /(?<!:)data-part(?:="|': ')([\w-]+)["'][^?]/g,
    ['table', 'features', 'ui'].flatMap((folder) => readAll(`layers/wordify/${folder}`)),
    'docs/api.md',
  ],
  ['custom property', /--wordify-([\w-]+):/g, [read('layers/wordify/assets/theme.css')], 'docs/theming.md'],
])('documents every %s', (_, pattern, sources, page) => {
  const names = allOf(pattern, sources)
  expect(names.length).toBeGreaterThan(30)
  expect(names.filter((name) => !read(page).includes(`\`${name}\``))).toEqual([])
})
