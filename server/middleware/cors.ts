import { defineEventHandler, handleCors } from 'h3'

// Any origin may call the API: it reads no cookie, and a seat's token travels in the request itself.
export default defineEventHandler((event) => {
  if (!event.path.startsWith('/api/')) return
  handleCors(event, {
    origin: '*',
    methods: ['GET', 'POST', 'DELETE'],
    exposeHeaders: ['retry-after'],
    maxAge: '86400',
  })
})
