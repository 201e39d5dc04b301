export const GLOSSES = `
AA n lave rugueuse
AH i marque la surprise ou la joie
AI v forme d'« avoir » ; aussi l'aï, un paresseux
AN n année
AS n carte ou face de dé qui vaut un
AU t contraction de « à le »
AY n vin de Champagne
BA n l'âme, dans l'Égypte ancienne
BI a bisexuel (familier)
BU v participe passé de « boire »
CA r « ça » : cela
CE t désigne ce que l'on montre
CI d ici
DA i renforce un oui : « oui-da »
DE p marque l'origine ou l'appartenance ; aussi le dé à jouer
DO n première note de la gamme
DU t contraction de « de le »
EH i sert à interpeller
EN p dans
ES v forme d'« être »
ET c relie deux mots ou deux phrases
EU v participe passé d'« avoir »
EX n ancien conjoint ou partenaire
FA n quatrième note de la gamme
FI i marque le dédain
GO n jeu de stratégie d'origine chinoise
HA i marque la surprise ou le rire
HE i « hé » : sert à appeler
HI i imite le rire
HO i sert à appeler ou marque l'étonnement
IF n conifère à baies rouges
IL r celui dont on parle
IN a à la mode
JE r la personne qui parle
KA n l'énergie vitale, dans l'Égypte ancienne
LA t article féminin ; aussi la sixième note
LE t article masculin
LI n mesure chinoise de distance
LU v participe passé de « lire »
MA t qui est à moi
ME r moi, comme complément
MI n troisième note de la gamme
MU n lettre grecque ; aussi « mû », de « mouvoir »
NA i renforce un refus, chez les enfants
NE d marque la négation ; aussi « né », de « naître »
NI c relie deux négations
NO n « nô » : théâtre japonais
NU a sans vêtements
OC d « oui » en occitan, la langue d'oc
OH i marque la surprise
OM n syllabe sacrée de l'hindouisme
ON r quelqu'un, ou nous
OR n métal précieux jaune
OS n pièce du squelette
OU c marque un choix
PI n lettre grecque ; rapport du cercle à son diamètre
PU v participe passé de « pouvoir »
QI n l'énergie vitale, dans la pensée chinoise
RA n roulement bref de tambour
RE n « ré » : deuxième note de la gamme
RI v participe passé de « rire »
RU n petit ruisseau
SA t qui est à lui ou à elle
SE r pronom réfléchi de la troisième personne
SI c introduit une condition ; aussi la septième note
SU v participe passé de « savoir »
TA t qui est à toi
TE r toi, comme complément ; aussi le té, règle en T
TU r la personne à qui l'on parle
UD n luth arabe
UN t article indéfini ; le premier nombre
US n les usages
UT n la note do
VA v forme d'« aller »
VU v participe passé de « voir »
WU n langue chinoise de la région de Shanghai
XI n lettre grecque
`
