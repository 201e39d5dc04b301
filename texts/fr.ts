import type { DemoTexts } from './en'

export default {
  description: 'Un jeu de lettres pour 2 à 4 joueurs, entre amis ou contre l’ordinateur.',
  tagline: 'Prenez une chaise et tirez sept lettres.',
  yourName: 'Votre nom',
  nameHint: 'Celui que voient les autres joueurs.',
  optional: 'Facultatif',

  language: 'Langue',
  level: 'Niveau',
  levels: { easy: 'Facile', casual: 'Loisir', club: 'Club', advanced: 'Confirmé', strong: 'Fort', expert: 'Expert' },
  seats: 'Places',
  seat: (number) => `Place ${number}`,
  nameInSeat: (number) => `Nom à la place ${number}`,
  kinds: { human: 'Personne', bot: 'Ordinateur' },

  againstComputer: 'Contre l’ordinateur',
  computerHint: 'Sur cet appareil, même sans réseau.',
  playComputer: 'Jouer contre l’ordinateur',
  inviteFriends: 'Inviter des amis',
  inviteFriendsHint: 'Envoyez un seul lien, et chaque ami prend une place.',
  friends: 'Amis',
  computers: 'Ordinateurs',
  createGame: 'Créer la partie',
  local: 'À plusieurs sur un appareil',
  localHint: 'De 2 à 4 autour d’une table, avec ou sans ordinateurs.',
  localResumes: 'La partie est gardée dans ce navigateur et figure parmi vos parties.',
  play: 'Jouer',
  record: 'Ouvrir une partie notée',
  recordHint: 'Parcourez un fichier .gcg et voyez les coups manqués.',
  study: 'Plateau d’étude',
  studyHint: 'Essayez une position, saisissez une partie ou cherchez des mots.',

  yourGames: 'Vos parties',
  yourTurn: 'À vous de jouer',
  turnOf: (name) => `${name} doit jouer`,
  seatsFree: (count) => (count === 1 ? '1 place est libre' : `${count} places sont libres`),
  youWon: 'Vous avez gagné',
  won: (name) => `${name} a gagné`,
  drawn: 'Partie nulle',
  you: 'vous',
  loading: 'Chargement…',
  review: 'Analyser',
  toTable: 'Table',
  openRecord: 'Ouvrir la partie notée',
  showAll: (count) => `Voir les ${count} parties`,
  outOfReach: 'Injoignable',
  onDevice: 'Sur cet appareil',
  notFresh: 'Le serveur est injoignable. Les parties sur cet appareil restent disponibles.',
  remove: 'Retirer',
  keep: 'La garder',
  removeTitle: 'Retirer cette partie ?',
  removeFromDevice: 'Elle n’est gardée que sur cet appareil et sera perdue pour de bon.',
  removeFinished: 'Elle quitte cette liste. Ses liens restent valables.',
  removeUnfinished: 'Elle n’est pas finie. Si vous n’avez pas son lien ailleurs, vous ne retrouverez pas votre place.',

  home: 'Retour à l’accueil',
  invite: 'Inviter',
  tableReady: 'Votre table est prête',
  invitation: 'Lien d’invitation',
  invitationHint: 'Chaque ami qui l’ouvre prend une place libre. Ensuite, il sert à regarder.',
  watchLink: 'Lien pour regarder',
  seatLinkOf: (name) => `Lien vers la place de ${name}`,
  ownLinkHint: 'L’adresse de cette page ouvre votre propre place : gardez-la pour vous.',
  localhost:
    'Ce lien ne marche que sur cet ordinateur. Pour inviter quelqu’un, ouvrez la partie à une adresse qu’il peut joindre, comme celle de cet ordinateur sur votre réseau.',
  freeSeat: 'Place libre',
  copy: 'Copier',
  copied: 'Copié',
  share: 'Partager',
  close: 'Fermer',

  invitedBy: (name) => `${name} vous invite à jouer`,
  takeSeat: 'Prendre une place',
  justWatch: 'Regarder seulement',
  rematchOffer: (name) => `${name} propose une revanche.`,
  declineRematch: 'Non, merci',
  goToRematch: 'Jouer la revanche',

  busy: 'Un instant…',
  tryAgain: 'Réessayer',
  toLobby: 'Aller à l’accueil',
  unreachable: 'Le serveur est injoignable.',
  noSuchPage: 'Cette page n’existe pas.',
  wentWrong: 'Une erreur s’est produite.',
  refusals: {
    403: 'Ce lien ne donne pas de place dans cette partie.',
    404: 'Cette partie n’existe pas.',
    409: 'Toutes les places sont prises.',
    429: 'Trop de nouvelles parties. Réessayez dans une minute.',
    503: 'Le serveur ne peut pas répondre pour l’instant. Réessayez.',
  },

  alerts: {
    title: 'Alertes de tour',
    offer: 'Recevoir une alerte quand c’est à vous ?',
    areOff:
      'Cet appareil peut vous alerter quand c’est à vous, qu’un ami arrive, qu’une partie se termine ou qu’une revanche est proposée.',
    areOn:
      'Cet appareil reçoit les alertes de vos parties avec d’autres personnes, sauf quand vous regardez la partie.',
    blocked:
      'Ce navigateur bloque les alertes de ce site. Autorisez les notifications dans ses réglages pour les recevoir.',
    unavailable:
      'Ce navigateur ne peut pas recevoir d’alertes ici. Sur un iPhone, ajoutez d’abord le site à l’écran d’accueil.',
    failed: 'Les alertes n’ont pas pu être configurées. Réessayez.',
    turnOn: 'Activer les alertes',
    turnOff: 'Désactiver les alertes',
    accept: 'Activer',
    decline: 'Pas d’alertes',
    turnElsewhere: 'À vous dans une autre partie',
    joined: (name) => `${name} a rejoint la partie`,
    ended: (result) => `Partie terminée : ${result}`,
  },

  seating: {
    damaged: {
      title: 'Cette invitation est abîmée',
      advice: 'Le lien est incomplet ou erroné. Redemandez-le. En attendant, vous pouvez regarder.',
    },
    seatsGone: {
      title: 'Toutes les places sont prises',
      advice:
        'Vous pouvez regarder. Si l’une des places est la vôtre, ouvrez-la sur l’appareil où vous l’avez prise, ou demandez à l’hôte de la libérer.',
    },
    watch: 'Regarder la partie',
    free: 'Libérer la place',
    freeWarning: (name) =>
      `${name} perdra sa place, et son lien ne fonctionnera plus. L’invitation pourra la donner de nouveau.`,
    confirmFree: 'Oui, la libérer',
    hasMoved: 'Il est trop tard. Une place ne peut être libérée qu’avant son premier coup.',
    wasFreed: 'L’hôte a libéré votre place.',
    nameAndAlerts: 'Votre nom et les alertes',
    rename: 'Changer de nom',
    save: 'Enregistrer',
    needsName: 'Saisissez un nom de 30 caractères au plus.',
    tooManyChanges: 'Cette partie a connu trop de changements de nom ou de place.',
  },

  badAddress: {
    seats: 'Une partie demande 2 à 4 places, pour des personnes ou l’ordinateur, et cette adresse demande autre chose.',
    language: 'Cette adresse n’indique aucune des langues du jeu.',
    level: 'Cette adresse indique un niveau qui n’existe pas.',
    names: 'Cette adresse contient un nom trop long, ou plus de noms que de places.',
    chooseAgain: 'Choisissez votre partie ci-dessous.',
  },

  gameOf: (names) => `Une partie avec ${names}`,

  devices: {
    title: 'Continuer sur un autre appareil',
    warning: 'Ceci donne accès à vos places. Quiconque a le lien ou le code peut voir vos lettres et jouer pour vous.',
    scan: 'Scannez le code avec votre autre appareil, ou ouvrez-y le lien.',
    tooMany: 'Il y a trop de parties pour un code QR. Ouvrez le lien sur votre autre appareil.',
    qrCode: 'Code QR du lien',
    link: (count) => (count === 1 ? 'Lien vers votre partie' : `Lien vers vos ${count} parties`),
    localhost:
      'Ce lien ne marche que sur cet ordinateur. Pour un autre appareil, mettez-y l’adresse réseau de cet ordinateur.',
    whatStays:
      'Les parties commencées plus tard demandent un nouveau lien. Celles qui se jouent sur ce seul appareil restent ici.',
    brought: (count) => (count === 1 ? 'Votre partie est ici' : `Vos ${count} parties sont ici`),
    bothWork: 'Vous pouvez jouer sur les deux appareils. Les parties qui étaient déjà ici sont conservées.',
    faults: {
      damaged: 'Ce lien est coupé ou abîmé. Copiez-le de nouveau depuis votre autre appareil.',
      newer: 'Ce lien vient d’une version plus récente du site. Fermez les onglets du site et rouvrez-le.',
    },
  },

  recordPage: {
    title: 'Ouvrir une partie enregistrée',
    hint: 'Choisissez un fichier .gcg, déposez-le sur cette page ou collez son texte. La partie reste sur votre appareil et dans l’adresse : vous pouvez partager un lien vers n’importe quel coup.',
    choose: 'Choisir un fichier',
    paste: 'Ou collez la partie',
    open: 'Ouvrir',
    another: 'Ouvrir une autre partie',
    drop: 'Déposez la partie pour l’ouvrir',
    refused: 'Impossible d’ouvrir cette partie.',
    cutLink: 'Ce lien est tronqué. Demandez le lien entier ou le fichier.',
    wrongEncoding:
      'Certaines lettres sont illisibles. Enregistrez le fichier en UTF-8, avec « #character-encoding UTF-8 » en première ligne.',
    unreadable: 'Impossible de lire le fichier.',
    brokenLink: 'Ce lien est incomplet ou abîmé.',
    notOver: 'Cette partie n’est pas finie. Sa feuille contient tous les tirages et ne s’ouvre qu’à la fin.',
  },

  studyPage: {
    tilesAndWords: 'Lettres et liste de mots',
    tiles: 'Lettres',
    tilesHint: 'Avec d’autres lettres, le plateau repart vide. Le bouton Précédent du navigateur ramène à celui-ci.',
  },

  wordList: {
    title: 'Liste de mots',
    hint: 'Les conseils peuvent venir de votre propre liste : un fichier texte, avec un mot par ligne. Elle n’est pas envoyée, et ce navigateur la retient.',
    choose: 'Choisir une liste de mots',
    goBack: (name) => `Revenir à ${name}`,
    reading: 'Lecture de la liste…',
    wordCount: (count, number) => `${number} ${count < 2 ? 'mot' : 'mots'}`,
    leftOut: (count, number) => `${number} ${count < 2 ? 'ligne écartée' : 'lignes écartées'}`,
    refused: (fileName) => `Impossible d’utiliser ${fileName}.`,
    causes: {
      tooLarge: 'Le fichier dépasse 32 Mo.',
      tooLong: 'Il contient plus de 1 000 000 de mots.',
      notPlainText: 'C’est une page web ou du JSON. Il faut du texte brut, avec un mot par ligne.',
      encoding: 'Certaines lettres sont illisibles. Enregistrez-le en texte UTF-8.',
      severalOnALine:
        'Il contient plusieurs mots par ligne. Mettez un mot par ligne, ou intitulez leur colonne « Mot ».',
      noWords: 'Il ne contient aucun mot que ces lettres puissent former. Mettez un mot par ligne.',
      mostlyUnplayable:
        'La plupart de ses lignes ne donnent aucun mot que ces lettres puissent former. Mettez un mot par ligne, ou intitulez leur colonne « Mot ».',
    },
    notLoaded: 'Il n’a pas pu être lu, ou le vérificateur de mots n’a pas pu être téléchargé. Réessayez.',
    notKept: 'Ce navigateur n’a pas pu enregistrer votre choix : il sera oublié au rechargement de la page.',
    notRead: 'Si vous aviez ici votre propre liste, elle n’a pas pu être lue. Choisissez-la de nouveau.',
  },

  wordCredits: 'Sources et licences des mots :',
  definitionCredits: 'Définitions de',
} satisfies DemoTexts
