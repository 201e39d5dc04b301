import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Packs the checkout, as last built, into a scratch folder, which also holds the apps and goes when the tests end. */
export default function pack() {
  const scratch = mkdtempSync(join(tmpdir(), 'wordify-package-'))
  // npm 10 runs `prepare` in spite of --ignore-scripts. With `true` for a shell, nothing is built a second time.
  const flags = ['--silent', '--script-shell=true', '--pack-destination', scratch]
  const output = execFileSync('npm', ['pack', ...flags], { encoding: 'utf8' })
  process.env.SCRATCH = scratch
  process.env.TARBALL = join(scratch, output.trim().split('\n').at(-1))
  return () => rmSync(scratch, { recursive: true, force: true })
}
