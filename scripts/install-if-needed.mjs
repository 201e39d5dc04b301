// Lets `npm start` and `npm test` work in a fresh clone. Each builds what it needs, so `prepare` is left out.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

if (!existsSync('node_modules/.package-lock.json'))
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' })
