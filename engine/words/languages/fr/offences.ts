import { list, withEndings, type Offences } from '../../offences'

const ER_ENDINGS = list(`
  E ES ONS EZ ENT EE EES ANT ANTE ANTS ANTES AIS AIT IONS IEZ AIENT AI AS A AMES ATES ERENT ASSE ASSES AT ASSIONS ASSIEZ ASSENT
  ERAI ERAS ERA ERONS EREZ ERONT ERAIS ERAIT ERIONS ERIEZ ERAIENT EUR EURS EUSE EUSES`)

function formsOf(word: string): string[] {
  const stem = word.slice(0, -2)
  const plain = withEndings(word, ['S', 'E', 'ES'])
  // A G stays soft before A and O: DECHARGEAIT.
  if (word.endsWith('ER'))
    return [...plain, ...ER_ENDINGS.map((end) => stem + (/G[AO]/.test(stem.at(-1)! + end[0]) ? 'E' : '') + end)]
  if (/EU[RX]$/.test(word)) return [...plain, ...withEndings(word.slice(0, -1), ['SE', 'SES'])]
  return word.endsWith('ON') ? withEndings(word, ['S', 'NE', 'NES']) : plain
}

export const OFFENCES: Offences = {
  roots: list(`
    MERD(?!IENN) ENCUL ^COUILL ^(DE)?CONN(ARD|ASSE|ERIE) ^SALOP(?!ETTE) ^PUT(AIN|ASS) ^BRANL(ETT|EU) ^CHI(ASSE|OTTE|ERIE|EU[RS]|ANT)
    ^NEGR(E|ILL|O) ^BOUGNOU ^YOUPIN ^YOUTRE MASTURB ^PORNO ^SODOM ^PEDERAST ^PEDOPHIL ^PARTOU[SZ] ^FOUT(AISE|OIR|R) ^NAZI
    ^PISS(?!ENLIT|ALAD) ^POUF+IASS ^MONGOLIEN ^BORDEL(S?$|I)`),
  words: list(`
    abruti anus baiser bamboula bâtard bicot bite bitte boche bordel bougre branler burne caca cafre catin chagatte
    chatte chier chinetoque chleuh clitoris con conard conasse conchier crétin crouillat crouille cul débile
    déconner enfoiré étron fiotte fous fout foutaient foutais foutait foutant foute foutent foutez foutiez foutions
    foutons foutu fritz garce gaupe gogol gouine grognasse imbécile lope lopette macaque métèque moricaud mulâtre
    mulâtresse niakoué nichon niquer pédé pénis pétasse pine polack pute raton ratonnade rital romanichel romano
    roubignole roulure salaud schleu tantouse tantouze tapette tarlouze travelo tringler trouduc turlute vagin
    violer zizi zob`),
  formsOf,
  innocent: list('violent violente violentes violents violons'),
}
