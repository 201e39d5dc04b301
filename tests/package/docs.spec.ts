import { expect, test } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const CODE = /^```.*?^```|`[^`\n]*`/gms
const LINK = /(?<=\]\(|^\[[^\]]+\]: |\b(?:src|href)=")[^\s)"]+/gm

test('every link in the packed pages is a whole address, or leads to something in the tarball', () => {
  const folder = mkdtempSync(join(process.env.SCRATCH, 'unpacked-'))
  execFileSync('tar', ['-xzf', process.env.TARBALL, '-C', folder])
  const root = pathToFileURL(join(folder, 'package/'))
  const pages = readdirSync(root, { recursive: true }).filter((path) => path.endsWith('.md'))
  const links = pages.flatMap((page) => {
    const address = new URL(page, root)
    const written = readFileSync(address, 'utf8').replace(CODE, '').match(LINK) ?? []
    return written.filter((link) => !URL.canParse(link)).map((link) => ({ page, link, target: new URL(link, address) }))
  })

  expect(links.map(({ page }) => page)).toContain('README.md')
  const dead = links.filter(({ target }) => !target.href.startsWith(root.href) || !existsSync(target))
  expect(dead.map(({ page, link }) => `${page}: ${link}`)).toEqual([])
})
