import { createWordify } from 'wordify-ui/bundle'
import { openLocalTable } from 'wordify-ui/local'
import 'wordify-ui/style.css'

createWordify('#game', await openLocalTable({ language: 'en', seats: ['human', 'bot'], level: 'club' }))
