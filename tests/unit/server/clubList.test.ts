import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, it } from 'vitest'
import { MAX_LIST_BYTES } from '../../../engine/words/listFaults'
import { loadClubList } from '../../../server/words/clubList'
import { lexiconOf } from '../../fixtures/practice'

const folder = mkdtempSync(join(tmpdir(), 'wordify-list-'))
const path = join(folder, 'Club 2026.txt')
const load = () => loadClubList(path, lexiconOf('es'))
afterAll(() => rmSync(folder, { recursive: true }))

it.each([
  ['UTF-8', Buffer.from('año\nniño\ncasa\n')],
  ['UTF-8 with a byte-order mark', Buffer.from('\uFEFFaño\r\nniño\r\ncasa')],
  ['UTF-16', Buffer.from('\uFEFFaño\r\nniño\r\ncasa', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFaño\r\nniño\r\ncasa', 'utf16le').swap16()],
])('reads a file in %s', async (_, bytes) => {
  writeFileSync(path, bytes)
  const { name, has } = await load()
  expect(name).toBe('Club 2026')
  expect(['AÑO', 'NIÑO', 'CASA', 'PERRO'].map(has)).toEqual([true, true, true, false])
})

it('refuses a file in an older encoding, whose accents it could only guess', async () => {
  writeFileSync(path, Buffer.from('año\nniño\ncasa\n', 'latin1'))
  await expect(load()).rejects.toThrow('Save it as UTF-8')
})

it('refuses a file that is too large', async () => {
  writeFileSync(path, 'casa\n')
  truncateSync(path, MAX_LIST_BYTES + 1)
  await expect(load()).rejects.toThrow('Club 2026.txt is too large')
})
