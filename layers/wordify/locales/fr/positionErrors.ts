import type en from '../en/positionErrors'

export default {
  board: 'Le plateau : {cause}',
  racks: 'Les chevalets : {cause}',
  scores: 'Les scores : {cause}',
  scorelessTurns: 'Les tours sans points : {cause}',
  options: 'Les options : {cause}',
  notAPosition:
    'Ce n’est pas une position. Un CGP tient sur une ligne : le plateau, les chevalets, les scores et les tours sans points.',
  tooLong: 'Une position compte au plus {most} caractères.',
  missing: 'ce champ manque.',
  rowCount: 'il faut {size} rangées, et non {count}.',
  rowLength: 'la rangée {row} doit avoir {size} cases, et non {count}.',
  notATile: '{text} n’est pas une lettre.',
  notInSet: 'le jeu de lettres n’a pas de {letter}.',
  tooManyOfTile: 'cela fait {count} fois {letter}, et le jeu de lettres en a {most}.',
  rackCount: 'il en faut de 2 à {most}, séparés par /, et non {count}.',
  longRack: '{text} fait plus de {most} lettres.',
  scoreCount: 'il en faut {racks}, un par chevalet, et non {count}.',
  notAScore: '{text} n’est pas un score.',
  notACount: '{text} n’est pas un nombre de tours.',
  unknownSet: '{text} n’est pas un jeu de lettres que nous avons.',
} satisfies typeof en
