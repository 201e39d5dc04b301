import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { OUTPUT_DIR } from '../fixtures/builtServer'

const COMMIT = '7ae57da'

/** The built demo of the first release, to measure against. Building it takes minutes, so it is kept between runs. */
function firstReleaseOutput() {
  const output = join(tmpdir(), `wordify-demo-${COMMIT}`)
  if (existsSync(output)) return output

  console.log(`Building the demo of commit ${COMMIT} into ${output}`)
  const source = `${output}-source`
  rmSync(source, { recursive: true, force: true })
  mkdirSync(source)
  execSync(`git archive ${COMMIT} | tar -x -C "${source}"`)
  execSync('npm ci --ignore-scripts --prefer-offline --no-audit && npm run build:demo', { cwd: source, stdio: 'pipe' })
  renameSync(join(source, '.output'), output)
  rmSync(source, { recursive: true })
  return output
}

export function bothReleases() {
  return [
    { name: 'first release', outputDir: firstReleaseOutput() },
    { name: 'now', outputDir: OUTPUT_DIR },
  ]
}
