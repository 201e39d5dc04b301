import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { freePort } from '../fixtures/builtServer'

const DEBIAN_VERSIONS = '/usr/lib/postgresql'
const isRoot = process.getuid() === 0

function installedPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : []
  const folders = [...process.env.PATH.split(':'), ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin'))]
  return folders.find((folder) => existsSync(join(folder, 'initdb')))
}

function installPrograms() {
  if (!isRoot || !existsSync('/etc/debian_version')) throw new Error('Install PostgreSQL, with initdb on the PATH')
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  execFileSync('apt-get', ['update', '-qq'], { env })
  execFileSync('apt-get', ['install', '-qqy', '--no-install-recommends', 'postgresql'], { env })
  return installedPrograms()
}

/** Starts a PostgreSQL of its own on loopback. `dispose` stops it and deletes its data. */
export async function startCluster() {
  const programs = installedPrograms() ?? installPrograms()
  const folder = mkdtempSync(join(tmpdir(), 'wordify-postgres-'))
  // PostgreSQL refuses to run as root.
  const [uid, gid] = isRoot ? ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody']))) : []
  if (isRoot) chownSync(folder, uid, gid)
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', 'data', ...args], { cwd: folder, uid, gid, env: { LC_ALL: 'C' } })

  const [password, port] = [randomUUID(), await freePort()]
  writeFileSync(join(folder, 'password'), password)
  run('initdb', '--username=wordify', '--pwfile=password', '--auth=scram-sha-256', '--encoding=UTF8', '--no-sync')
  const start = () => run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ''`)
  const stop = () => run('pg_ctl', 'stop', '-m', 'fast')
  start()
  return {
    url: `postgres://wordify:${password}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    dispose() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) stop()
      rmSync(folder, { recursive: true })
    },
  }
}
