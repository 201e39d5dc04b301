import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'

const PACKAGE = ['core', 'engine', 'layers/wordify', 'lib', 'scripts']
const DEMO = ['components', 'composables', 'modules', 'pages', 'plugins', 'stores', 'texts', 'utils']
const DEMO_SERVER = ['server', 'service-worker', 'shared']

const files = [...PACKAGE, ...DEMO, ...DEMO_SERVER].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.(ts|vue)$/.test(name) && !name.includes('node_modules'))
    .map((name) => join(folder, name)),
)

/** Declarations only: an entry that exports another file's type again adds no second type. */
const EXPORTED_TYPE = /^export (?:(?:abstract|const|declare|default) )*(?:type|interface|class|enum) (\w+)/gm

it('gives each exported type a name of its own', () => {
  const filesByName = new Map()
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(EXPORTED_TYPE)) {
      filesByName.set(name, [...(filesByName.get(name) ?? []), file])
    }
  }
  expect(filesByName.get('RoomState')).toEqual([join('engine', 'room', 'roomState.ts')])
  expect(Object.fromEntries([...filesByName].filter(([, declaring]) => declaring.length > 1))).toEqual({})
})
