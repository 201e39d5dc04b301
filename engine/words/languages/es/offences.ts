import { list, withEndings, type Offences } from '../../offences'

const AFTER_INFINITIVE = list('E AS A EMOS EIS AN IA IAS IAMOS IAIS IAN SE')
const AR_ENDINGS = list(`
  O AS A AMOS AIS AN E ES EMOS EIS EN AD ADO ADA ADOS ADAS ANDO ABA ABAS ABAMOS ABAIS ABAN ASTE ASTEIS ARON
  ARA ARAS ARAMOS ARAIS ARAN ASE ASES ASEMOS ASEIS ASEN ARE ARES AREMOS AREIS AREN`)
const ER_IR_ENDINGS = list(`
  O ES E EMOS IMOS EIS IS EN A AS AMOS AIS AN ED ID IDO IDA IDOS IDAS IENDO IA IAS IAMOS IAIS IAN I ISTE IO ISTEIS IERON
  IERA IERAS IERAMOS IERAIS IERAN IESE IESES IESEMOS IESEIS IESEN IERE IERES IEREMOS IEREIS IEREN`)

/** A stem's last letter is respelled to keep its sound: CAGAR gives CAGUE, and COGER gives COJO. */
function conjugated(verb: string): string[] {
  const stem = verb.slice(0, -2)
  const respelled = verb.endsWith('AR')
    ? AR_ENDINGS.map(
        (end) => (end[0] === 'E' ? stem.replace(/G$/, 'GU').replace(/C$/, 'QU').replace(/Z$/, 'C') : stem) + end,
      )
    : ER_IR_ENDINGS.map((end) => (/^[AO]/.test(end) ? stem.replace(/G$/, 'J') : stem) + end)
  return [...respelled, ...withEndings(verb, AFTER_INFINITIVE)]
}

function formsOf(word: string): string[] {
  if (/[AEI]R$/.test(word) && !word.endsWith('DOR')) return conjugated(word)
  if (word.endsWith('O')) return withEndings(word.slice(0, -1), list('OS A AS'))
  return withEndings(word, /[AEIU]$/.test(word) ? ['S'] : list('ES A AS'))
}

export const OFFENCES: Offences = {
  roots: list(`
    MIERD ^GILIP ^MARIC[OA] ^AMARICON ^MARIQUIT ^MARIMACH ^(EN)?CABRON ^(A|DES)?COJON ^COJUD ^(A)?PENDEJ ^(EM)?PUT(E[ACR]|AÑ|ON|ISM|ESC|AD)
    ^HIJ(O|UE|A)(DE)?PUT ^HIDEPUT ^CHING[AOU] MASTURB ^PORNO ^SODOM ^PEDERAST ^PEDOFIL ^CAG(A[DLRT]|ON|UET) ^JOD[EI] ^BUJARR
    ^(A)?HUEVON ^GUEVON ^PELOTUD ^BOLUD ^MALPARID ^LAMECUL ^SOPLAPOLL ^MONGOLIC ^SUBNORMAL ^NAZI ^PROSTITU`),
  words: list(`
    bastardo bollera caca cachapera cagar capullo carajo chichi chingar chocho cholo chumino chupada cipote coger
    concha conchudo coñazo coño coprofagia cretino cuca culear culero culiar culo encoñar encular estúpido follador
    follar franchute furcia gabacho gachupín gitanada gitanear gringo guiri hostia hostiar idiota imbécil joder joto
    judiada lefa maldito mamada mamón maraco marica mariposón meada mear mongolo moraco mulato negrata orto paja
    pajear pajero pajillero panchito pedo pene pervertido pezón picha pija pinga polaco polla puñeta puñetero puta
    putear puto ramera retrasado sarasa sidoso sudaca teta tetona tetuda tortillera travelo vagina verga violar
    zorra zorrear zorrón`),
  formsOf,
  innocent: list('viola violas'),
}
