import { stateOf } from '../../../state'

export default defineEventHandler((event) => stateOf(getRouterParam(event, 'id')))
