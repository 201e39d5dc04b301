import { list, withEndings, type Offences } from '../../offences'

const AFTER_VOWEL = list('ED ING INGS ER ERS Y IE IES IER IEST ISH ISM ISMS')

function formsOf(word: string): string[] {
  const plurals = withEndings(word, /([SXZO]|[CS]H)$/.test(word) ? ['S', 'ES'] : ['S'])
  if (word.endsWith('MAN')) return [word.replace(/MAN$/, 'MEN')]
  if (/[^AEIOU]Y$/.test(word))
    return [...plurals, ...withEndings(word.slice(0, -1), list('IES IED IER IEST ILY INESS YING'))]
  if (word.length < 3) return plurals
  const doubled = /^[^AEIOU]*[AEIOU][^AEIOUWXY]$/.test(word) ? word + word.at(-1) : word
  return [...plurals, ...withEndings(doubled.replace(/E$/, ''), AFTER_VOWEL)]
}

export const OFFENCES: Offences = {
  roots: list(`
    FUCK (?<!MI)SHIT(?!AKE|TAH|TIM|ZU) CUNT (?<!S)NIGG[AE]R ^NIGGA WHOR(E|ISH|ING) BITCH ^WANK(?!LE) TWAT(?!TLE|ER|CH)
    ^PISS(?!A) ^SLUT(?!CH) FAGGOT ^NEGR(O(?!NI)|ESS|ITUDE) ^ARSE(HOLE|D$|S?$|Y$) (SMART|SHORT|TIGHT|FAT)ARSE ASSHOLE ASSWIPE
    (BAD|DUMB|HARD|JACK|KICK|LARD|SMART|TIGHT|WISE|CANDY|HALF|FAT)ASS(ES|ED|ERY|ERIES)?$ COCKSUCK DICK(HEAD|WAD) CLEVERDICK
    ^BOLLO(CK|X) ^BALLOCK ^BOLLIX ^BUGGER ^GODDAM GANG(BANG|SHAG) (BLOW|HAND|RIM)JOB MASTURBAT ^FELLAT CUNNILING AN[AI]LING
    ^SODOM PORN ^PA?EDOPHIL ^PA?EDERAST ^DILDO ^CLIT(S?$|OR) ^POOF ^POOV ^GOLL[IY]WOG ^P[IA]C[CK]ANIN ^JIGABOO ^MONGOLOID
    ^MULATT ^NAZI(?!R) FEMINAZI ^SPAZZ ^JI[SZ]+(O?M|E[SD]|ING)?S?$
    ORGASM ^EJACULAT ^COPROPHIL ^ZOOPHIL ^NECROPHIL ^INCEST ^PROSTITUT ^JESUIT ^PAPIS[HTM] ^POPISH ^NYMPHOMAN`),
  words: list(`
    abbo abo beaner bint blackamoor blackfella blackfellow blackie blacky boche bogtrotter bohunk boong bosche bubba
    buckra bufty bulldyke bullydyke bumboy chav chinaman chink chinkie chinky cholo coloreds coloureds coolie cooly
    coon coonass cracker cretin crip cripple dago darkey darkie darky dike dikey dogan dothead dyke dykey eskimo fag
    faggy fagot fatso fenian frogeater gaijin gayboy gimp ginzo gippo gippy gipsy gook gora goy goyim goyisch goyish
    goyishe greaseball greaser griffe gringa gringo gweilo gyp gyppie gyppo gyppy gypster gypsy hairyback halfbreed
    halfcaste haole hebe heeb hobo homo honkey honkie honky hori hottentot hun hunkey hunkie hunky hymie imbecile
    injun jap jew jewboy jewie kaffer kaffir kafir kanaka kike kraut ladyboy les lesbo lez lezz lezza lezzie lezzy
    lubra mammy marrano meshumad meshumadim mestee mick midget moffie mong mongo mongol munt munter muntu mustee
    nance nancy nigra nitchie octaroon octoroon ofay paddy paki peckerwood pepsi pickney pikey pocho polack polak
    pom pommie pommy ponce poncey poncy popery pouf pouffe pouftah poufter quadroon quarteroon quashee quashie queer
    queerdom quintroon raghead redbone redneck redskin retard retardate romish rooinek sambo schizo schvartze
    schwartze sheeney sheenie sheeny shegetz shemale shicksa shiksa shikse shikseh shkotzim shvartze shylock sissy
    slanty spastic spaz spic spick spik squarehead squaw taig tard towelhead trannie tranny umlungu wetback whitey
    whity wigga wigger wog woggish wooftah woofter wop yid zambo

    anal anus arse ass ballsy bastard bawbag bazoom bellend bestiality biatch bimbo boink boner bonk boob boobie
    bukkake bullcrap bumhole bunghole butthead butthole caca choad chode clunge cock cocktease cooch coochie cooter
    cooze crap cum cummer cumshot cybersex dammit damn dick dingleberry dominatrix dong douche douchebag effing
    fanny fap fart feck felch fisting floozie floozy frig frigger fubar fugly gobshite harlot hooker hoor horny
    hussy idiot jackoff jailbait jerkoff knobend knobhead merde milf minge minger mofo molest moron muff mutha nads
    nookie nooky nutsack nympho orgy paedo pecker pedo penes penis perv perve pimp poon poontang poop prick pube
    punani punanny punany pussy putz quim rape rapist schlong schmuck schtup scrote scrotum scumbag semen shag
    shaggable shat shlong shmuck shtup skank slag slapper smegma sod spunk stiffy strumpet swastika testicle tit
    titty toerag tosser tosspot tribadism trollop turd twink vag vagina vaginae vaginal vajayjay vulva vulvae wang
    wazoo willy`),
  formsOf,
  innocent: list(`
    assess cocked cocking cunning japed japer japers japing less lesser lessers lesses
    shaggy shaggier shaggiest shatter shatters tardy tardier tardiest titter titters`),
}
