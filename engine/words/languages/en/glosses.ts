export const GLOSSES = `
AA n rough, jagged lava
AB n an abdominal muscle
AD n an advertisement
AE a one (Scots)
AG n agriculture (informal)
AH i expresses delight, relief or understanding
AI n a three-toed sloth
AL n an Asian tree whose root gives a red dye
AM v the form of "be" that goes with "I"
AN t "a", before a vowel sound
AR n the letter R
AS c in the way that; while; because
AT p in the place or time of
AW i expresses sympathy or mild protest
AX n a tool for chopping; an axe
AY i yes; aye
BA n the soul, in ancient Egyptian belief
BE v to exist
BI a bisexual (informal)
BO n a pal (slang)
BY p beside; through the action of
CH r I (old dialect)
DA n a heavy Burmese knife; also a dad (dialect)
DE p of or from, in names
DI n gods: a plural of "deus"
DO v to perform or carry out
EA n a river (dialect)
ED n education (informal)
EE n an eye (Scots)
EF n the letter F
EH i asks for agreement, or for something to be said again
EL n the letter L; also an elevated railway
EM n the letter M; also a printer's unit of width
EN n the letter N; also half an em
ER i expresses hesitation
ES n the letter S
ET v ate (dialect)
EW i expresses disgust
EX n a former partner; also the letter X
FA n the fourth note of the sol-fa scale
FE n a Hebrew letter
FY i expresses disapproval; fie
GI n the suit worn for judo or karate
GO v to move or travel
GU n a simple fiddle of Shetland
HA i expresses surprise or triumph
HE r the male already mentioned
HI i hello
HM i expresses thought or doubt
HO i calls for attention
ID n the instinctive part of the mind
IF c on condition that
IN p inside
IO i a cry of joy, triumph or grief
IS v the form of "be" that goes with "he", "she" and "it"
IT r the thing already mentioned
JA i yes (South African)
JO n a sweetheart (Scots)
KA n a person's spirit, in ancient Egyptian belief
KI n the life force, in Japanese thought
KO n a Maori digging stick
KY n cattle (Scots)
LA n the sixth note of the sol-fa scale
LI n a Chinese unit of distance, about 500 metres
LO i look! (old)
MA n a mother (informal)
ME r the speaker, as an object
MI n the third note of the sol-fa scale
MM i expresses agreement or enjoyment
MO n a moment (informal)
MU n the twelfth Greek letter
MY t belonging to me
NA d no; not (Scots)
NE d not (old)
NO d the opposite of yes
NU n the thirteenth Greek letter
NY d near; nigh (old)
OB n an objection (old)
OD n a force once supposed to run through all nature
OE n a grandchild (Scots); also a whirlwind off the Faroes
OF p belonging to; made from
OH i expresses surprise or feeling
OI i a shout for attention
OK a all right
OM n a sacred syllable, chanted in meditation
ON p touching and supported by
OO n wool (Scots)
OP n an operation (informal); also a style of abstract art
OR c joins alternatives
OS n a bone; also a mouth or opening
OU n a man (South African slang)
OW i expresses sudden pain
OX n a bovine animal, often one used for pulling
OY i expresses dismay
PA n a father (informal)
PE n a Hebrew letter
PI n the sixteenth Greek letter; a circle's circumference over its diameter
PO n a chamber pot (informal)
QI n the life force, in Chinese thought
RE n the second note of the sol-fa scale
SH i asks for silence
SI n the seventh note of the sol-fa scale; ti
SO d to such a degree; therefore
ST i asks for silence or attention
TA i thank you (informal)
TE n the seventh note of the sol-fa scale; ti
TI n the seventh note of the sol-fa scale
TO p in the direction of
UG v to loathe (dialect)
UH i expresses hesitation
UM i expresses hesitation or doubt
UN r one (dialect)
UP d towards a higher place
UR i expresses hesitation
US r the speaker and others, as an object
UT n the first note of the scale, now called do
WE r the speaker and others
WO n woe (old)
XI n the fourteenth Greek letter
XU n a former coin of Vietnam
YA r you (informal)
YE r you (old)
YO i a greeting, or a call for attention
YU n a precious jade
ZA n pizza (slang)
ZE r a gender-neutral "he" or "she"
ZO n a cross between a yak and a cow
`
