import { ESLint } from 'eslint'
import { expect, it } from 'vitest'

const eslint = new ESLint()

async function isRefused(filePath, source) {
  const [{ messages }] = await eslint.lintText(`export * from '${source}'\n`, { filePath })
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports')
}

it.each([
  ['core/game/a.ts', '../../layers/wordify/stores/game'],
  ['core/game/a.ts', '../../engine/choices'],
  ['core/game/a.ts', 'vue'],
  ['engine/rules/a.ts', '../../layers/wordify/transport/transport'],
  ['engine/rules/a.ts', 'node:fs'],
  ['layers/wordify/table/a.ts', '../../../engine/choices'],
  ['layers/wordify/stores/a.ts', '../features/board/scene'],
  ['server/host/a.ts', '../../layers/wordify/stores/game'],
  ['lib/local/a.ts', '../../server/host/games'],
  ['composables/a.ts', '../core/game/board'],
])('keeps %s from importing %s', async (file, source) => {
  expect(await isRefused(file, source)).toBe(true)
})

it.each(['engine/rules/a.ts', 'server/host/a.ts', 'lib/local/a.ts'])('lets %s import core/', async (file) => {
  expect(await isRefused(file, '../../core/game/board')).toBe(false)
})
