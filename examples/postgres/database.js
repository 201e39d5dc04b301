import { EventEmitter } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import pg from 'pg'

if (!process.env.DATABASE_URL) throw new Error('Set DATABASE_URL, as in postgres://user:password@localhost/games')

const settings = {
  connectionString: process.env.DATABASE_URL,
  connectionTimeoutMillis: 10_000,
  // These find a connection that has gone silent, and free the lock of a process that has.
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  idle_in_transaction_session_timeout: 10_000,
}
const report = (error) => console.error(`PostgreSQL: ${error.message}`)
// A dropped connection, idle or in use, would end the process if nothing heard its error.
const pool = new pg.Pool(settings).on('error', report).on('connect', (client) => client.on('error', report))

/** Emits a game's id when any process may have changed that game. */
export const moves = new EventEmitter().setMaxListeners(0)

export async function addGame({ id, secrets, game }) {
  await pool.query('INSERT INTO games (id, secrets, game) VALUES ($1, $2, $3)', [id, secrets, game])
}

export async function findGame(id) {
  const { rows } = await pool.query('SELECT id, secrets, game FROM games WHERE id = $1', [id])
  return rows[0]
}

export async function changeGame(id, change) {
  const client = await pool.connect()
  try {
    await client.query('BEGIN')
    const { rows } = await client.query('SELECT game FROM games WHERE id = $1 FOR UPDATE', [id])
    const game = change(rows[0].game)
    await client.query('UPDATE games SET game = $2 WHERE id = $1', [id, game])
    await client.query("SELECT pg_notify('moves', $1)", [id])
    await client.query('COMMIT')
    return game
  } catch (error) {
    await client.query('ROLLBACK')
    throw error
  } finally {
    client.release()
  }
}

async function listen() {
  const client = new pg.Client(settings).on('error', report)
  client.on('notification', ({ payload }) => moves.emit(payload))
  client.once('end', () => setTimeout(1000).then(listen))
  try {
    await client.connect()
    await client.query('LISTEN moves')
    // Nothing keeps the notifications that were sent while this process was not listening.
    for (const id of moves.eventNames()) moves.emit(id)
  } catch (error) {
    report(error)
    await client.end()
  }
}

// Without the lock, two processes that start together would both try to create the table.
await pool.query(`SELECT pg_advisory_xact_lock(hashtext('games'));
  CREATE TABLE IF NOT EXISTS games (id text PRIMARY KEY, secrets text[] NOT NULL, game jsonb NOT NULL)`)
await listen()
