export const GLOSSES = `
AD p a o hacia, en locuciones latinas
AH i expresa pena, admiración o sorpresa
AJ n achaque
AL p contracción de «a» y «el»
AR i manda ejecutar un movimiento militar
AS n carta o cara del dado que vale uno
AX i expresa dolor (antiguo)
AY i expresa dolor o aflicción
BE n la letra B; también el balido
BU n ser imaginario con que se asusta a los niños
CA i expresa negación o incredulidad
CE n la letra C
CU n la letra Q
CHA n té (Filipinas)
CHE n el dígrafo CH; también voz para llamar a alguien
CHO i voz para detener a las caballerías
DA v forma de «dar»
DE p indica posesión, origen o materia
DI v forma de «dar» y de «decir»
DO n primera nota de la escala
EA i sirve para animar
EH i sirve para llamar o preguntar
EL t artículo masculino singular
EN p indica lugar, tiempo o modo
ES v forma de «ser»
ET c y (antiguo)
EX n persona que fue pareja de otra
FA n cuarta nota de la escala
FE n creencia o confianza
FI n letra griega
FO i expresa asco
FU i expresa desprecio; también el bufido del gato
GE n la letra G
HA v forma de «haber»
HE v forma de «haber»
HI i imita la risa
ID v imperativo de «ir»
IN p en, en locuciones latinas
IR v moverse hacia un lugar
JA i imita la risa
JE i imita la risa
JI n letra griega; también imita la risa
JO i expresa sorpresa o fastidio
JU i imita la risa
LA t artículo femenino singular; también la sexta nota
LE r a él, a ella o a usted
LO r a él o a ello; también el artículo neutro
LLE r le (antiguo)
ME r a mí
MI t mío; también la tercera nota
MU n el mugido
NA p en la (antiguo)
NE c ni (antiguo)
NI c une negaciones
NO d expresa negación
ÑA n doña (coloquial, América)
ÑO n señor (coloquial, América)
ÑU n antílope africano
OA n juego infantil de pelota (Honduras)
OC n «sí» en occitano, la lengua de oc
OH i expresa asombro, pena o alegría
OI v «oí», forma de «oír»
OS r a vosotros
OX i voz para espantar a las aves
PE n la letra P
PI n letra griega; razón entre la circunferencia y su diámetro
PU i expresa asco
RE n segunda nota de la escala
RO i voz para arrullar a los niños
SE r pronombre reflexivo de tercera persona
SI c introduce una condición; también la séptima nota
SO p bajo, debajo de
SU t de él, de ella, de usted o de ellos
TA i pide ir con cuidado
TE r a ti; también la letra T y, con tilde, la infusión
TI r forma de «tú» tras preposición
TO i voz para llamar al perro
TU t tuyo
UF i expresa cansancio o fastidio
UH i expresa desilusión o desdén
UN t artículo indeterminado masculino
VA v forma de «ir»
VE v forma de «ver» y de «ir»
VI v forma de «ver»
XI n letra griega
YA d ahora, o antes de ahora
YE n la letra Y
YO r la persona que habla
ZA i voz para ahuyentar a los perros
`
