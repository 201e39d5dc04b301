import type en from '../en/rules'

export default {
  rules: 'Règles',
  standardBoardRule: 'Le plateau standard, avec une prime de {count} pour sept lettres posées.',
  ownBoardRule: 'Un plateau particulier, avec une prime de {count} pour sept lettres posées.',
  exchangeRule: {
    one: 'Pour échanger, il faut au moins {count} lettre dans le sac.',
    other: 'Pour échanger, il faut au moins {count} lettres dans le sac.',
  },
  passesRule: 'La partie se termine quand tout le monde a passé deux fois de suite.',
  scorelessRule: 'La partie se termine après trois tours de table sans point, soit six coups à deux joueurs.',
  transferRule: 'Qui pose sa dernière lettre gagne les points des lettres des autres, qui les perdent.',
  doubleRule: 'Qui pose sa dernière lettre gagne le double des points des lettres des autres, qui ne perdent rien.',
} satisfies typeof en
