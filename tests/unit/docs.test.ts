import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const read = (path) => readFileSync(path, 'utf8')
const readAll = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => read(join(entry.parentPath, entry.name)))
const allOf = (pattern, texts) => [...texts.join('\n').matchAll(pattern)].map((match) => match[1])
const unindented = (code) => code.replace(/^ +/gm, '')
const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name))

const CODE_BLOCK = /^```(?:ts|js|jsx|vue|html|css)\n(.*?)^```/ms

it.each(['README.md', ...pagesIn('docs/hosts').filter((page) => CODE_BLOCK.test(read(page)))])(
  'takes the code in %s from the examples, which the browser and package tests run',
  (page) => {
    const examples = readAll('examples').map(unindented)
    const blocks = allOf(new RegExp(CODE_BLOCK, 'gms'), [read(page)]).map(unindented)
    expect(blocks.length).toBeGreaterThan(0)
    expect(blocks.filter((block) => !examples.some((example) => example.includes(block)))).toEqual([])
  },
)

it.each([
  [
    'hook',
    /(?<!:)data-part(?:="|': ')([\w-]+)["'][^?]/g,
    ['table', 'features', 'ui'].flatMap((folder) => readAll(`layers/wordify/${folder}`)),
    'docs/hosts/reference.md',
  ],
  ['custom property', /--wordify-([\w-]+):/g, [read('layers/wordify/assets/theme.css')], 'docs/hosts/reference.md'],
])('documents every %s', (_, pattern, sources, page) => {
  const names = allOf(pattern, sources)
  expect(names.length).toBeGreaterThan(30)
  expect(names.filter((name) => !read(page).includes(`\`${name}\``))).toEqual([])
})

it('links only to files and headings that exist', () => {
  const anchorsOf = (page) =>
    allOf(/^#+ (.*)$/gm, [read(page)]).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    )
  function isBroken(page, link) {
    const [path, anchor] = link.split('#')
    const target = path ? join(dirname(page), path) : page
    return !existsSync(target) || (!!anchor && !anchorsOf(target).includes(anchor))
  }
  const links = ['README.md', 'CHANGELOG.md', ...pagesIn('docs')].flatMap((page) =>
    allOf(/\]\((?!https?:)([^)\s]+)\)/g, [read(page)]).map((link) => [page, link]),
  )
  expect(links.length).toBeGreaterThan(50)
  expect(links.filter(([page, link]) => isBroken(page, link))).toEqual([])
})
