import { list, withEndings, type Offences } from './offences'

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

export const ENGLISH: Offences = {
  roots: list(`
    FUCK (?<!MI)SHIT(?!AKE|TAH|TIM|ZU) CUNT (?<!S)NIGG[AE]R ^NIGGA WHOR(E|ISH|ING) BITCH ^WANK(?!LE) TWAT(?!TLE|ER|CH)
    ^PISS(?!A) ^SLUT(?!CH) FAGGOT ^NEGR(O(?!NI)|ESS|ITUDE) ^ARSE(HOLE|D$|S?$|Y$) (SMART|SHORT|TIGHT|FAT)ARSE ASSHOLE ASSWIPE
    (BAD|DUMB|HARD|JACK|KICK|LARD|SMART|TIGHT|WISE|CANDY|HALF|FAT)ASS(ES|ED|ERY|ERIES)?$ COCKSUCK DICK(HEAD|WAD) CLEVERDICK
    ^BOLLO(CK|X) ^BALLOCK ^BOLLIX ^BUGGER ^GODDAM GANG(BANG|SHAG) (BLOW|HAND|RIM)JOB MASTURBAT ^FELLAT CUNNILING AN[AI]LING
    ^SODOM PORN ^PA?EDOPHIL ^PA?EDERAST ^DILDO ^CLIT(S?$|OR) ^POOF ^POOV ^GOLL[IY]WOG ^P[IA]C[CK]ANIN ^JIGABOO ^MONGOLOID
    ^MULATT ^NAZI(?!R) FEMINAZI ^SPAZZ ^JI[SZ]+(O?M|E[SD]|ING)?S?$ ORGASM ^EJACULAT ^COPROPHIL ^ZOOPHIL ^NECROPHIL ^INCEST ^PROSTITUT ^JESUIT ^PAPIS[HTM] ^POPISH ^NYMPHOMAN`),
  words: list(`
    abo abbo beaner bint blackamoor blackfellow blackfella boche bogtrotter bohunk boong bosche bubba buckra bufty
    bulldyke bullydyke bumboy chav chinaman chink chinkie chinky cholo coolie cooly coon coonass cracker crip cripple
    dago darkey darkie darky dike dikey dogan dothead dyke dykey fag faggy fagot fatso fenian frogeater gaijin gayboy
    ginzo gippo gippy gook gora goy goyim goyish goyishe goyisch greaseball greaser gringa gringo gweilo gyp gyppie gyppo
    gyppy gypster gipsy gypsy hairyback halfbreed halfcaste haole hebe heeb hobo homo honkey honkie honky hori hottentot hun
    hunkey hunkie hunky hymie injun jap jew jewboy jewie kaffer kaffir kafir kanaka kike kraut ladyboy lesbo les lez
    lezz lezza lezzie lezzy lubra mammy marrano meshumad meshumadim mick midget moffie mong mongo mongol munt muntu munter nance nancy
    nitchie octaroon octoroon ofay paddy paki peckerwood pepsi pickney pikey pocho polack polak pom pommie pommy ponce
    poncey poncy popery pouf pouffe pouftah poufter quadroon quarteroon quintroon quashee quashie queer queerdom raghead
    redneck redskin retard retardate romish rooinek sambo schvartze schwartze shvartze sheeney sheenie sheeny shegetz shkotzim
    shemale shicksa shiksa shikse shikseh shylock sissy slanty spastic spaz spic spick spik squarehead squaw taig tard
    towelhead trannie tranny umlungu wetback whitey whity wigga wigger wog woggish woofter wooftah wop yid zambo

    anal anus arse ass ballsy bastard bawbag bazoom bestiality bellend biatch bimbo boink boner bonk boob boobie bukkake
    bullcrap bumhole bunghole butthead butthole chode choad clunge cock cocktease cooch coochie cooze crap cum cummer
    cumshot cybersex dammit damn dick dingleberry dominatrix dong douche douchebag fanny fap fart feck felch fisting frig
    frigger fubar fugly gobshite hooker horny hussy idiot moron jackoff jailbait jerkoff knobend knobhead merde milf minge
    minger mofo muff mutha nookie nooky nutsack nympho orgy paedo pecker pedo penis penes perv perve pimp poop poon poontang
    prick pube punani punanny punany pussy putz quim rape rapist schlong schmuck scrote scrotum scumbag semen shag shaggable shat
    shlong shmuck shtup schtup skank slag slapper smegma sod spunk stiffy swastika testicle tit titty toerag tosser tosspot trollop turd
    twink vag vagina vaginal vaginae vajayjay vulva vulvae wang wazoo willy`),
  formsOf,
  innocent: list(`
    assess cocked cocking cunning japed japer japers japing less lesser lessers lesses
    shaggy shaggier shaggiest shatter shatters tardy tardier tardiest titter titters`),
}
