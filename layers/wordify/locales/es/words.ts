import type en from '../en/words'

export default {
  wordFinder: 'Buscador de palabras',
  finderLetters: 'Letras',
  finderLettersHelp: '? es un comodín',
  finderPattern: 'Patrón',
  finderPatternHelp: '? es una ficha; *, las que sean; [JQX], una de estas',
  finderIntro: 'Escribe letras para ver qué forman, un patrón como QU*Z, o ambas cosas.',
  finderSearching: 'Buscando…',
  finderNone: 'Ninguna palabra.',
  finderCount: { one: '{total} palabra.', other: '{total} palabras.' },
  finderCutOff: 'Las primeras {shown} de {total} palabras.',
  finderChoose: 'Elige una palabra para ver sus ganchos.',
  finderUnknownLetter: '{field}: no hay ninguna ficha «{letter}».',
  finderTooLong: '{field}: el límite es de {limit} fichas.',
  finderFailed: 'No se han podido cargar las palabras.',
  showMore: 'Mostrar más',
  finderRetry: 'Reintentar',
  hooksBefore: 'Delante:',
  hooksAfter: 'Detrás:',
  noHooks: 'nada',
} satisfies typeof en
