import { defineApiHandler } from '../../host/http'

export default defineApiHandler(async () => ({ status: 'ok' }))
