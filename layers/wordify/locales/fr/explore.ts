import type en from '../en/explore'

export default {
  explore: 'Explorer',
  exploreLoading: 'Chargement du plateau d’étude…',
  exploreUnavailable: 'Le plateau d’étude n’a pas pu être chargé. Vérifiez votre connexion et rechargez la page.',
} satisfies typeof en
