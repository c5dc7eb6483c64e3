<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>There is no language “%1”. Choose from: %2.</source>
        <translation>La langue «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A key of the kind %2 cannot have %1 bits. Choose a size from %3 to %4 bits.</source>
        <translation>Une clé de type %2 ne peut pas avoir %1 bits. Choisissez une taille de %3 à %4 bits.</translation>
    </message>
    <message>
        <source>A signature cannot have %1 bits. Choose from 1 to %2.</source>
        <translation>Le nombre de bits d’une signature ne peut pas être %1. Choisissez de 1 à %2.</translation>
    </message>
    <message>
        <source>The key&apos;s n is longer than the limit of %1 bits.</source>
        <translation>Le n de la clé dépasse la limite de %1 bits.</translation>
    </message>
    <message>
        <source>The key&apos;s n is even. It must be a product of two odd primes.</source>
        <translation>Le n de la clé est pair. Il doit être le produit de deux nombres premiers impairs.</translation>
    </message>
    <message>
        <source>The key&apos;s n is prime or too small. It must be a product of two odd primes.</source>
        <translation>Le n de la clé est premier ou trop petit. Il doit être le produit de deux nombres premiers impairs.</translation>
    </message>
    <message>
        <source>The key&apos;s d does not fit the kind %1. It is 2 for legendre, 4 for the quartic kinds, an odd prime below 2^20 for dlog, and 0 for rsa.</source>
        <translation>Le d de la clé ne convient pas au type %1. Il vaut 2 pour legendre, 4 pour les types quartiques, un nombre premier impair inférieur à 2^20 pour dlog, et 0 pour rsa.</translation>
    </message>
    <message>
        <source>The key&apos;s lsig is %1, but its signatures can have from 1 to %2 symbols.</source>
        <translation>Le champ lsig de la clé vaut %1, mais ses signatures peuvent avoir de 1 à %2 symboles.</translation>
    </message>
    <message>
        <source>The key&apos;s ykey has %1 values, but this kind needs %2.</source>
        <translation>Le nombre de valeurs du champ ykey de la clé est %1, mais ce type en demande %2.</translation>
    </message>
    <message>
        <source>A value in the key&apos;s ykey is out of range for this kind.</source>
        <translation>Une valeur du champ ykey de la clé est hors limites pour ce type.</translation>
    </message>
    <message>
        <source>The key&apos;s point g does not generate the squares modulo n, so it fixes no signature. Ask for a new key.</source>
        <translation>Le point g de la clé n’engendre pas les carrés modulo n&#xa0;: il ne détermine donc aucune signature. Demandez une nouvelle clé.</translation>
    </message>
    <message>
        <source>The key&apos;s ykey describes a map that anyone can compute, in whole or in part, so anyone could sign. Ask for a new key.</source>
        <translation>Le champ ykey de la clé décrit une fonction que chacun peut calculer, en tout ou en partie&#xa0;: n’importe qui pourrait donc signer. Demandez une nouvelle clé.</translation>
    </message>
    <message>
        <source>The key proof has %1 rounds, but needs from %2 to %3. Ask for a fresh copy of the key.</source>
        <translation>Le nombre de tours de la preuve de clé est %1, mais il en faut de %2 à %3. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>Equation %1 of the key proof fails. The file was changed, or its owner could both confirm and deny a signature. Ask for a fresh copy of the key.</source>
        <translation>L’équation %1 de la preuve de clé est fausse. Le fichier a été modifié, ou son propriétaire pourrait à la fois confirmer et désavouer une signature. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>The secret p and q are not two different primes whose product is n. The file is damaged.</source>
        <translation>Les secrets p et q ne sont pas deux nombres premiers distincts de produit n. Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>The secret does not have the shape that the kind %1 needs. The file is damaged.</source>
        <translation>Le secret n’a pas la forme qu’exige le type %1. Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>The secret does not give the public values in ykey. The file is damaged.</source>
        <translation>Le secret ne donne pas les valeurs publiques de ykey. Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>This signature is for another key, or its kind does not fit the key that it names. Ask for a fresh copy.</source>
        <translation>Cette signature concerne une autre clé, ou son type ne correspond pas à la clé qu’elle désigne. Demandez-en une nouvelle copie.</translation>
    </message>
    <message>
        <source>The signature has %1 symbols, but this key&apos;s signatures have %2.</source>
        <translation>Le nombre de symboles de la signature est %1, mais les signatures de cette clé en ont %2.</translation>
    </message>
    <message>
        <source>Symbol %1 of the signature is out of range for this key.</source>
        <translation>Le symbole %1 de la signature est hors limites pour cette clé.</translation>
    </message>
    <message>
        <source>A proof cannot have %1 rounds. Choose from 1 to %2.</source>
        <translation>Le nombre de tours d’une preuve ne peut pas être %1. Choisissez de 1 à %2.</translation>
    </message>
    <message>
        <source>%1 rounds are too many: with %2 symbols, a denial can have at most %3.</source>
        <translation>%1 tours, c’est trop&#xa0;: avec %2 symboles, un désaveu peut en avoir au plus %3.</translation>
    </message>
    <message>
        <source>A batch cannot have %1 items. The limit is %2.</source>
        <translation>Le nombre d’éléments d’un lot ne peut pas être %1. La limite est de %2.</translation>
    </message>
    <message>
        <source>A batch of %1 signatures with %2 symbols each would need too much memory for %3 rounds. Choose at most %4 rounds, or confirm the files in smaller batches.</source>
        <translation>Un lot de %1 signatures de %2 symboles chacune demanderait trop de mémoire pour %3 tours. Choisissez au plus %4 tours, ou confirmez les fichiers par lots plus petits.</translation>
    </message>
    <message>
        <source>An %1 key has no key proof: a verifier must trust its primes. Choose another kind.</source>
        <translation>Une clé %1 n’a pas de preuve de clé&#xa0;: la vérificatrice doit se fier à ses nombres premiers. Choisissez un autre type.</translation>
    </message>
    <message>
        <source>%1 is 3 modulo 4, so it has no quartic character. Take primes such as 5, 13, 17 and 29.</source>
        <translation>%1 vaut 3 modulo 4, et n’a donc pas de caractère quartique. Prenez des nombres premiers comme 5, 13, 17 et 29.</translation>
    </message>
    <message>
        <source>%1 is not twice a prime of at least %2, plus 1. The smallest that fit are 11, 23, 47 and 59.</source>
        <translation>%1 n’est pas le double d’un nombre premier au moins égal à %2, plus 1. Les plus petits qui conviennent sont 11, 23, 47 et 59.</translation>
    </message>
    <message>
        <source>No odd prime d divides p − 1 = %1 exactly once without dividing q − 1 = %2. Take p and q such as 11 and 13.</source>
        <translation>Aucun nombre premier impair d ne divise p − 1 = %1 exactement une fois sans diviser q − 1 = %2. Prenez pour p et q, par exemple, 11 et 13.</translation>
    </message>
    <message>
        <source>p and q are too large: their product n may have at most %1 bits.</source>
        <translation>p et q sont trop grands&#xa0;: leur produit n peut avoir au plus %1 bits.</translation>
    </message>
    <message>
        <source>%1 = %2 is not an odd prime. Take primes such as 7, 11, 13 and 17.</source>
        <translation>%1 = %2 n’est pas un nombre premier impair. Prenez des nombres premiers comme 7, 11, 13 et 17.</translation>
    </message>
    <message>
        <source>p and q must differ: anyone can take the square root of n = p².</source>
        <translation>p et q doivent être distincts&#xa0;: chacun peut extraire la racine carrée de n = p².</translation>
    </message>
    <message>
        <source>A key of the kind %1 does not let you choose d. It is 2 for legendre and 4 for the quartic kinds, and rsa has none. Leave d out, or choose dlog.</source>
        <translation>Une clé de type %1 ne permet pas de choisir d. Il vaut 2 pour legendre et 4 pour les types quartiques, et rsa n’en a pas. Omettez d, ou choisissez dlog.</translation>
    </message>
    <message>
        <source>d = %1 is not an odd prime. Take one such as 3, 5 or 7.</source>
        <translation>d = %1 n’est pas un nombre premier impair. Prenez par exemple 3, 5 ou 7.</translation>
    </message>
    <message>
        <source>d is too large for an n of %1 bits, since a large d helps to factor n. Choose an odd prime up to %2.</source>
        <translation>d est trop grand pour un n de %1 bits, car un grand d aide à factoriser n. Choisissez un nombre premier impair au plus égal à %2.</translation>
    </message>
    <message>
        <source>d = %1 does not divide p − 1, so no element modulo p has that order. Take a p that leaves 1 modulo %1, or leave d out.</source>
        <translation>d = %1 ne divise pas p − 1&#xa0;: aucun élément modulo p n’a donc cet ordre. Prenez un p qui vaut 1 modulo %1, ou omettez d.</translation>
    </message>
    <message>
        <source>d = %1 divides p − 1 more than once, but it must do so exactly once. Take another p, or leave d out.</source>
        <translation>d = %1 divise p − 1 plusieurs fois, alors qu’il doit le diviser exactement une fois. Prenez un autre p, ou omettez d.</translation>
    </message>
    <message>
        <source>d = %1 divides q − 1 too, so one key point would not fix Hom. Take another q, or leave d out.</source>
        <translation>d = %1 divise aussi q − 1&#xa0;: un seul point de la clé ne déterminerait donc pas Hom. Prenez un autre q, ou omettez d.</translation>
    </message>
    <message>
        <source>No odd prime d up to %1 divides p − 1 exactly once without dividing q − 1, and a larger d would help to factor n. Take p and q such as 11 and 13.</source>
        <translation>Aucun nombre premier impair d jusqu’à %1 ne divise p − 1 exactement une fois sans diviser q − 1, et un d plus grand aiderait à factoriser n. Prenez pour p et q, par exemple, 11 et 13.</translation>
    </message>
    <message>
        <source>d must divide p − 1 and not q − 1, but with d = %1 it is the other way round. Swap p and q.</source>
        <translation>d doit diviser p − 1 et non q − 1, mais avec d = %1, c’est l’inverse. Échangez p et q.</translation>
    </message>
    <message>
        <source>No primes for an n of %1 bits suit d = %2. Choose a longer n, or another d.</source>
        <translation>Pour un n de %1 bits, aucun couple de nombres premiers ne convient à d = %2. Choisissez un n plus long, ou un autre d.</translation>
    </message>
    <message>
        <source>%1 is not a unit modulo %2: it must lie between 0 and %2, and share no factor with it.</source>
        <translation>%1 n’est pas une unité modulo %2&#xa0;: une unité est comprise entre 0 et %2, et n’a aucun facteur commun avec ce nombre.</translation>
    </message>
    <message>
        <source>a has %1 entries, but needs %2: one for each pair that it mixes.</source>
        <translation>Le nombre de composantes de a est %1, mais il en faut %2&#xa0;: une par couple à combiner.</translation>
    </message>
    <message>
        <source>%2 does not fit %1, which runs from 0 to %3.</source>
        <translation>%2 ne convient pas pour %1, qui va de 0 à %3.</translation>
    </message>
    <message>
        <source>“%1” is not a strategy. Choose from %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une stratégie. Choisissez parmi %2.</translation>
    </message>
    <message>
        <source>With the n of a key of the kind %1, one good point fixes Hom, and a bad one shows at a glance. Choose a Legendre or quartic key.</source>
        <translation>Avec le n d’une clé de type %1, un seul bon point détermine Hom, et un mauvais se repère au premier coup d’œil. Choisissez une clé de Legendre ou quartique.</translation>
    </message>
    <message>
        <source>This attack needs short symbols. An %1 signature is as long as n, and the proofs show only its square. Choose another kind.</source>
        <translation>Cette attaque demande des symboles courts. Une signature %1 est aussi longue que n, et les preuves n’en montrent que le carré. Choisissez un autre type.</translation>
    </message>
    <message>
        <source>This attack plays the symbols against each other, and needs a signature of at least %1. Choose a longer one, as in Classroom.</source>
        <translation>Cette attaque joue les symboles les uns contre les autres, et demande une signature qui en a au moins %1. Choisissez-en une plus longue, comme dans «&#xa0;Jouet&#xa0;».</translation>
    </message>
    <message>
        <source>The field “%1” must have %2 numbers.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit contenir %2 nombres.</translation>
    </message>
    <message>
        <source>The key&apos;s %1 is out of range. Ask for a fresh copy of the key.</source>
        <translation>La valeur %1 de la clé est hors limites. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>The signature&apos;s %1 is out of range for this key.</source>
        <translation>La valeur %1 de la signature est hors limites pour cette clé.</translation>
    </message>
    <message>
        <source>The secret does not give the key&apos;s public values. The file is damaged.</source>
        <translation>Le secret ne donne pas les valeurs publiques de la clé. Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>The key&apos;s p and q must be primes of at most %1 bits, with p ≡ 2 modulo 3 and q &gt; 3 dividing p² − p + 1.</source>
        <translation>Les p et q de la clé doivent être des nombres premiers d’au plus %1 bits, avec p ≡ 2 modulo 3 et q &gt; 3 divisant p² − p + 1.</translation>
    </message>
    <message>
        <source>The trace %1 does not belong to an element of order q. Ask for a fresh copy of the key.</source>
        <translation>La trace %1 n’est pas celle d’un élément d’ordre q. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>The key&apos;s three traces are not those of consecutive powers. Ask for a fresh copy of the key.</source>
        <translation>Les trois traces de la clé ne sont pas celles de puissances consécutives. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>The key&apos;s D must be negative, 0 or 1 modulo 4, and at most %1 bits long.</source>
        <translation>Le D de la clé doit être négatif, valoir 0 ou 1 modulo 4, et avoir au plus %1 bits.</translation>
    </message>
    <message>
        <source>The key&apos;s %1 is not a reduced primitive form of the discriminant D. Ask for a fresh copy of the key.</source>
        <translation>La valeur %1 de la clé n’est pas une forme primitive réduite de discriminant D. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>The key&apos;s %1 has order 1 or 2, so anyone could sign. Ask for a new key.</source>
        <translation>La valeur %1 de la clé est d’ordre 1 ou 2&#xa0;: n’importe qui pourrait donc signer. Demandez une nouvelle clé.</translation>
    </message>
    <message>
        <source>There is no curve “%1”. Choose one of %2.</source>
        <translation>La courbe «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi %2.</translation>
    </message>
    <message>
        <source>The key&apos;s V is the point at infinity, so anyone could sign. Ask for a new key.</source>
        <translation>Le V de la clé est le point à l’infini&#xa0;: n’importe qui pourrait donc signer. Demandez une nouvelle clé.</translation>
    </message>
    <message>
        <source>On %2, the key&apos;s V must have %1 numbers below q. Ask for a fresh copy of the key.</source>
        <translation>Sur %2, le V de la clé doit comporter %1 nombres inférieurs à q. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>The key&apos;s V is not a point on the twist of %1. Ask for a fresh copy of the key.</source>
        <translation>Le V de la clé n’est pas un point de la tordue de %1. Demandez une nouvelle copie de la clé.</translation>
    </message>
    <message>
        <source>The key&apos;s V is on the curve, but outside the subgroup of order r. Ask for a new key.</source>
        <translation>Le V de la clé est sur la courbe, mais hors du sous-groupe d’ordre r. Demandez une nouvelle clé.</translation>
    </message>
    <message>
        <source>This document has no signature under this key: its hash h makes h + x = 0. Anyone with the document can see that and read off x, so make a new key.</source>
        <translation>Ce document n’a pas de signature avec cette clé&#xa0;: son haché h donne h + x = 0. Quiconque a le document peut le constater et en déduire x&#xa0;: créez donc une nouvelle clé.</translation>
    </message>
    <message>
        <source>p is longer than the limit of %1 bits.</source>
        <translation>p dépasse la limite de %1 bits.</translation>
    </message>
    <message>
        <source>p = %1 will not do: p and (p − 1)/2 must both be odd primes. Try 23, 47, 59, 83, 107 or 467.</source>
        <translation>p = %1 ne convient pas&#xa0;: p et (p − 1)/2 doivent être tous deux des nombres premiers impairs. Essayez 23, 47, 59, 83, 107 ou 467.</translation>
    </message>
    <message>
        <source>%1 = %2 is out of range. Choose a square modulo p from 2 to %3.</source>
        <translation>%1 = %2 est hors limites. Choisissez un carré modulo p, de 2 à %3.</translation>
    </message>
    <message>
        <source>%1 = %2 is not a square modulo %3, and the scheme uses only squares. Square any number to get one.</source>
        <translation>%1 = %2 n’est pas un carré modulo %3, et le schéma n’utilise que des carrés. Élevez un nombre quelconque au carré pour en obtenir un.</translation>
    </message>
    <message>
        <source>%1 must not be 1, since every power of 1 is 1. Choose another square modulo p.</source>
        <translation>%1 ne doit pas valoir 1, car toute puissance de 1 vaut 1. Choisissez un autre carré modulo p.</translation>
    </message>
    <message>
        <source>The secret exponent a must be from 1 to %1.</source>
        <translation>L’exposant secret a doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>A coin cannot be %1. Choose a number that is not negative.</source>
        <translation>Un aléa ne peut pas valoir %1. Choisissez un nombre positif ou nul.</translation>
    </message>
    <message>
        <source>The coins e₁ and f₁ cannot be %1: a multiple of q = %2 would leave the signature out of the question.</source>
        <translation>Les aléas e₁ et f₁ ne peuvent pas valoir %1&#xa0;: un multiple de q = %2 ferait disparaître la signature de la question.</translation>
    </message>
    <message>
        <source>The lying signer&apos;s guess must be from 1 to %1.</source>
        <translation>Le pari du signataire menteur doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of key. The kinds are %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de clé. Les types sont %2.</translation>
    </message>
    <message>
        <source>“%1” is not an algorithm for %2 keys. Choose from %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un algorithme pour les clés %2. Choisissez parmi %3.</translation>
    </message>
    <message>
        <source>%1 is not an odd prime below %2.</source>
        <translation>%1 n’est pas un nombre premier impair inférieur à %2.</translation>
    </message>
    <message>
        <source>There are %1 key points, but this kind needs %2.</source>
        <translation>Le nombre de points de la clé est %1, mais ce type en demande %2.</translation>
    </message>
    <message>
        <source>There are %1 points to sign, but this key takes from 1 to %2.</source>
        <translation>Le nombre de points à signer est %1, mais cette clé en accepte de 1 à %2.</translation>
    </message>
    <message>
        <source>%1 is not a square modulo %2, and RSA signs only squares. Try 4, 9, 16 or 25.</source>
        <translation>%1 n’est pas un carré modulo %2, et RSA ne signe que des carrés. Essayez 4, 9, 16 ou 25.</translation>
    </message>
    <message>
        <source>Several homomorphisms agree at this key point, so it fixes no signature. Take one whose value is not 0, or for RSA one that is not 1 modulo p or q.</source>
        <translation>Plusieurs homomorphismes coïncident en ce point de la clé&#xa0;: il ne détermine donc aucune signature. Prenez-en un dont la valeur n’est pas 0 ou, pour RSA, un qui ne vaut 1 ni modulo p ni modulo q.</translation>
    </message>
    <message>
        <source>Several homomorphisms agree at these key points, so they fix no signature. Neither the points nor their product may be a square modulo n.</source>
        <translation>Plusieurs homomorphismes coïncident en ces points de la clé&#xa0;: ils ne déterminent donc aucune signature. Ni les points ni leur produit ne doivent être des carrés modulo n.</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation>Impossible d’ouvrir le fichier (%1).</translation>
    </message>
    <message>
        <source>%1 is empty. Type a whole number.</source>
        <translation>Le champ %1 est vide. Saisissez un nombre entier.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a Gaussian integer. Write one such as 7, 3 + 2i or -i.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas un entier de Gauss. Écrivez par exemple 7, 3 + 2i ou -i.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Erreur interne&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Teach and study short undeniable signatures.</source>
        <translation>Enseigner et étudier les signatures indéniables courtes.</translation>
    </message>
    <message>
        <source>Keys, signatures, transcripts, prepared runs, results, a lesson or a document to sign.</source>
        <translation>Des clés, des signatures, des transcriptions, des exécutions préparées, des résultats, une leçon ou un document à signer.</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithme</translation>
    </message>
    <message>
        <source>Why the input does not fit</source>
        <translation>Pourquoi l’entrée ne convient pas</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Next algorithm</source>
        <translation>Algorithme suivant</translation>
    </message>
    <message>
        <source>What it computes</source>
        <translation>Ce qui est calculé</translation>
    </message>
    <message>
        <source>Why it is needed</source>
        <translation>À quoi cela sert</translation>
    </message>
    <message>
        <source>%1: what it computes</source>
        <translation>%1&#xa0;: ce qui est calculé</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Étape %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>%1 = %2. The arrow keys move it, and Enter puts it down.</source>
        <translation>%1 = %2. Les flèches le déplacent, et Entrée le pose.</translation>
    </message>
    <message>
        <source>%1 = %2. Enter picks it up.</source>
        <translation>%1 = %2. Entrée le saisit.</translation>
    </message>
    <message>
        <source>Steps so far</source>
        <translation>Étapes parcourues</translation>
    </message>
    <message>
        <source>↑ %1 more</source>
        <translation>↑ %1 de plus</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>cet ordinateur seul</translation>
    </message>
    <message>
        <source>the local network</source>
        <translation>tout le réseau local</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>Me demander d’abord</translation>
    </message>
    <message>
        <source>Serving message</source>
        <translation>Message du serveur</translation>
    </message>
    <message>
        <source>Key warnings</source>
        <translation>Avertissements sur la clé</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>Appr&amp;ouver</translation>
    </message>
    <message>
        <source>&amp;Decline</source>
        <translation>&amp;Refuser</translation>
    </message>
    <message>
        <source>&amp;Walk through it →</source>
        <translation>Voir &amp;pas à pas →</translation>
    </message>
    <message>
        <source>any</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Ouvert à</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Approve all</source>
        <translation>Tout approuver</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Forget names</source>
        <translation>Oublier les noms</translation>
    </message>
    <message>
        <source>This computer remembers the names of the documents that you sign, to show them here.</source>
        <translation>Cet ordinateur retient le nom des documents que vous signez, pour l’afficher ici.</translation>
    </message>
    <message>
        <source>The names of the documents signed so far are forgotten. New requests for them will show only a digest.</source>
        <translation>Les noms des documents signés jusqu’ici sont oubliés. Les nouvelles demandes à leur sujet n’afficheront qu’un haché.</translation>
    </message>
    <message>
        <source>Export the requests</source>
        <translation>Exporter les demandes</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>&amp;Start answering</source>
        <translation>&amp;Commencer à répondre</translation>
    </message>
    <message>
        <source>Stop answering</source>
        <translation>Cesser de répondre</translation>
    </message>
    <message>
        <source>Start answering</source>
        <translation>Commencer à répondre</translation>
    </message>
    <message>
        <source>Answering only in the lecture hall</source>
        <translation>Réponses dans l’amphi seulement</translation>
    </message>
    <message>
        <source>The phones&apos; requests are listed below. Start answering if people who have MOVA Lab on their own computers should ask too.</source>
        <translation>Les demandes des téléphones figurent ci-dessous. Commencez à répondre si des personnes qui ont MOVA Lab sur leur ordinateur doivent aussi pouvoir demander.</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>Service arrêté</translation>
    </message>
    <message>
        <source>Verifiers compare this fingerprint with that of the key they fetch.</source>
        <translation>Les vérificatrices comparent cette empreinte à celle de la clé qu’elles obtiennent.</translation>
    </message>
    <message>
        <source>The address and the key&apos;s fingerprint. The line is not encrypted.</source>
        <translation>L’adresse et l’empreinte de la clé. La liaison n’est pas chiffrée.</translation>
    </message>
    <message>
        <source>The address and the key&apos;s fingerprint. Only this computer can ask.</source>
        <translation>L’adresse et l’empreinte de la clé. Seul cet ordinateur peut faire des demandes.</translation>
    </message>
    <message>
        <source>This computer is on no network, so only it can ask.</source>
        <translation>Cet ordinateur n’est sur aucun réseau&#xa0;: lui seul peut donc faire des demandes.</translation>
    </message>
    <message>
        <source>Also at %1.</source>
        <translation>Également sur %1.</translation>
    </message>
    <message>
        <source>Approve a&amp;ll %1</source>
        <translation>&amp;Tout approuver (%1)</translation>
    </message>
    <message>
        <source>Approve a&amp;ll</source>
        <translation>&amp;Tout approuver</translation>
    </message>
    <message>
        <source>Budget spent</source>
        <translation>Budget dépensé</translation>
    </message>
    <message>
        <source>Each different question to the signer costs 1, since it tests one guess for a forger.</source>
        <translation>Chaque question différente posée au signataire coûte 1, car elle teste un essai pour un faussaire.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>illimité</translation>
    </message>
    <message>
        <source>Re&amp;new</source>
        <translation>Re&amp;nouveler</translation>
    </message>
    <message>
        <source>Forget what has been spent. Each request answered is one more guess for a forger.</source>
        <translation>Oublier ce qui a été dépensé. Chaque demande traitée est un essai de plus pour un faussaire.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Demandes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Asks about</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>His guess k</source>
        <translation>Son pari k</translation>
    </message>
    <message>
        <source>A prime 2q + 1 where q is prime too, of at most %1 bits</source>
        <translation>Un nombre premier 2q + 1, où q est premier aussi, d’au plus %1 bits</translation>
    </message>
    <message>
        <source>The base: a square modulo p</source>
        <translation>La base&#xa0;: un carré modulo p</translation>
    </message>
    <message>
        <source>The secret exponent, from 1 to q − 1</source>
        <translation>L’exposant secret, de 1 à q − 1</translation>
    </message>
    <message>
        <source>The message: a square modulo p</source>
        <translation>Le message&#xa0;: un carré modulo p</translation>
    </message>
    <message>
        <source>The signature that she holds. Leave it empty for the true one.</source>
        <translation>La signature qu’elle détient. Laissez vide pour prendre la vraie.</translation>
    </message>
    <message>
        <source>true</source>
        <comment>of a signature</comment>
        <translation>vraie</translation>
    </message>
    <message>
        <source>One of her coins. It may be larger than q.</source>
        <translation>Un aléa de la vérificatrice. Il peut dépasser q.</translation>
    </message>
    <message>
        <source>His guess at e₁ if the signature is false, and at f₁/e₁ modulo q if it is true</source>
        <translation>Son pari sur e₁ si la signature est fausse, et sur f₁/e₁ modulo q si elle est vraie</translation>
    </message>
    <message>
        <source>True signature</source>
        <translation>Signature vraie</translation>
    </message>
    <message>
        <source>False signature</source>
        <translation>Signature fausse</translation>
    </message>
    <message>
        <source>Honest signer</source>
        <translation>Signataire honnête</translation>
    </message>
    <message>
        <source>Lying signer</source>
        <translation>Signataire menteur</translation>
    </message>
    <message>
        <source>New &amp;coins</source>
        <translation>Autres &amp;aléas</translation>
    </message>
    <message>
        <source>&amp;Own numbers</source>
        <translation>Vos &amp;nombres</translation>
    </message>
    <message>
        <source>Why they do not fit</source>
        <translation>Pourquoi ils ne conviennent pas</translation>
    </message>
    <message>
        <source>&amp;Example</source>
        <translation>&amp;Exemple</translation>
    </message>
    <message>
        <source>Go back to the numbers that this panel opens with</source>
        <translation>Revenir aux nombres de départ de ce panneau</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Signataire</translation>
    </message>
    <message>
        <source>See as</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>Alter signature</source>
        <translation>Modifier la signature</translation>
    </message>
    <message>
        <source>Cheater</source>
        <translation>Tricheur</translation>
    </message>
    <message>
        <source>New coins</source>
        <translation>Autres aléas</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Own numbers</source>
        <translation>Vos nombres</translation>
    </message>
    <message>
        <source>A lesson cannot show numbers that do not fit together. Mend them first.</source>
        <translation>Une leçon ne peut pas montrer des nombres incompatibles. Corrigez-les d’abord.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>Sur un autre ordinateur</translation>
    </message>
    <message>
        <source>You hold the secret key, or the signature needs no signer.</source>
        <translation>Vous détenez la clé secrète, ou la signature se vérifie sans signataire.</translation>
    </message>
    <message>
        <source>Someone else signed, and answers requests over the network.</source>
        <translation>Quelqu’un d’autre a signé, et répond aux demandes par le réseau.</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>The signer&apos;s key is not chosen yet. Compare the fingerprint above with the one that he shows, and press “It is the same: use this key”.</source>
        <translation>La clé du signataire n’est pas encore choisie. Comparez l’empreinte ci-dessus à celle qu’il affiche, puis appuyez sur «&#xa0;C’est la même&#xa0;: utiliser cette clé&#xa0;».</translation>
    </message>
    <message>
        <source>The signature is missing. Type its words, or choose its file.</source>
        <translation>Il manque la signature. Saisissez ses mots, ou choisissez son fichier.</translation>
    </message>
    <message>
        <source>The signature is missing. Choose its file.</source>
        <translation>Il manque la signature. Choisissez son fichier.</translation>
    </message>
    <message>
        <source>The file held only these words, which name no key. Choose the signer&apos;s key, and give the document.</source>
        <translation>Le fichier ne contenait que ces mots, qui ne désignent aucune clé. Choisissez la clé du signataire, et indiquez le document.</translation>
    </message>
    <message>
        <source>This signature&apos;s key, %1, is not in your keyring. Import it under Keys, or fetch it from the signer on another computer.</source>
        <translation>La clé de cette signature, %1, n’est pas dans votre trousseau. Importez-la dans «&#xa0;Clés&#xa0;», ou obtenez-la du signataire sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>Which document is this signature for? Choose its file, or type its text.</source>
        <translation>À quel document correspond cette signature&#xa0;? Choisissez son fichier, ou saisissez son texte.</translation>
    </message>
    <message>
        <source>Transcript: confirmed</source>
        <translation>Transcription&#xa0;: confirmée</translation>
    </message>
    <message>
        <source>Transcript: denied</source>
        <translation>Transcription&#xa0;: désavouée</translation>
    </message>
    <message>
        <source>Transcript: no proof</source>
        <translation>Transcription&#xa0;: aucune preuve</translation>
    </message>
    <message>
        <source>Asking the signer. If he approves each request by hand, or has a queue, this waits for him.</source>
        <translation>Demande au signataire en cours. S’il approuve chaque demande à la main, ou s’il a une file d’attente, il faut l’attendre.</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>About the proof</source>
        <translation>À propos de la preuve</translation>
    </message>
    <message>
        <source>Save transcript…</source>
        <translation>Enregistrer la transcription…</translation>
    </message>
    <message>
        <source>Transcript message</source>
        <translation>Message sur la transcription</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>State of the request</source>
        <translation>État de la demande</translation>
    </message>
    <message>
        <source>A file has changed on disk, so the verdict was removed. Check again.</source>
        <translation>Un fichier a changé sur le disque&#xa0;: le verdict a donc été retiré. Vérifiez de nouveau.</translation>
    </message>
    <message>
        <source>is not here</source>
        <translation>est absent</translation>
    </message>
    <message>
        <source>is at another computer</source>
        <translation>est à un autre ordinateur</translation>
    </message>
    <message>
        <source>is played by this computer</source>
        <translation>est joué par cet ordinateur</translation>
    </message>
    <message>
        <source>A lesson can check only words for a typed text, with the Example key, on this computer.</source>
        <translation>Une leçon ne peut vérifier que des mots, pour un texte saisi, avec la clé d’exemple et sur cet ordinateur.</translation>
    </message>
    <message>
        <source>&amp;Ask the signer</source>
        <translation>&amp;Demander au signataire</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Vérifier</translation>
    </message>
    <message>
        <source>This is an ordinary signature. Anyone who has the public key can check it, without the signer.</source>
        <translation>C’est une signature ordinaire. Quiconque a la clé publique peut la vérifier, sans le signataire.</translation>
    </message>
    <message>
        <source>Only the signer can tell whether a MOVA signature is true, and he must prove what he says.

The verifier sends questions, and he seals his answers in an envelope. She then shows the coins that she made the questions from, and he opens the envelope.</source>
        <translation>Seul le signataire peut dire si une signature MOVA est vraie, et il doit prouver ce qu’il dit.

La vérificatrice envoie des questions, et il scelle ses réponses dans une enveloppe. Elle montre alors les aléas d’où elle a tiré les questions, et il ouvre l’enveloppe.</translation>
    </message>
    <message>
        <source>Ask the signer on another computer</source>
        <translation>Demander au signataire sur un autre ordinateur</translation>
    </message>
    <message>
        <source>Also check the order and spelling of the words, since some sound alike, and that the signer used this very key.</source>
        <translation>Vérifiez aussi l’ordre et l’orthographe des mots, car certains se ressemblent à l’oreille, et que le signataire a bien utilisé cette clé.</translation>
    </message>
    <message>
        <source>Check it without the blanks around it</source>
        <translation>Vérifier sans les blancs qui l’entourent</translation>
    </message>
    <message>
        <source>MOVA Lab 0.1.0 signed pasted text with ordinary spaces and line ends, so the signature may be for that form.</source>
        <translation>MOVA Lab 0.1.0 signait un texte collé avec des espaces et des fins de ligne ordinaires&#xa0;: la signature porte peut-être sur cette forme.</translation>
    </message>
    <message>
        <source>Check it with ordinary spaces and line ends</source>
        <translation>Vérifier avec espaces et fins de ligne ordinaires</translation>
    </message>
    <message>
        <source>This was checked with the built-in Example key. Words that someone else gave you need that signer&apos;s own key.</source>
        <translation>La vérification a utilisé la clé d’exemple intégrée. Pour des mots reçus de quelqu’un d’autre, il faut la clé de ce signataire.</translation>
    </message>
    <message>
        <source>No proof is not a denial: it says nothing about the signature.</source>
        <translation>L’absence de preuve n’est pas un désaveu&#xa0;: elle ne dit rien de la signature.</translation>
    </message>
    <message>
        <source>Rounds: %1. %2</source>
        <translation>Tours&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>The signer is needed</source>
        <translation>Il faut le signataire</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Valide</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Invalide</translation>
    </message>
    <message>
        <source>The opened transcript is a run under the key %1; it is not about the fields above. %2</source>
        <translation>La transcription ouverte est une exécution avec la clé %1&#xa0;; elle ne concerne pas les champs ci-dessus. %2</translation>
    </message>
    <message>
        <source>Save the transcript</source>
        <translation>Enregistrer la transcription</translation>
    </message>
    <message>
        <source>could not be reached</source>
        <translation>est injoignable</translation>
    </message>
    <message>
        <source>refuses</source>
        <translation>refuse</translation>
    </message>
    <message>
        <source>offers no proof</source>
        <translation>n’annonce aucune preuve</translation>
    </message>
    <message>
        <source>offers to confirm</source>
        <translation>annonce une confirmation</translation>
    </message>
    <message>
        <source>offers to deny</source>
        <translation>annonce un désaveu</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Sealed answers</source>
        <translation>Réponses scellées</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Aléas</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>The check in pictures</source>
        <translation>La vérification en images</translation>
    </message>
    <message>
        <source>Verifier</source>
        <translation>Vérificatrice</translation>
    </message>
    <message>
        <source>uses only the public key</source>
        <translation>n’utilise que la clé publique</translation>
    </message>
    <message>
        <source>checks on her own</source>
        <translation>vérifie seule</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Pas encore de verdict</translation>
    </message>
    <message>
        <source>%1: sent.</source>
        <translation>%1&#xa0;: message envoyé.</translation>
    </message>
    <message>
        <source>%1: not sent.</source>
        <translation>%1&#xa0;: message non envoyé.</translation>
    </message>
    <message>
        <source>Round %1: she expected %2, and he answered %3.</source>
        <translation>Tour %1&#xa0;: elle attendait %2, et il a répondu %3.</translation>
    </message>
    <message>
        <source>No round was completed.</source>
        <translation>Aucun tour n’a été mené à terme.</translation>
    </message>
    <message>
        <source>A lamp will light for each round.</source>
        <translation>Un voyant s’allumera pour chaque tour.</translation>
    </message>
    <message>
        <source>Right answers: %1 of %2. Click a lamp to see its round.</source>
        <translation>Réponses justes&#xa0;: %1 sur %2. Cliquez sur un voyant pour voir son tour.</translation>
    </message>
    <message>
        <source>The document</source>
        <translation>Le document</translation>
    </message>
    <message>
        <source>The signature, with its proof</source>
        <translation>La signature, avec sa preuve</translation>
    </message>
    <message>
        <source>The signature</source>
        <translation>La signature</translation>
    </message>
    <message>
        <source>The public key</source>
        <translation>La clé publique</translation>
    </message>
    <message>
        <source>No signer is needed. She has:</source>
        <translation>Nul besoin du signataire. Elle a&#xa0;:</translation>
    </message>
    <message>
        <source>Fetched key</source>
        <translation>Clé obtenue</translation>
    </message>
    <message>
        <source>It is the same: &amp;use this key</source>
        <translation>C’est la même&#xa0;: &amp;utiliser cette clé</translation>
    </message>
    <message>
        <source>Signer&apos;s address</source>
        <translation>Adresse du signataire</translation>
    </message>
    <message>
        <source>The address that the signer shows, such as 192.168.1.20:7420</source>
        <translation>L’adresse affichée par le signataire, comme 192.168.1.20:7420</translation>
    </message>
    <message>
        <source>Fetch his &amp;key</source>
        <translation>Obtenir sa &amp;clé</translation>
    </message>
    <message>
        <source>The signer&apos;s address is missing. His Answer requests panel shows it.</source>
        <translation>Il manque l’adresse du signataire. Son panneau «&#xa0;Répondre&#xa0;» l’affiche.</translation>
    </message>
    <message>
        <source>His key is one that you have already. It is now chosen.</source>
        <translation>Vous avez déjà sa clé. Elle est maintenant choisie.</translation>
    </message>
    <message>
        <source>Compare this fingerprint with the one that the signer shows: anyone on the network could have sent a key. It calls itself “%1”. If the two differ, or you have not seen his, ask him before you use it.</source>
        <translation>Comparez cette empreinte à celle qu’affiche le signataire&#xa0;: n’importe qui sur le réseau a pu envoyer une clé. Celle-ci se présente sous le nom «&#xa0;%1&#xa0;». Si les deux empreintes diffèrent, ou si vous n’avez pas vu la sienne, interrogez-le avant d’utiliser la clé.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>A signature file</source>
        <translation>Un fichier de signature</translation>
    </message>
    <message>
        <source>The one just made</source>
        <translation>Celle qui vient d’être faite</translation>
    </message>
    <message>
        <source>Signature file</source>
        <translation>Fichier de signature</translation>
    </message>
    <message>
        <source>Signatures (*.movasig)</source>
        <translation>Signatures (*.movasig)</translation>
    </message>
    <message>
        <source>Signature words</source>
        <translation>Mots de la signature</translation>
    </message>
    <message>
        <source>Type the signature&apos;s words</source>
        <translation>Saisissez les mots de la signature</translation>
    </message>
    <message>
        <source>An undeniable signature can be checked only by talking to its signer, so he decides who may check. He cannot lie in that talk: he can neither deny a true signature nor confirm a false one. Since nobody can test guesses alone, a MOVA signature needs only 20 bits: two short words.</source>
        <translation>Une signature indéniable ne se vérifie qu’en dialoguant avec son signataire&#xa0;: il décide donc qui peut vérifier. Il ne peut pas mentir dans ce dialogue&#xa0;: ni désavouer une signature vraie, ni en confirmer une fausse. Comme nul ne peut tester seul ses essais, 20 bits suffisent à une signature MOVA&#xa0;: deux mots courts.</translation>
    </message>
    <message>
        <source>Walk through an example</source>
        <translation>Suivre un exemple</translation>
    </message>
    <message>
        <source>Continue the course</source>
        <translation>Continuer le cours</translation>
    </message>
    <message>
        <source>No check without the signer</source>
        <translation>Pas de vérification sans le signataire</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>Partie %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Forget my progress…</source>
        <translation>Oublier ma progression…</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Ouvrir une leçon…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Ouvrir une leçon</translation>
    </message>
    <message>
        <source>Lessons (*.movalesson *.md)</source>
        <translation>Leçons (*.movalesson *.md)</translation>
    </message>
    <message>
        <source>Your own lessons</source>
        <translation>Vos propres leçons</translation>
    </message>
    <message>
        <source>Or open any lesson, and choose More &gt; Copy and edit this lesson.</source>
        <translation>Ou ouvrez une leçon, puis choisissez Plus &gt; Copier et modifier cette leçon.</translation>
    </message>
    <message>
        <source>Forget my progress</source>
        <translation>Oublier ma progression</translation>
    </message>
    <message>
        <source>Forget the ticks, the places and the answers in all lessons?</source>
        <translation>Oublier les coches, les pages atteintes et les réponses de toutes les leçons&#xa0;?</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Tout oublier</translation>
    </message>
    <message>
        <source>Look at lesson 1 again</source>
        <translation>Revoir la leçon 1</translation>
    </message>
    <message>
        <source>Start the course</source>
        <translation>Commencer le cours</translation>
    </message>
    <message>
        <source>Continue with lesson %1</source>
        <translation>Continuer avec la leçon %1</translation>
    </message>
    <message>
        <source>Continue your lesson</source>
        <translation>Continuer votre leçon</translation>
    </message>
    <message>
        <source>“Is this your signature?”</source>
        <translation>«&#xa0;Est-ce votre signature&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>A question whose answer she already knows</source>
        <translation>Une question dont elle connaît déjà la réponse</translation>
    </message>
    <message>
        <source>An answer only he can give</source>
        <translation>Une réponse que lui seul peut donner</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>A verifier asks the signer about a signed document, and he proves yes or no</source>
        <translation>Une vérificatrice interroge le signataire sur un document signé, et il prouve que c’est oui ou que c’est non</translation>
    </message>
    <message>
        <source>Everyone can read the document</source>
        <translation>Chacun peut lire le document</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>and its signature: %1 colours, as two words</source>
        <translation>et sa signature&#xa0;: %1 couleurs, en deux mots</translation>
    </message>
    <message>
        <source>The signature claims a colour for each of the document&apos;s points.</source>
        <translation>La signature affirme une couleur pour chaque point du document.</translation>
    </message>
    <message>
        <source>His secret key shows the true colours</source>
        <translation>Sa clé secrète montre les vraies couleurs</translation>
    </message>
    <message>
        <source>On her own, she cannot see them</source>
        <translation>Seule, elle ne peut pas les voir</translation>
    </message>
    <message>
        <source>Has a mistake</source>
        <translation>Erreur à corriger</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <comment>%n page</comment>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>in</source>
        <comment>a point&apos;s switch</comment>
        <translation>oui</translation>
    </message>
    <message>
        <source>out</source>
        <comment>a point&apos;s switch</comment>
        <translation>non</translation>
    </message>
    <message>
        <source>Take out the claimed point %1</source>
        <translation>Retirer le point affirmé %1</translation>
    </message>
    <message>
        <source>Put in the claimed point %1</source>
        <translation>Inclure le point affirmé %1</translation>
    </message>
    <message>
        <source>Take out the key point %1</source>
        <translation>Retirer le point de la clé %1</translation>
    </message>
    <message>
        <source>Put in the key point %1</source>
        <translation>Inclure le point de la clé %1</translation>
    </message>
    <message>
        <source>claimed point</source>
        <translation>point affirmé</translation>
    </message>
    <message>
        <source>key point</source>
        <translation>point de la clé</translation>
    </message>
    <message>
        <source>r = %1, with the square %2, chosen</source>
        <translation>r = %1, de carré %2, choisi</translation>
    </message>
    <message>
        <source>r = %1, with the square %2</source>
        <translation>r = %1, de carré %2</translation>
    </message>
    <message>
        <source>square</source>
        <translation>carré</translation>
    </message>
    <message>
        <source>question u</source>
        <translation>question u</translation>
    </message>
    <message>
        <source>The claim is false. Deny it: read her secret coin λ from the gap.</source>
        <translation>L’affirmation est fausse. Désavouez-la&#xa0;: lisez l’aléa secret λ dans l’écart.</translation>
    </message>
    <message>
        <source>The claim is true. Deny it anyway: name her secret coin λ in every round.</source>
        <translation>L’affirmation est vraie. Désavouez-la quand même&#xa0;: trouvez l’aléa λ à chaque tour.</translation>
    </message>
    <message>
        <source>2  Seal your λ</source>
        <translation>2  Scellez λ</translation>
    </message>
    <message>
        <source>Seal λ = %1</source>
        <translation>Sceller λ = %1</translation>
    </message>
    <message>
        <source>1  Question</source>
        <translation>1  Question</translation>
    </message>
    <message>
        <source>You find %1</source>
        <translation>Vous trouvez %1</translation>
    </message>
    <message>
        <source>gap %1</source>
        <translation>écart %1</translation>
    </message>
    <message>
        <source>You, signer</source>
        <translation>Vous, signataire</translation>
    </message>
    <message>
        <source>That is not my signature.</source>
        <translation>Ce n’est pas ma signature.</translation>
    </message>
    <message>
        <source>Only you know</source>
        <translation>Votre secret</translation>
    </message>
    <message>
        <source>Then tell me my λ.</source>
        <translation>Alors dites-moi mon λ.</translation>
    </message>
    <message>
        <source>Right, it was %1.</source>
        <translation>Oui, c’était %1.</translation>
    </message>
    <message>
        <source>Wrong, it was %1.</source>
        <translation>Non, c’était %1.</translation>
    </message>
    <message>
        <source>And my new λ?</source>
        <translation>Et mon nouveau λ&#xa0;?</translation>
    </message>
    <message>
        <source>Only she knows</source>
        <translation>Elle seule sait</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Your λ</source>
        <translation>Votre λ</translation>
    </message>
    <message>
        <source>Her λ</source>
        <translation>Son λ</translation>
    </message>
    <message>
        <source>The gap gave you every λ. With a true claim your chance would have been %1.</source>
        <translation>L’écart vous a donné chaque λ. Pour une affirmation vraie, vos chances auraient été de %1.</translation>
    </message>
    <message>
        <source>You denied a true claim by pure luck. Your chance was %1.</source>
        <translation>Vous avez désavoué une affirmation vraie par pur hasard. Vos chances étaient de %1.</translation>
    </message>
    <message>
        <source>Right in %1 of %2.</source>
        <translation>Juste %1 fois sur %2.</translation>
    </message>
    <message>
        <source>Compare each gap with her λ, and play again.</source>
        <translation>Comparez chaque écart à son λ, et rejouez.</translation>
    </message>
    <message>
        <source>The gap was always 0, so you could only guess. Your chance was %1.</source>
        <translation>L’écart valait toujours 0&#xa0;: il fallait deviner. Vos chances étaient de %1.</translation>
    </message>
    <message>
        <source>Get your document signed: send its grey points as your questions.</source>
        <translation>Faites signer votre document&#xa0;: envoyez ses points gris comme questions.</translation>
    </message>
    <message>
        <source>Careless Bob</source>
        <translation>Bob le négligent</translation>
    </message>
    <message>
        <source>Careful Bob</source>
        <translation>Bob le prudent</translation>
    </message>
    <message>
        <source>Only he knows</source>
        <translation>Lui seul sait</translation>
    </message>
    <message>
        <source>You, Eve</source>
        <translation>Vous, Eve</translation>
    </message>
    <message>
        <source>Its signature is the colours of these four points.</source>
        <translation>Sa signature, ce sont les couleurs de ces quatre points.</translation>
    </message>
    <message>
        <source>Send point %1: %2</source>
        <translation>Envoyer le point %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Send an honest question</source>
        <translation>Envoyer une question honnête</translation>
    </message>
    <message>
        <source>An honest question</source>
        <translation>Une question honnête</translation>
    </message>
    <message>
        <source>2  Sealed answer</source>
        <translation>2  Enveloppe</translation>
    </message>
    <message>
        <source>3  Coins</source>
        <translation>3  Aléas</translation>
    </message>
    <message>
        <source>4  Opening</source>
        <translation>4  Ouverture</translation>
    </message>
    <message>
        <source>Click a question below.</source>
        <translation>Cliquez sur une question en bas.</translation>
    </message>
    <message>
        <source>Show made-up coins</source>
        <translation>Montrer de faux aléas</translation>
    </message>
    <message>
        <source>Show your coins</source>
        <translation>Montrer vos aléas</translation>
    </message>
    <message>
        <source>A sealed envelope</source>
        <translation>Une enveloppe scellée</translation>
    </message>
    <message>
        <source>They give %1, not %2.</source>
        <translation>Ils donnent %1, pas %2.</translation>
    </message>
    <message>
        <source>They give %1.</source>
        <translation>Ils donnent %1.</translation>
    </message>
    <message>
        <source>He breaks off.</source>
        <translation>Il arrête tout.</translation>
    </message>
    <message>
        <source>Yes, and I will prove it.</source>
        <translation>Oui, et je vais le prouver.</translation>
    </message>
    <message>
        <source>Sealed. Now show me your coins.</source>
        <translation>C’est scellé. Montrez vos aléas.</translation>
    </message>
    <message>
        <source>Those coins do not give your question.</source>
        <translation>Ces aléas ne donnent pas votre question.</translation>
    </message>
    <message>
        <source>I will not bother to check them.</source>
        <translation>Je ne vais pas les vérifier.</translation>
    </message>
    <message>
        <source>They give your question, so I open.</source>
        <translation>Ils donnent votre question&#xa0;: j’ouvre.</translation>
    </message>
    <message>
        <source>Is this old signature yours?</source>
        <translation>Cette vieille signature est-elle de vous&#xa0;?</translation>
    </message>
    <message>
        <source>Thank you. That is one of my symbols.</source>
        <translation>Merci. C’est l’un de mes symboles.</translation>
    </message>
    <message>
        <source>I knew that colour already.</source>
        <translation>Je connaissais déjà cette couleur.</translation>
    </message>
    <message>
        <source>That is an honest check&apos;s verdict on your four colours. Bob never saw the document.</source>
        <translation>C’est le verdict d’une vérification honnête de vos quatre couleurs. Bob n’a jamais vu le document.</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusée</translation>
    </message>
    <message>
        <source>He rebuilt the question from your coins, and got another. The envelope stays shut.</source>
        <translation>Il a reconstruit la question avec vos aléas, et en a obtenu une autre. L’enveloppe reste fermée.</translation>
    </message>
    <message>
        <source>Colours collected</source>
        <translation>Couleurs obtenues</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>An honest question tells you nothing new.</source>
        <translation>Une question honnête ne vous apprend rien.</translation>
    </message>
    <message>
        <source>He seals the colour of whatever you send.</source>
        <translation>Il scelle la couleur de tout ce que vous envoyez.</translation>
    </message>
    <message>
        <source>Forge a proof of the false claim Hom(5) = %1: choose coins, then seal a colour.</source>
        <translation>Contrefaites une preuve de Hom(5) = %1, qui est faux&#xa0;: choisissez les aléas, puis scellez.</translation>
    </message>
    <message>
        <source>You, Alice</source>
        <translation>Vous, Alice</translation>
    </message>
    <message>
        <source>Seal the colour %1</source>
        <translation>Sceller la couleur %1</translation>
    </message>
    <message>
        <source>The order in which you write</source>
        <translation>L’ordre dans lequel vous écrivez</translation>
    </message>
    <message>
        <source>The order in which the transcript shows them</source>
        <translation>L’ordre dans lequel la transcription les montre</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Enveloppe</translation>
    </message>
    <message>
        <source>Your next move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Seal a colour</source>
        <translation>Scellez</translation>
    </message>
    <message>
        <source>Which answer do your coins expect?</source>
        <translation>Quelle réponse vos aléas prédisent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Put 5 in</source>
        <translation>Incluez 5</translation>
    </message>
    <message>
        <source>A question without it would not test the claim.</source>
        <translation>Sans lui, la question ne testerait pas l’affirmation.</translation>
    </message>
    <message>
        <source>It passes</source>
        <translation>Elle passe</translation>
    </message>
    <message>
        <source>It confirms a false claim, and you used no secret. You only knew the coins before you sealed.</source>
        <translation>Elle confirme une affirmation fausse, sans aucun secret. Vous connaissiez juste les aléas avant de sceller.</translation>
    </message>
    <message>
        <source>It fails</source>
        <translation>Elle échoue</translation>
    </message>
    <message>
        <source>The check adds the colours of the tiles that are in, and does not get %1.</source>
        <translation>La vérification additionne les couleurs des tuiles incluses, et n’obtient pas %1.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>This is a chance, as in “1 in 32”.</extracomment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1, in a mask</source>
        <translation>%1, avec un masque</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Any question</source>
        <translation>Question libre</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>Viser une cible</translation>
    </message>
    <message>
        <source>True claim</source>
        <translation>Affirmation vraie</translation>
    </message>
    <message>
        <source>False claim</source>
        <translation>Affirmation fausse</translation>
    </message>
    <message>
        <source>No envelope</source>
        <translation>Sans enveloppe</translation>
    </message>
    <message>
        <source>With the envelope</source>
        <translation>Avec l’enveloppe</translation>
    </message>
    <message>
        <source>Careful signer</source>
        <translation>Signataire prudent</translation>
    </message>
    <message>
        <source>Careless signer</source>
        <translation>Signataire négligent</translation>
    </message>
    <message>
        <source>Build a question</source>
        <translation>Construire une question</translation>
    </message>
    <message>
        <source>Deny the truth</source>
        <translation>Désavouer le vrai</translation>
    </message>
    <message>
        <source>Confirm a lie</source>
        <translation>Confirmer le faux</translation>
    </message>
    <message>
        <source>Get it signed</source>
        <translation>Faire signer</translation>
    </message>
    <message>
        <source>Forge a transcript</source>
        <translation>Contrefaire une transcription</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation>Deviner le mot</translation>
    </message>
    <message>
        <source>Show a play</source>
        <translation>Montrer une partie</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Jeu suivant</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Autre cible</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Guess %1, refused</source>
        <translation>Essai %1, refusé</translation>
    </message>
    <message>
        <source>Guess %1</source>
        <translation>Essayer %1</translation>
    </message>
    <message>
        <source>One of these words is the signature. Find it before he stops answering.</source>
        <translation>L’un de ces mots est la signature. Trouvez-le avant qu’il cesse de répondre.</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Bob</translation>
    </message>
    <message>
        <source>Is %1 your signature?</source>
        <translation>%1 est-il votre signature&#xa0;?</translation>
    </message>
    <message>
        <source>His budget of answers: %1 of %2 left</source>
        <translation>Son budget de réponses&#xa0;: reste %1 sur %2</translation>
    </message>
    <message>
        <source>Ask, and I will prove it either way.</source>
        <translation>Demandez&#xa0;: oui ou non, je le prouverai.</translation>
    </message>
    <message>
        <source>I refuse. My budget is spent.</source>
        <translation>Je refuse. Mon budget est épuisé.</translation>
    </message>
    <message>
        <source>Yes. I cannot deny it.</source>
        <translation>Oui. Je ne peux pas la désavouer.</translation>
    </message>
    <message>
        <source>No, and here is the proof.</source>
        <translation>Non, et en voici la preuve.</translation>
    </message>
    <message>
        <source>Your chance now</source>
        <translation>Vos chances à présent</translation>
    </message>
    <message>
        <source>%1 bits make %2 words. Only he can tell you which is right.</source>
        <translation>%1 bits donnent %2 mots. Lui seul peut vous dire lequel est le bon.</translation>
    </message>
    <message>
        <source>With %1 bits your chance was %2.

With %3 bits it would be %4.</source>
        <translation>Avec %1 bits, vos chances étaient de %2.

Avec %3 bits, elles seraient de %4.</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Budget spent</source>
        <comment>none is left</comment>
        <translation>Budget épuisé</translation>
    </message>
    <message>
        <source>Build a question that uses the claimed point 5, and send it.</source>
        <translation>Construisez une question qui utilise le point affirmé 5, et envoyez-la.</translation>
    </message>
    <message>
        <source>Switch points in or out and choose r, until the question is %1.</source>
        <translation>Incluez ou retirez des points et choisissez r, jusqu’à obtenir la question %1.</translation>
    </message>
    <message>
        <source>Build the question %1, with the claimed point 5 in it.</source>
        <translation>Construisez la question %1, avec le point affirmé 5.</translation>
    </message>
    <message>
        <source>Build the question %1, without the claimed point 5.</source>
        <translation>Construisez la question %1, sans le point affirmé 5.</translation>
    </message>
    <message>
        <source>You, verifier</source>
        <translation>Vous, vérificatrice</translation>
    </message>
    <message>
        <source>Built both ways</source>
        <translation>Des deux façons</translation>
    </message>
    <message>
        <source>He sees only %1, so he cannot tell whether 5 went in. Every question is like that.</source>
        <translation>Il ne voit que %1, et ne peut donc pas savoir si 5 y est. Il en va de même de toute question.</translation>
    </message>
    <message>
        <source>You expect the colour %1</source>
        <translation>Vous attendez la couleur %1</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Envoyer %1</translation>
    </message>
    <message>
        <source>His answer</source>
        <translation>Sa réponse</translation>
    </message>
    <message>
        <source>The signature claims</source>
        <translation>La signature affirme</translation>
    </message>
    <message>
        <source>Hom(5) = %1</source>
        <translation>Hom(5) = %1</translation>
    </message>
    <message>
        <source>The colour that you expect now rests on this claim.</source>
        <translation>La couleur attendue repose maintenant sur cette affirmation.</translation>
    </message>
    <message>
        <source>Your question does not test this claim yet.</source>
        <translation>Votre question ne teste pas encore cette affirmation.</translation>
    </message>
    <message>
        <source>Round passed</source>
        <translation>Tour réussi</translation>
    </message>
    <message>
        <source>He answers %1, as you expected. Had the claim been false, the true colour would have been the other one.</source>
        <translation>Il répond %1, comme prévu. Si l’affirmation avait été fausse, la vraie couleur aurait été l’autre.</translation>
    </message>
    <message>
        <source>5 stayed out</source>
        <translation>5 n’y était pas</translation>
    </message>
    <message>
        <source>He answers %1, but that follows from the key alone. Put 5 in, and send again.</source>
        <translation>Il répond %1, mais cela découle de la clé seule. Incluez 5, et renvoyez.</translation>
    </message>
    <message>
        <source>The claimed point 5 must stay out.</source>
        <translation>Le point affirmé 5 doit rester dehors.</translation>
    </message>
    <message>
        <source>The claimed point 5 must go in.</source>
        <translation>Le point affirmé 5 doit être inclus.</translation>
    </message>
    <message>
        <source>With the points that are in, you need %1.</source>
        <translation>Avec les points inclus, il vous faut %1.</translation>
    </message>
    <message>
        <source>Your target</source>
        <translation>Votre cible</translation>
    </message>
    <message>
        <source>Click that square above. If it is not there, switch a key point in or out.</source>
        <translation>Cliquez sur ce carré ci-dessus. S’il n’y est pas, incluez ou retirez un point de la clé.</translation>
    </message>
    <message>
        <source>Your way,
with 5</source>
        <translation>Votre façon,
avec 5</translation>
    </message>
    <message>
        <source>Your way,
without 5</source>
        <translation>Votre façon,
sans 5</translation>
    </message>
    <message>
        <source>The other way,
with 5</source>
        <translation>L’autre façon,
avec 5</translation>
    </message>
    <message>
        <source>The other way,
without 5</source>
        <translation>L’autre façon,
sans 5</translation>
    </message>
    <message>
        <source>key %1 %2</source>
        <translation>clé %1 %2</translation>
    </message>
    <message>
        <source>claim %1</source>
        <translation>affirmation %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Her coins in round %1: %2</source>
        <translation>Ses aléas au tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Round %1 passed: %2</source>
        <translation>Tour %1 réussi&#xa0;: %2</translation>
    </message>
    <message>
        <source>Round %1 failed: %2</source>
        <translation>Tour %1 manqué&#xa0;: %2</translation>
    </message>
    <message>
        <source>Round %1 awaits your answer</source>
        <translation>Le tour %1 attend votre réponse</translation>
    </message>
    <message>
        <source>Rounds passed</source>
        <translation>Tours réussis</translation>
    </message>
    <message>
        <source>One miss spoils the proof. Play on, or play again.</source>
        <translation>Un seul échec ruine la preuve. Continuez, ou rejouez.</translation>
    </message>
    <message>
        <source>You need no luck to pass them all.</source>
        <translation>Nul besoin de chance pour tous les réussir.</translation>
    </message>
    <message>
        <source>Your chance of passing</source>
        <translation>Vos chances de réussir</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>One miss is enough. Play on: so far you were right in %1 of %2.</source>
        <translation>Un échec suffit. Continuez&#xa0;: jusqu’ici, vous avez vu juste %1 fois sur %2.</translation>
    </message>
    <message>
        <source>You must be right in every round.</source>
        <translation>Il faut répondre juste à chaque tour.</translation>
    </message>
    <message>
        <source>Right so far, but you must be right in every round.</source>
        <translation>Juste jusqu’ici, mais il faut répondre juste à chaque tour.</translation>
    </message>
    <message>
        <source>Confirm the false claim: seal the colour that she expects, before her coins come.</source>
        <translation>Confirmez l’affirmation fausse&#xa0;: scellez la couleur attendue avant de voir les aléas.</translation>
    </message>
    <message>
        <source>Confirm the false claim: add the colours of her coins, and answer that.</source>
        <translation>Confirmez l’affirmation fausse&#xa0;: répondez par la somme des couleurs des facteurs qu’elle a révélés.</translation>
    </message>
    <message>
        <source>2  Seal a colour</source>
        <translation>2  Scellez</translation>
    </message>
    <message>
        <source>3  Your answer</source>
        <translation>3  Votre réponse</translation>
    </message>
    <message>
        <source>Answer the colour %1</source>
        <translation>Répondre la couleur %1</translation>
    </message>
    <message>
        <source>2  Coins</source>
        <translation>2  Aléas</translation>
    </message>
    <message>
        <source>come when your answer is fixed</source>
        <extracomment>This stands beside the label “Coins”, which is its subject.</extracomment>
        <translation>arrivent une fois la réponse fixée</translation>
    </message>
    <message>
        <source>Yes, 5 has the colour %1.</source>
        <translation>Oui, 5 a la couleur %1.</translation>
    </message>
    <message>
        <source>What colour has my question?</source>
        <translation>De quelle couleur est ma question&#xa0;?</translation>
    </message>
    <message>
        <source>Right, I expected %1.</source>
        <translation>Oui, j’attendais %1.</translation>
    </message>
    <message>
        <source>Wrong, I expected %1.</source>
        <translation>Non, j’attendais %1.</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>Et celle-ci&#xa0;?</translation>
    </message>
    <message>
        <source>if 5 is in</source>
        <extracomment>This stands below “Only she knows”.</extracomment>
        <translation>si 5 est inclus</translation>
    </message>
    <message>
        <source>True colour</source>
        <translation>Vraie couleur</translation>
    </message>
    <message>
        <source>She expects</source>
        <translation>Elle attend</translation>
    </message>
    <message>
        <source>You answer</source>
        <translation>Vous dites</translation>
    </message>
    <message>
        <source>You confirmed a false claim by pure luck. Your chance was %1.</source>
        <translation>Vous avez confirmé une affirmation fausse par pur hasard. Vos chances étaient de %1.</translation>
    </message>
    <message>
        <source>She accepts a false claim, since nothing fixed your answer before her coins came.</source>
        <translation>Elle accepte une affirmation fausse, car rien n’a fixé votre réponse avant l’arrivée de ses aléas.</translation>
    </message>
    <message>
        <source>Right in %1 of %2. The envelope fixed each answer before the coins came. Your chance was %3.</source>
        <translation>Juste %1 fois sur %2. L’enveloppe a fixé chaque réponse avant les aléas. Vos chances étaient de %3.</translation>
    </message>
    <message>
        <source>She adds the colours on her tiles, with the claimed %1 for the point 5. Play again.</source>
        <translation>Elle additionne les couleurs de ses tuiles, avec le %1 affirmé pour le point 5. Rejouez.</translation>
    </message>
    <message>
        <source>Your key (%1).</source>
        <translation>Votre clé (%1).</translation>
    </message>
    <message>
        <source>The example key (%1).</source>
        <translation>La clé d’exemple (%1).</translation>
    </message>
    <message>
        <source>The signer knows that n = %1 = %2 · %3, so he can colour any unit x.</source>
        <translation>Le signataire sait que n = %1 = %2 · %3&#xa0;: il peut donc colorer toute unité x.</translation>
    </message>
    <message>
        <source>The public knows n = %1, but not its primes.</source>
        <translation>Le public connaît n = %1, mais pas ses facteurs premiers.</translation>
    </message>
    <message>
        <source>The public key says only that %1</source>
        <translation>La clé publique dit seulement que %1</translation>
    </message>
    <message>
        <source> and </source>
        <translation> et </translation>
    </message>
    <message>
        <source>%1 a square modulo %2</source>
        <extracomment>This is a legend: %1 is a coloured tile, and %2 a prime.</extracomment>
        <translation>%1 carré modulo %2</translation>
    </message>
    <message>
        <source>%1 not a square</source>
        <translation>%1 non carré</translation>
    </message>
    <message>
        <source>← Back to the example</source>
        <translation>← Retour à l’exemple</translation>
    </message>
    <message>
        <source>signer</source>
        <translation>signataire</translation>
    </message>
    <message>
        <source>public</source>
        <translation>public</translation>
    </message>
    <message>
        <source>Arrange by remainders</source>
        <translation>Ranger par restes</translation>
    </message>
    <message>
        <source>Two maps</source>
        <translation>Deux fonctions</translation>
    </message>
    <message>
        <source>Show their reach</source>
        <translation>Montrer leur portée</translation>
    </message>
    <message>
        <source>Map message</source>
        <translation>Message de la fonction</translation>
    </message>
    <message>
        <source>Rule of the colours</source>
        <translation>Règle des couleurs</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Compare two maps, to see whether a key fits only one of them</source>
        <translation>Comparer deux fonctions, pour voir si une seule convient à la clé</translation>
    </message>
    <message>
        <source>Fade the units that are not a square times key points</source>
        <translation>Estomper les unités qui ne sont pas un carré fois des points de la clé</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Key points</source>
        <translation>Points de la clé</translation>
    </message>
    <message>
        <source>Signer or public</source>
        <translation>Signataire ou public</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>Exemple suivant</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>A lesson cannot show your own key. Go back to the example.</source>
        <translation>Une leçon ne peut pas montrer votre propre clé. Revenez à l’exemple.</translation>
    </message>
    <message>
        <source>Your n is %1, which is too large to draw: the map has room for an n up to %2.</source>
        <translation>Votre n vaut %1, ce qui est trop grand pour le dessin&#xa0;: la fonction accepte un n jusqu’à %2.</translation>
    </message>
    <message>
        <source>Your n has %1 bits, which is too large to draw: the map has room for an n up to %2.</source>
        <translation>Votre n a %1 bits, ce qui est trop grand pour le dessin&#xa0;: la fonction accepte un n jusqu’à %2.</translation>
    </message>
    <message>
        <source>It shows the example instead.</source>
        <translation>Elle montre l’exemple à la place.</translation>
    </message>
    <message>
        <source>Grid of residues</source>
        <translation>Grille des résidus</translation>
    </message>
    <message>
        <source>%1 is not a unit</source>
        <translation>%1 n’est pas une unité</translation>
    </message>
    <message>
        <source>Sum of the colours</source>
        <translation>Somme des couleurs</translation>
    </message>
    <message>
        <source>gcd</source>
        <extracomment>This is the sign for the greatest common divisor in a formula.</extracomment>
        <translation>pgcd</translation>
    </message>
    <message>
        <source>%1 is not a unit, so it has no colour</source>
        <translation>%1 n’est pas une unité&#xa0;: pas de couleur</translation>
    </message>
    <message>
        <source>No multiple of 0 is 1, so 0 has no inverse. Hom colours only the numbers that have one.</source>
        <translation>Aucun multiple de 0 ne vaut 1&#xa0;: 0 n’a pas d’inverse. Hom ne colore que les nombres qui en ont un.</translation>
    </message>
    <message>
        <source>It shares the factor %1 with n, so it has no inverse. With a real key nobody meets such a number: finding one would factor n.</source>
        <translation>Il partage le facteur %1 avec n et n’a donc pas d’inverse. Avec une clé réelle, nul ne rencontre un tel nombre&#xa0;: en trouver un factoriserait n.</translation>
    </message>
    <message>
        <source>Click two tiles to multiply them</source>
        <translation>Cliquez sur deux tuiles à multiplier</translation>
    </message>
    <message>
        <source>Each tile is a unit: a number that shares no factor with n. The other numbers have no tile.</source>
        <translation>Chaque tuile est une unité&#xa0;: un nombre sans facteur commun avec n. Les autres nombres n’ont pas de tuile.</translation>
    </message>
    <message>
        <source>Now click a second tile.</source>
        <translation>Cliquez sur une seconde tuile.</translation>
    </message>
    <message>
        <source>When numbers multiply, their colours add</source>
        <translation>Dans un produit, les couleurs s’ajoutent</translation>
    </message>
    <message>
        <source>For RSA, the colours multiply too</source>
        <translation>Pour RSA, les couleurs se multiplient aussi</translation>
    </message>
    <message>
        <source>The colour of %1 is covered</source>
        <translation>La couleur de %1 est cachée</translation>
    </message>
    <message>
        <source>It is yours to work out.</source>
        <translation>À vous de la calculer.</translation>
    </message>
    <message>
        <source>The rule gives %1 the same colour:</source>
        <translation>La règle donne à %1 la même couleur&#xa0;:</translation>
    </message>
    <message>
        <source>The verifier knows the colours of both factors, so she knows that of %1 without the secret key.</source>
        <translation>La vérificatrice connaît les couleurs des deux facteurs, donc celle de %1, sans la clé secrète.</translation>
    </message>
    <message>
        <source>A square always has the colour 0</source>
        <translation>Un carré a toujours la couleur 0</translation>
    </message>
    <message>
        <source>The verifier does not know the colour of %1, but 0 + 0 and 1 + 1 are both 0 modulo 2.</source>
        <translation>La vérificatrice ignore la couleur de %1, mais 0 + 0 et 1 + 1 valent tous deux 0 modulo 2.</translation>
    </message>
    <message>
        <source>The verifier cannot work out this sum</source>
        <translation>La vérificatrice ne peut pas faire la somme</translation>
    </message>
    <message>
        <source>She does not know the colour of %1. Multiply two coloured tiles, and the colours spread.</source>
        <translation>Elle ignore la couleur de %1. Multipliez deux tuiles colorées, et les couleurs se propagent.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Square modulo %1?</source>
        <translation>Carré modulo %1&#xa0;?</translation>
    </message>
    <message>
        <source>✓ fits the key</source>
        <translation>✓ convient à la clé</translation>
    </message>
    <message>
        <source>✗ does not fit the key</source>
        <translation>✗ ne convient pas</translation>
    </message>
    <message>
        <source>The two maps</source>
        <translation>Les deux fonctions</translation>
    </message>
    <message>
        <source>%1 a square    %2 not a square</source>
        <extracomment>This is a legend: %1 and %2 are coloured tiles.</extracomment>
        <translation>%1 carré    %2 non carré</translation>
    </message>
    <message>
        <source>The key says %1</source>
        <translation>La clé dit %1</translation>
    </message>
    <message>
        <source>Columns go by the remainder modulo %1, and rows by that modulo %2</source>
        <translation>Les colonnes suivent le reste modulo %1, et les lignes le reste modulo %2</translation>
    </message>
    <message>
        <source>mod %1</source>
        <translation>mod %1</translation>
    </message>
    <message>
        <source>mod
%1</source>
        <translation>mod
%1</translation>
    </message>
    <message>
        <source>%1 modulo %2: colour %3</source>
        <translation>%1 modulo %2&#xa0;: couleur %3</translation>
    </message>
    <message>
        <source>a key point</source>
        <translation>un point de la clé</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>hors de portée</translation>
    </message>
    <message>
        <source>Click a tile to compare the maps</source>
        <translation>Cliquez sur une tuile pour comparer</translation>
    </message>
    <message>
        <source>The tiles with a key on them are the key points.</source>
        <translation>Les tuiles marquées d’une clé sont les points de la clé.</translation>
    </message>
    <message>
        <source>The colours of %1 are covered</source>
        <translation>Les couleurs de %1 sont cachées</translation>
    </message>
    <message>
        <source>The maps agree at %1</source>
        <translation>Les fonctions coïncident en %1</translation>
    </message>
    <message>
        <source>The maps differ at %1</source>
        <translation>Les fonctions diffèrent en %1</translation>
    </message>
    <message>
        <source>%1 on the left, and %2 on the right</source>
        <translation>%1 à gauche, et %2 à droite</translation>
    </message>
    <message>
        <source>The key points reach all %1 units</source>
        <translation>Les points atteignent les %1 unités</translation>
    </message>
    <message>
        <source>The key points reach %1 of the %2 units</source>
        <translation>Les points atteignent %1 des %2 unités</translation>
    </message>
    <message>
        <source>No square times key points gives %1.</source>
        <translation>Aucun carré fois des points de la clé ne donne %1.</translation>
    </message>
    <message>
        <source>Each bright tile is a square times key points.</source>
        <translation>Toute tuile vive est un carré fois des points de la clé.</translation>
    </message>
    <message>
        <source>Documents to publish</source>
        <translation>Documents à publier</translation>
    </message>
    <message>
        <source>Each text is really signed with your key, unless you give it a false signature. Empty lines are left out. Keep this off the projector.</source>
        <translation>Chaque texte est réellement signé avec votre clé, sauf si vous lui donnez une signature fausse. Les lignes vides sont ignorées. Ne projetez pas cette fenêtre.</translation>
    </message>
    <message>
        <source>false signature</source>
        <translation>signature fausse</translation>
    </message>
    <message>
        <source>Document %1</source>
        <translation>Document %1</translation>
    </message>
    <message>
        <source>False signature for document %1</source>
        <translation>Signature fausse pour le document %1</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>Confirmed: %1</source>
        <translation>Confirmée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Denied: %1</source>
        <translation>Désavouée&#xa0;: %1</translation>
    </message>
    <message>
        <source>No proof: %1</source>
        <translation>Aucune preuve&#xa0;: %1</translation>
    </message>
    <message>
        <source>Who has checked what</source>
        <translation>Qui a vérifié quoi</translation>
    </message>
    <message>
        <source>Nobody can tell by looking. Each phone asks the signer, and judges his proof.</source>
        <translation>Impossible de le voir à l’œil nu. Chaque téléphone interroge le signataire et juge sa preuve.</translation>
    </message>
    <message>
        <source>Checks of other documents: %1.</source>
        <translation>Autres vérifications&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Which of these signatures are true?</source>
        <translation>Lesquelles de ces signatures sont vraies&#xa0;?</translation>
    </message>
    <message>
        <source>No document is published. Students can still check documents of their own.</source>
        <translation>Aucun document n’est publié. Les étudiants peuvent tout de même vérifier les leurs.</translation>
    </message>
    <message>
        <source>The signer is getting ready…</source>
        <translation>Le signataire se prépare…</translation>
    </message>
    <message>
        <source>Checked: %1</source>
        <translation>Vérifications&#xa0;: %1</translation>
    </message>
    <message>
        <source>has checked it</source>
        <translation>l’a vérifiée</translation>
    </message>
    <message>
        <source>Nobody has asked yet</source>
        <translation>Encore aucune demande</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>1. Open the hall to the local network, and put the phones on the same Wi-Fi as this computer, with no VPN.
2. Type the address with http:// before it. If the browser warns that it is not secure, go on.
3. Let MOVA Lab through this computer&apos;s firewall. If this computer has several addresses, try each under Options.
4. Campus and guest Wi-Fi often keeps devices apart. Then use a phone&apos;s hotspot or a travel router, or tick Simulated students and show the activities without phones.</source>
        <translation>1. Ouvrez l’amphi à tout le réseau local, et mettez les téléphones sur le même Wi-Fi que cet ordinateur, sans VPN.
2. Saisissez l’adresse précédée de http://. Si le navigateur signale qu’elle n’est pas sécurisée, continuez.
3. Autorisez MOVA Lab dans le pare-feu de cet ordinateur. S’il a plusieurs adresses, essayez chacune dans «&#xa0;Options&#xa0;».
4. Le Wi-Fi d’un campus ou pour invités isole souvent les appareils. Utilisez alors le partage de connexion d’un téléphone ou un routeur de voyage, ou cochez «&#xa0;Étudiants simulés&#xa0;» et montrez les activités sans téléphones.</translation>
    </message>
    <message>
        <source>Lecture hall message</source>
        <translation>Message de l’amphi</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Check my signature</source>
        <translation>Vérifiez ma signature</translation>
    </message>
    <message>
        <source>Catch the liar</source>
        <translation>Démasquez le menteur</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Vote</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Étudiants</translation>
    </message>
    <message>
        <source>Open the hall</source>
        <translation>Ouvrir l’amphi</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Liar</source>
        <translation>Menteur</translation>
    </message>
    <message>
        <source>Hide verdicts</source>
        <translation>Masquer les verdicts</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>New liar</source>
        <translation>Autre menteur</translation>
    </message>
    <message>
        <source>Reveal the votes</source>
        <translation>Dévoiler les votes</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Retour à la leçon</translation>
    </message>
    <message>
        <source>Simulated students</source>
        <translation>Étudiants simulés</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>Masquer les noms</translation>
    </message>
    <message>
        <source>Close the door</source>
        <translation>Fermer la porte</translation>
    </message>
    <message>
        <source>Try it in this computer&apos;s &amp;browser</source>
        <translation>Essayer dans le na&amp;vigateur de cet ordinateur</translation>
    </message>
    <message>
        <source>&amp;Copy the address</source>
        <translation>&amp;Copier l’adresse</translation>
    </message>
    <message>
        <source>&amp;Nobody can connect?</source>
        <translation>&amp;Personne ne peut se connecter&#xa0;?</translation>
    </message>
    <message>
        <source>Choose the &amp;documents…</source>
        <translation>Choisir les &amp;documents…</translation>
    </message>
    <message>
        <source>Choose a &amp;question</source>
        <translation>Choisir une &amp;question</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Reno&amp;mmer</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Export who did what…</source>
        <translation>&amp;Exporter qui a fait quoi…</translation>
    </message>
    <message>
        <source>Each request waits for your approval. Answer requests lists them one by one.</source>
        <translation>Chaque demande attend votre accord. Le panneau «&#xa0;Répondre&#xa0;» les affiche une à une.</translation>
    </message>
    <message>
        <source>Nobody new can join. Those who are in can go on.</source>
        <translation>Plus personne ne peut entrer. Ceux qui sont là peuvent continuer.</translation>
    </message>
    <message>
        <source>Export who did what</source>
        <translation>Exporter qui a fait quoi</translation>
    </message>
    <message>
        <source>Saved %1. It has the nicknames, even if they are hidden here.</source>
        <translation>Enregistré&#xa0;: %1. Le fichier contient les pseudos, même s’ils sont masqués ici.</translation>
    </message>
    <message>
        <source>Approve all %1</source>
        <translation>Tout approuver (%1)</translation>
    </message>
    <message>
        <source>In the hall: %1</source>
        <translation>Présents&#xa0;: %1</translation>
    </message>
    <message>
        <source>Simulated (Sim): %1</source>
        <translation>Simulés (Sim)&#xa0;: %1</translation>
    </message>
    <message>
        <source>The door is closed</source>
        <translation>La porte est fermée</translation>
    </message>
    <message>
        <source>Await approval: %1</source>
        <translation>À approuver&#xa0;: %1</translation>
    </message>
    <message>
        <source>The hall is closed to phones.</source>
        <translation>L’amphi est fermé aux téléphones.</translation>
    </message>
    <message>
        <source>Key&apos;s fingerprint:</source>
        <translation>Empreinte de la clé&#xa0;:</translation>
    </message>
    <message>
        <source>%1, simulated: %2</source>
        <translation>%1, simulé&#xa0;: %2</translation>
    </message>
    <message>
        <source>Some of the signer&apos;s documents have false words. Each phone makes him prove which.</source>
        <translation>Certains documents du signataire portent de faux mots. Chacun lui demande de prouver lesquels.</translation>
    </message>
    <message>
        <source>The signer lies to the whole room. Each round of coins catches him on about half of the phones.</source>
        <translation>Le signataire ment à toute la salle. Chaque tour d’aléas le démasque sur environ la moitié des téléphones.</translation>
    </message>
    <message>
        <source>Everyone answers a lesson&apos;s question, and then sees the bars.</source>
        <translation>Chacun répond à une question d’une leçon, puis voit les résultats.</translation>
    </message>
    <message>
        <source>The hall is closed</source>
        <translation>L’amphi est fermé</translation>
    </message>
    <message>
        <source>Open it, and a QR code appears here. Students scan it with their phones, and need to install nothing.</source>
        <translation>Ouvrez-le, et un code QR apparaît ici. Les étudiants le scannent avec leur téléphone, sans rien installer.</translation>
    </message>
    <message>
        <source>Scan the code, or type the address into a browser. Use the same Wi-Fi as this computer.</source>
        <translation>Scannez le code, ou saisissez l’adresse dans un navigateur. Utilisez le même Wi-Fi que cet ordinateur.</translation>
    </message>
    <message>
        <source>Only a browser on this computer can join. For phones, open the hall to the local network.</source>
        <translation>Seul un navigateur de cet ordinateur peut entrer. Pour les téléphones, ouvrez l’amphi à tout le réseau local.</translation>
    </message>
    <message>
        <source>QR code of %1</source>
        <translation>Code QR de %1</translation>
    </message>
    <message>
        <source>The key&apos;s fingerprint: %1</source>
        <translation>Empreinte de la clé&#xa0;: %1</translation>
    </message>
    <message>
        <source>in the hall</source>
        <translation>dans l’amphi</translation>
    </message>
    <message>
        <source>How to join</source>
        <translation>Comment rejoindre l’amphi</translation>
    </message>
    <message>
        <source>Everyone has caught the liar</source>
        <translation>Tout le monde a démasqué le menteur</translation>
    </message>
    <message>
        <source>Round %1: toss your coins</source>
        <translation>Tour %1&#xa0;: tirez vos aléas</translation>
    </message>
    <message>
        <source>Round %1: caught by %2 of %3, which leaves %4 fooled</source>
        <translation>Tour %1&#xa0;: démasqué par %2 sur %3, il en trompe encore %4</translation>
    </message>
    <message>
        <source>Still fooled after each round</source>
        <translation>Encore dupes après chaque tour</translation>
    </message>
    <message>
        <source>theory: half as many each time</source>
        <translation>théorie&#xa0;: moitié moins à chaque tour</translation>
    </message>
    <message>
        <source>Fooled after round %1: %2; theory %3</source>
        <translation>Dupes après le tour %1&#xa0;: %2&#xa0;; théorie&#xa0;: %3</translation>
    </message>
    <message>
        <source>The liar is making a throw-away key…</source>
        <translation>Le menteur crée une clé jetable…</translation>
    </message>
    <message>
        <source>He uses a throw-away key, and his first symbol is false. He is caught when your coin for that symbol is 1.</source>
        <translation>Sa clé est jetable, et son premier symbole est faux. Il est démasqué si votre aléa pour ce symbole vaut 1.</translation>
    </message>
    <message>
        <source>“%1 is my signature on ‘%2’”</source>
        <translation>«&#xa0;%1 est ma signature de “%2”&#xa0;»</translation>
    </message>
    <message>
        <source>A number: caught him in that round. ?: still fooled. Grey: yet to toss (%1).</source>
        <translation>Nombre&#xa0;: l’a démasqué à ce tour. «&#xa0;?&#xa0;»&#xa0;: encore dupe. Gris&#xa0;: doit tirer (%1).</translation>
    </message>
    <message>
        <source>caught him in round %1</source>
        <translation>l’a démasqué au tour %1</translation>
    </message>
    <message>
        <source>still fooled</source>
        <translation>encore dupe</translation>
    </message>
    <message>
        <source>yet to toss</source>
        <translation>doit encore tirer</translation>
    </message>
    <message>
        <source>Each student who joins gets a tile here.</source>
        <translation>Chaque étudiant qui entre reçoit ici une tuile.</translation>
    </message>
    <message>
        <source>The liar and the room</source>
        <translation>Le menteur et la salle</translation>
    </message>
    <message>
        <source>&amp;Write your own…</source>
        <translation>&amp;Rédiger la vôtre…</translation>
    </message>
    <message>
        <source>It has no question with choices</source>
        <translation>Elle n’a pas de question à choix</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>Votre propre question</translation>
    </message>
    <message>
        <source>none: it is an opinion poll</source>
        <translation>aucune&#xa0;: c’est un sondage</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Choix %1</translation>
    </message>
    <message>
        <source>Question message</source>
        <translation>Message sur la question</translation>
    </message>
    <message>
        <source>Ask the room</source>
        <translation>Interroger la salle</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>fooled up to round %1</source>
        <translation>dupe jusqu’au tour %1</translation>
    </message>
    <message>
        <source>Student list</source>
        <translation>Liste des étudiants</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Published, checked</source>
        <translation>Publiés, vérifiés</translation>
    </message>
    <message>
        <source>Other checks</source>
        <translation>Autres vérif.</translation>
    </message>
    <message>
        <source>The liar</source>
        <translation>Le menteur</translation>
    </message>
    <message>
        <source>away</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>connecté</translation>
    </message>
    <message>
        <source>has voted</source>
        <translation>a voté</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulé</translation>
    </message>
    <message>
        <source>Votes for %1, which is right: %2</source>
        <translation>Votes pour %1, la bonne réponse&#xa0;: %2</translation>
    </message>
    <message>
        <source>Votes for %1: %2</source>
        <translation>Votes pour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No question has been asked yet.</source>
        <translation>Aucune question n’a encore été posée.</translation>
    </message>
    <message>
        <source>The vote is over. Votes: %1 of %2.</source>
        <translation>Le vote est clos. Votes&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Answer on your phone. Votes so far: %1 of %2.</source>
        <translation>Répondez sur votre téléphone. Votes reçus&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Why %1 is right</source>
        <translation>Pourquoi %1 est la bonne réponse</translation>
    </message>
    <message>
        <source>The vote</source>
        <translation>Le vote</translation>
    </message>
    <message>
        <source>none</source>
        <comment>host name</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>A name that your network has for this computer. It is shown in place of the address.</source>
        <translation>Un nom que votre réseau donne à cet ordinateur. Il s’affiche à la place de l’adresse.</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>Op&amp;tions</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Nom d’hôte</translation>
    </message>
    <message>
        <source>Address to show</source>
        <translation>Adresse à afficher</translation>
    </message>
    <message>
        <source>Close the ha&amp;ll</source>
        <translation>Fermer l’&amp;amphi</translation>
    </message>
    <message>
        <source>Open the ha&amp;ll</source>
        <translation>Ouvrir l’&amp;amphi</translation>
    </message>
    <message>
        <source>Python lab message</source>
        <translation>Message du TP Python</translation>
    </message>
    <message>
        <source>&amp;Save the Python lab…</source>
        <translation>&amp;Enregistrer le TP Python…</translation>
    </message>
    <message>
        <source>Script MOVA in Python, Sage or Jupyter</source>
        <translation>Programmer MOVA en Python, Sage ou Jupyter</translation>
    </message>
    <message>
        <source>mova.py is one readable file that needs only Python. It reads this program&apos;s keys and signatures, signs, and plays either party, also against this program over the network.</source>
        <translation>mova.py est un seul fichier lisible, qui ne demande que Python. Il lit les clés et les signatures de ce programme, signe, et joue l’un ou l’autre rôle, y compris face à ce programme par le réseau.</translation>
    </message>
    <message>
        <source>lab.ipynb is a notebook that signs, confirms, and measures a cheater of your own against the theory.</source>
        <translation>lab.ipynb est un notebook qui signe, confirme, et confronte à la théorie un tricheur de votre invention.</translation>
    </message>
    <message>
        <source>exercise.ipynb is the same with gaps and self-checks, to set as an exercise.</source>
        <translation>exercise.ipynb est le même, avec des trous et des tests d’autocorrection, à donner en exercice.</translation>
    </message>
    <message>
        <source>Choose where the lab&apos;s folder goes</source>
        <translation>Choisir où placer le dossier du TP</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>My task</source>
        <translation>Mon sujet</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>Donner un devoir</translation>
    </message>
    <message>
        <source>Mark homework</source>
        <translation>Corriger un devoir</translation>
    </message>
    <message>
        <source>Python lab</source>
        <translation>TP Python</translation>
    </message>
    <message>
        <source>New problem</source>
        <translation>Nouveau problème</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Relevé de notes</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Which steps the class got wrong</source>
        <translation>Les étapes où la classe s’est trompée</translation>
    </message>
    <message>
        <source>&amp;Save the results…</source>
        <translation>&amp;Enregistrer les résultats…</translation>
    </message>
    <message>
        <source>Marking message</source>
        <translation>Message de la correction</translation>
    </message>
    <message>
        <source>Skipped hand-ins and notes</source>
        <translation>Copies ignorées et remarques</translation>
    </message>
    <message>
        <source>&amp;Choose its folder…</source>
        <translation>&amp;Choisir son dossier…</translation>
    </message>
    <message>
        <source>&amp;Add a folder…</source>
        <translation>&amp;Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Add a &amp;table or a file…</source>
        <translation>Ajouter &amp;tableau ou fichier…</translation>
    </message>
    <message>
        <source>Clea&amp;r</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>Homework set</source>
        <translation>Devoir donné</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Copies rendues</translation>
    </message>
    <message>
        <source>Choose the folder that was made with the sheets</source>
        <translation>Choisir le dossier qui a été créé avec les feuilles</translation>
    </message>
    <message>
        <source>Choose a folder of answer files</source>
        <translation>Choisir un dossier de fichiers de réponses</translation>
    </message>
    <message>
        <source>Choose answers</source>
        <translation>Choisir des réponses</translation>
    </message>
    <message>
        <source>Answers (*.csv *.tsv *.movaanswer)</source>
        <translation>Réponses (*.csv *.tsv *.movaanswer)</translation>
    </message>
    <message>
        <source>Drop the folder that “Set homework” made, or choose it.</source>
        <translation>Déposez le dossier créé par «&#xa0;Donner un devoir&#xa0;», ou choisissez-le.</translation>
    </message>
    <message>
        <source>Drop a folder of answer files, or a table from an online form.</source>
        <translation>Déposez un dossier de réponses, ou le tableau d’un formulaire en ligne.</translation>
    </message>
    <message>
        <source>Students: %1. Now add their answers.</source>
        <translation>Étudiants&#xa0;: %1. Ajoutez maintenant leurs réponses.</translation>
    </message>
    <message>
        <source>nothing handed in</source>
        <translation>non rendu</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 a été ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>Save the gradebook</source>
        <translation>Enregistrer le relevé de notes</translation>
    </message>
    <message>
        <source>Saved %1. Beside it are the chart %2, and a page for each student in %3.</source>
        <translation>Fichier %1 enregistré. À côté se trouvent le graphique %2, et une page par étudiant dans %3.</translation>
    </message>
    <message>
        <source>Check &amp;my work</source>
        <translation>Valider &amp;mon travail</translation>
    </message>
    <message>
        <source>Sho&amp;w me</source>
        <translation>M&amp;ontrer</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Hint text</source>
        <translation>Texte de l’indice</translation>
    </message>
    <message>
        <source>&amp;New problem</source>
        <translation>&amp;Nouveau problème</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>In&amp;dice</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Every step is right.</source>
        <translation>Toutes les étapes sont justes.</translation>
    </message>
    <message>
        <source>The next step is %1.</source>
        <translation>L’étape suivante est %1.</translation>
    </message>
    <message>
        <source>Right so far. The next step is %1.</source>
        <translation>Tout est juste jusqu’ici. L’étape suivante est %1.</translation>
    </message>
    <message>
        <source>The first wrong step is %1: it is not %2.</source>
        <translation>La première étape fausse est %1&#xa0;: ce n’est pas %2.</translation>
    </message>
    <message>
        <source>Hint for %1: </source>
        <translation>Indice pour %1&#xa0;: </translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no column or row</comment>
        <translation>(aucune)</translation>
    </message>
    <message>
        <source>Class list message</source>
        <translation>Message de la liste de classe</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>&amp;Load a file…</source>
        <translation>&amp;Charger un fichier…</translation>
    </message>
    <message>
        <source>1. The class list</source>
        <translation>1. La liste de classe</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet, drop a CSV file here, or type one name on each line.</source>
        <translation>Collez des cellules d’un tableur, déposez ici un fichier CSV, ou saisissez un nom par ligne.</translation>
    </message>
    <message>
        <source>followed by</source>
        <translation>suivi de</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Ligne d’en-tête</translation>
    </message>
    <message>
        <source>Load a class list</source>
        <translation>Charger une liste de classe</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tableaux (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>The class list leaves a doubt. Answer each list below it that says “Choose…”.</source>
        <translation>Colonnes non reconnues. Renseignez, sous la liste, chaque menu qui indique «&#xa0;Choisir…&#xa0;».</translation>
    </message>
    <message>
        <source>The class list has no students.</source>
        <translation>La liste de classe ne contient aucun étudiant.</translation>
    </message>
    <message>
        <source>Students: %1.</source>
        <translation>Étudiants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Homework message</source>
        <translation>Message du devoir</translation>
    </message>
    <message>
        <source>&amp;See a sheet</source>
        <translation>&amp;Voir une feuille</translation>
    </message>
    <message>
        <source>&amp;Make the homework…</source>
        <translation>C&amp;réer le devoir…</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Points pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>1 point per blank</source>
        <translation>1 point par case</translation>
    </message>
    <message>
        <source> points</source>
        <translation> points</translation>
    </message>
    <message>
        <source>An exercise on MOVA is set once for each kind of key that is ticked.</source>
        <translation>Un exercice sur MOVA est donné une fois pour chaque type de clé coché.</translation>
    </message>
    <message>
        <source>2. The exercises, and the kinds of key</source>
        <translation>2. Les exercices et les types de clé</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Your instructions, such as how to hand in</source>
        <translation>Vos consignes, par exemple pour rendre le devoir</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>3. The top of each sheet, and the seed</source>
        <translation>3. L’en-tête des feuilles et la graine</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Private seed</source>
        <translation>Graine privée</translation>
    </message>
    <message>
        <source>Choose where the homework&apos;s folder goes</source>
        <translation>Choisir où placer le dossier du devoir</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Enregistré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The first student&apos;s sheet</source>
        <translation>La feuille du premier étudiant</translation>
    </message>
    <message>
        <source>Show its &amp;solutions</source>
        <translation>Afficher ses &amp;solutions</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Save my answers…</source>
        <translation>&amp;Enregistrer mes réponses…</translation>
    </message>
    <message>
        <source>Task message</source>
        <translation>Message du sujet</translation>
    </message>
    <message>
        <source>Whose task</source>
        <translation>Destinataire du sujet</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>&amp;Open my task…</source>
        <translation>&amp;Ouvrir mon sujet…</translation>
    </message>
    <message>
        <source>&amp;Open another…</source>
        <translation>En &amp;ouvrir un autre…</translation>
    </message>
    <message>
        <source>&amp;Go on with the last task</source>
        <translation>&amp;Reprendre le dernier sujet</translation>
    </message>
    <message>
        <source>Your lecturer gives you a file that ends in .movatask. Open it, or drop it on this window. Fill in the blanks, save your answers, and hand in the file that this makes.</source>
        <translation>Votre enseignant vous donne un fichier dont le nom se termine par .movatask. Ouvrez-le, ou déposez-le sur cette fenêtre. Remplissez les cases, enregistrez vos réponses, et rendez le fichier ainsi créé.</translation>
    </message>
    <message>
        <source>Open a task</source>
        <translation>Ouvrir un sujet</translation>
    </message>
    <message>
        <source>Homework (*.movatask *.movaanswer)</source>
        <translation>Devoirs (*.movatask *.movaanswer)</translation>
    </message>
    <message>
        <source>These are the answers that you last typed on this computer.</source>
        <translation>Voici les dernières réponses que vous avez saisies sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>Rempli</translation>
    </message>
    <message>
        <source>%1 of %2 blanks hold a number. Your lecturer marks them.</source>
        <translation>Cases contenant un nombre&#xa0;: %1 sur %2. Votre enseignant les corrigera.</translation>
    </message>
    <message>
        <source>Save your answers</source>
        <translation>Enregistrer vos réponses</translation>
    </message>
    <message>
        <source>Saved %1. Hand in that file.</source>
        <translation>Enregistré&#xa0;: %1. Rendez ce fichier.</translation>
    </message>
    <message>
        <source>Blanks still without a number: %1.</source>
        <translation>Cases encore sans nombre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The key of part %1</source>
        <translation>La clé de la partie %1</translation>
    </message>
    <message>
        <source>The setting</source>
        <translation>Le cadre</translation>
    </message>
    <message>
        <source>Solution of part %1</source>
        <translation>Solution de la partie %1</translation>
    </message>
    <message>
        <source>Tick of part %1</source>
        <translation>Coche de la partie %1</translation>
    </message>
    <message>
        <source>Copy public key</source>
        <translation>Copier la clé publique</translation>
    </message>
    <message>
        <source>Export public key…</source>
        <translation>Exporter la clé publique…</translation>
    </message>
    <message>
        <source>Export secret key</source>
        <translation>Exporter la clé secrète</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Phrase secrète</translation>
    </message>
    <message>
        <source>The public key is on the clipboard. It is safe to share.</source>
        <translation>La clé publique est dans le presse-papiers. Vous pouvez la partager sans risque.</translation>
    </message>
    <message>
        <source>Keep the secret encrypted on the disk, as on a shared computer</source>
        <translation>Garder le secret chiffré sur le disque, par exemple sur un ordinateur partagé</translation>
    </message>
    <message>
        <source>Only a secret key of your own can have a passphrase</source>
        <translation>Seule une clé secrète à vous peut avoir une phrase secrète</translation>
    </message>
    <message>
        <source>With its passphrase…</source>
        <translation>Avec sa phrase secrète…</translation>
    </message>
    <message>
        <source>With a new passphrase…</source>
        <translation>Avec une nouvelle phrase secrète…</translation>
    </message>
    <message>
        <source>This passphrase is for the exported file alone.</source>
        <translation>Cette phrase secrète ne vaut que pour le fichier exporté.</translation>
    </message>
    <message>
        <source>Without a passphrase…</source>
        <translation>Sans phrase secrète…</translation>
    </message>
    <message>
        <source>Change the passphrase…</source>
        <translation>Changer la phrase secrète…</translation>
    </message>
    <message>
        <source>Set a passphrase…</source>
        <translation>Définir une phrase secrète…</translation>
    </message>
    <message>
        <source>The keyring will keep the secret of %1 encrypted. You will be asked for the passphrase when the secret is first needed, once after each start.</source>
        <translation>Le trousseau gardera chiffré le secret de la clé %1. Après chaque démarrage, la phrase secrète vous sera demandée une fois, dès que le secret sera nécessaire.</translation>
    </message>
    <message>
        <source>The key is locked with the new passphrase. Files that you exported earlier have not changed.</source>
        <translation>La clé est verrouillée par la nouvelle phrase secrète. Les fichiers exportés auparavant n’ont pas changé.</translation>
    </message>
    <message>
        <source>The key has no passphrase now. Whoever can read your files can sign as you.</source>
        <translation>La clé n’a plus de phrase secrète. Quiconque peut lire vos fichiers peut signer en votre nom.</translation>
    </message>
    <message>
        <source>That ending would make the secret key look like a public one, which is safe to share. Use .smova.</source>
        <translation>Cette extension ferait passer la clé secrète pour une clé publique, que l’on partage sans risque. Utilisez .smova.</translation>
    </message>
    <message>
        <source>Saved %1. It is safe to share.</source>
        <translation>Enregistré&#xa0;: %1. Vous pouvez partager ce fichier sans risque.</translation>
    </message>
    <message>
        <source>Saved %1. Whoever has this file and its passphrase can sign as you.</source>
        <translation>Enregistré&#xa0;: %1. Quiconque a ce fichier et sa phrase secrète peut signer en votre nom.</translation>
    </message>
    <message>
        <source>Saved %1. Whoever has this file can sign as you.</source>
        <translation>Enregistré&#xa0;: %1. Quiconque a ce fichier peut signer en votre nom.</translation>
    </message>
    <message>
        <source>Export the secret key</source>
        <translation>Exporter la clé secrète</translation>
    </message>
    <message>
        <source>Export the public key</source>
        <translation>Exporter la clé publique</translation>
    </message>
    <message>
        <source>Secret key</source>
        <translation>Clé secrète</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Clé publique</translation>
    </message>
    <message>
        <source>only he knows</source>
        <translation>connue de lui seul</translation>
    </message>
    <message>
        <source>everyone knows</source>
        <translation>connue de tous</translation>
    </message>
    <message>
        <source>Each unit has a colour of its own.</source>
        <translation>Chaque unité a sa propre couleur.</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 couleurs</translation>
    </message>
    <message>
        <source>Parts of the key</source>
        <translation>Éléments de la clé</translation>
    </message>
    <message>
        <source>The secret is locked with a passphrase.</source>
        <translation>Le secret est verrouillé par une phrase secrète.</translation>
    </message>
    <message>
        <source>Only its owner has the secret of this key.</source>
        <translation>Seul son propriétaire a le secret de cette clé.</translation>
    </message>
    <message>
        <source>With them he can colour any number</source>
        <translation>Avec eux, il peut colorer tout nombre</translation>
    </message>
    <message>
        <source>(%1 bits)</source>
        <translation>(%1 bits)</translation>
    </message>
    <message>
        <source>The key point, with its colour</source>
        <translation>Le point de la clé, avec sa couleur</translation>
    </message>
    <message>
        <source>The key points, with their colours</source>
        <translation>Les points de la clé, avec leurs couleurs</translation>
    </message>
    <message>
        <source>Show secrets</source>
        <translation>Montrer les secrets</translation>
    </message>
    <message>
        <source>List all parts</source>
        <translation>Tous les éléments</translation>
    </message>
    <message>
        <source>Key name</source>
        <translation>Nom de la clé</translation>
    </message>
    <message>
        <source>%1. Fingerprint %2</source>
        <translation>%1. Empreinte %2</translation>
    </message>
    <message>
        <source>%1, %2 bits</source>
        <extracomment>%1 is a kind of key, such as Legendre.</extracomment>
        <translation>%1, %2 bits</translation>
    </message>
    <message>
        <source>public only</source>
        <translation>publique seulement</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>verrouillée</translation>
    </message>
    <message>
        <source>unlocked for now</source>
        <translation>déverrouillée pour l’instant</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Keyring message</source>
        <translation>Message du trousseau</translation>
    </message>
    <message>
        <source>Its secret &amp;map →</source>
        <translation>Sa fonc&amp;tion secrète →</translation>
    </message>
    <message>
        <source>Next key</source>
        <translation>Clé suivante</translation>
    </message>
    <message>
        <source>These keyring files were left as they are:
%1</source>
        <translation>Ces fichiers du trousseau ont été laissés tels quels&#xa0;:
%1</translation>
    </message>
    <message>
        <source>The new key is in your keyring.</source>
        <translation>La nouvelle clé est dans votre trousseau.</translation>
    </message>
    <message>
        <source>Keyring</source>
        <translation>Trousseau</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mporter…</translation>
    </message>
    <message>
        <source>&amp;Paste a key</source>
        <translation>Co&amp;ller une clé</translation>
    </message>
    <message>
        <source>Import a public key that you have copied as text, from an e-mail or a web page</source>
        <translation>Importer une clé publique copiée sous forme de texte, depuis un courriel ou une page web</translation>
    </message>
    <message>
        <source>&amp;Sign with this key →</source>
        <translation>&amp;Signer avec cette clé →</translation>
    </message>
    <message>
        <source>&amp;Check a signature with this key →</source>
        <translation>&amp;Vérifier une signature avec cette clé →</translation>
    </message>
    <message>
        <source>The key passed every check and is in your keyring.</source>
        <translation>La clé a passé tous les contrôles et se trouve dans votre trousseau.</translation>
    </message>
    <message>
        <source>This key is in your keyring already.</source>
        <translation>Cette clé est déjà dans votre trousseau.</translation>
    </message>
    <message>
        <source>Another key has the same name, so tell them apart by their fingerprints.</source>
        <translation>Une autre clé porte le même nom&#xa0;: distinguez-les par leurs empreintes.</translation>
    </message>
    <message>
        <source>Import a key</source>
        <translation>Importer une clé</translation>
    </message>
    <message>
        <source>Keys (*.smova *.pmova)</source>
        <translation>Clés (*.smova *.pmova)</translation>
    </message>
    <message>
        <source>Without its secret, nobody can ever sign with it again.</source>
        <translation>Sans son secret, plus personne ne pourra jamais signer avec cette clé.</translation>
    </message>
    <message>
        <source>Without its secret, nobody can ever confirm or deny its signatures again.</source>
        <translation>Sans son secret, plus personne ne pourra jamais confirmer ni désavouer ses signatures.</translation>
    </message>
    <message>
        <source>Export the secret key first if you may need it.</source>
        <translation>Exportez d’abord la clé secrète si vous pouvez en avoir besoin.</translation>
    </message>
    <message>
        <source>You can import it again from its owner&apos;s file.</source>
        <translation>Vous pourrez la réimporter depuis le fichier de son propriétaire.</translation>
    </message>
    <message>
        <source>You are answering requests with this key, and that will stop.</source>
        <translation>Vous répondez aux demandes avec cette clé, et cela cessera.</translation>
    </message>
    <message>
        <source>Delete the key?</source>
        <translation>Supprimer la clé&#xa0;?</translation>
    </message>
    <message>
        <source>Delete %1?

%2</source>
        <translation>Supprimer %1&#xa0;?

%2</translation>
    </message>
    <message>
        <source>Delete the key</source>
        <translation>Supprimer la clé</translation>
    </message>
    <message>
        <source>%1 was deleted.</source>
        <translation>La clé %1 a été supprimée.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>&amp;Generate key</source>
        <translation>&amp;Générer la clé</translation>
    </message>
    <message>
        <source>New key problem</source>
        <translation>Problème de la nouvelle clé</translation>
    </message>
    <message>
        <source>the largest</source>
        <translation>le plus grand</translation>
    </message>
    <message>
        <source>About the new key</source>
        <translation>À propos de la nouvelle clé</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Bits of n</source>
        <translation>Bits de n</translation>
    </message>
    <message>
        <source>Signature bits</source>
        <translation>Bits de signature</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Jouet</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Réelle</translation>
    </message>
    <message>
        <source>Own primes</source>
        <translation>Vos nombres premiers</translation>
    </message>
    <message>
        <source>My key</source>
        <translation>Ma clé</translation>
    </message>
    <message>
        <source>My key %1</source>
        <translation>Ma clé %1</translation>
    </message>
    <message>
        <source>Bits of %1</source>
        <translation>Bits de %1</translation>
    </message>
    <message>
        <source>n is p · q.</source>
        <translation>n vaut p · q.</translation>
    </message>
    <message>
        <source>n has %1 bits.</source>
        <translation>Le module n fait %1 bits.</translation>
    </message>
    <message>
        <source>The curve is %1.</source>
        <translation>La courbe est %1.</translation>
    </message>
    <message>
        <source>%1 has %2 bits.</source>
        <translation>%1 a %2 bits.</translation>
    </message>
    <message>
        <source>The batch</source>
        <translation>Le lot</translation>
    </message>
    <message>
        <source>checked alone</source>
        <translation>vérifié seul</translation>
    </message>
    <message>
        <source>its weight</source>
        <translation>son poids</translation>
    </message>
    <message>
        <source>weighted error</source>
        <translation>erreur pondérée</translation>
    </message>
    <message>
        <source>Ballot %1</source>
        <translation>Bulletin %1</translation>
    </message>
    <message>
        <source>off by %1</source>
        <translation>décalé de %1</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>valide</translation>
    </message>
    <message>
        <source>&amp;Walk through one →</source>
        <translation>En &amp;voir un pas à pas →</translation>
    </message>
    <message>
        <source>Lab message</source>
        <translation>Message du labo</translation>
    </message>
    <message>
        <source>Play a &amp;round</source>
        <translation>Jouer un &amp;tour</translation>
    </message>
    <message>
        <source>New &amp;liars</source>
        <translation>Autres &amp;menteurs</translation>
    </message>
    <message>
        <source>&amp;Chart their odds →</source>
        <translation>Tracer leurs &amp;chances →</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>She believed none of the hundred.</source>
        <translation>Elle n’a cru aucun des cent.</translation>
    </message>
    <message>
        <source>She believed all of the hundred.</source>
        <translation>Elle les a crus tous les cent.</translation>
    </message>
    <message>
        <source>The liars</source>
        <translation>Les menteurs</translation>
    </message>
    <message>
        <source>theory</source>
        <translation>théorie</translation>
    </message>
    <message>
        <source>Liars left after each round (%1)</source>
        <translation>Menteurs restants par tour (%1)</translation>
    </message>
    <message>
        <source>Left after round %1: %2; theory %3</source>
        <translation>Restants après le tour %1&#xa0;: %2&#xa0;; théorie %3</translation>
    </message>
    <message>
        <source>start</source>
        <translation>début</translation>
    </message>
    <message>
        <source>Click any of them</source>
        <translation>Cliquez sur l’un d’eux</translation>
    </message>
    <message>
        <source>She hid λ</source>
        <translation>Elle cache λ</translation>
    </message>
    <message>
        <source>He answers</source>
        <translation>Il répond</translation>
    </message>
    <message>
        <source>Round %1: she expects %2, he answers %3</source>
        <translation>Tour %1&#xa0;: elle attend %2, il répond %3</translation>
    </message>
    <message>
        <source>Two signatures for one document</source>
        <translation>Deux signatures pour un document</translation>
    </message>
    <message>
        <source>The key lets him</source>
        <translation>Ce que la clé lui permet</translation>
    </message>
    <message>
        <source>It does not let him</source>
        <translation>Ce qu’elle ne lui permet pas</translation>
    </message>
    <message>
        <source>The dishonest key</source>
        <translation>La clé malhonnête</translation>
    </message>
    <message>
        <source>&amp;Make a new key</source>
        <translation>&amp;Nouvelle clé</translation>
    </message>
    <message>
        <source>The time of each way to check the ballots</source>
        <translation>La durée de chaque façon de vérifier les bulletins</translation>
    </message>
    <message>
        <source>Election result</source>
        <translation>Résultat de l’élection</translation>
    </message>
    <message>
        <source>Stage of the count</source>
        <translation>Phase du dépouillement</translation>
    </message>
    <message>
        <source>Check the &amp;ballots</source>
        <translation>Vérifier les &amp;bulletins</translation>
    </message>
    <message>
        <source>One equation checks a whole election</source>
        <translation>Une seule équation vérifie toute une élection</translation>
    </message>
    <message>
        <source>Ballots</source>
        <translation>Bulletins</translation>
    </message>
    <message>
        <source>Changed votes</source>
        <translation>Votes modifiés</translation>
    </message>
    <message>
        <source>Each voter signs her ballot with Schnorr&apos;s scheme, on a curve of 183 bits. The server checks them one by one, and then all in one equation.</source>
        <translation>Chaque électrice signe son bulletin avec le schéma de Schnorr, sur une courbe de 183 bits. Le serveur les vérifie un par un, puis tous en une seule équation.</translation>
    </message>
    <message>
        <source>The voters are signing…</source>
        <translation>Les électrices signent…</translation>
    </message>
    <message>
        <source>Now: %1…</source>
        <translation>En cours&#xa0;: %1…</translation>
    </message>
    <message>
        <source>Forgers</source>
        <translation>Faussaires</translation>
    </message>
    <message>
        <source>A forger cannot test a guess alone, but each “I will confirm” or “I will deny” tests one for her. The signer answers only as many requests as his budget allows.</source>
        <translation>Un faussaire ne peut pas tester seul un essai, mais chaque «&#xa0;Je vais confirmer&#xa0;» ou «&#xa0;Je vais désavouer&#xa0;» en teste un pour lui. Le signataire ne répond qu’au nombre de demandes que permet son budget.</translation>
    </message>
    <message>
        <source>Break NICE</source>
        <translation>Casser NICE</translation>
    </message>
    <message>
        <source>Election</source>
        <translation>Élection</translation>
    </message>
    <message>
        <source>Lenient batch</source>
        <translation>Lot mal vérifié</translation>
    </message>
    <message>
        <source>A hundred liars</source>
        <translation>Cent menteurs</translation>
    </message>
    <message>
        <source>Their odds</source>
        <translation>Leurs chances</translation>
    </message>
    <message>
        <source>Dishonest keys</source>
        <translation>Clés malhonnêtes</translation>
    </message>
    <message>
        <source>A careless signer</source>
        <translation>Signataire négligent</translation>
    </message>
    <message>
        <source>Guess a signature</source>
        <translation>Deviner la signature</translation>
    </message>
    <message>
        <source>Real or simulated?</source>
        <translation>Réel ou simulé&#xa0;?</translation>
    </message>
    <message>
        <source>Other schemes</source>
        <translation>Autres schémas</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Odd weights only</source>
        <translation>Poids impairs seulement</translation>
    </message>
    <message>
        <source>How often each test passed</source>
        <translation>Combien de fois chaque test a accepté le lot</translation>
    </message>
    <message>
        <source>Batch result</source>
        <translation>Résultat du lot</translation>
    </message>
    <message>
        <source> of %1</source>
        <extracomment>This follows the number in a spin box, as in &quot;1 of 6&quot;.</extracomment>
        <translation> sur %1</translation>
    </message>
    <message>
        <source>&amp;Send the batch</source>
        <translation>&amp;Envoyer le lot</translation>
    </message>
    <message>
        <source>What if a batch skips one test?</source>
        <translation>Et si un lot sautait un test&#xa0;?</translation>
    </message>
    <message>
        <source>Bad ballots</source>
        <translation>Mauvais bulletins</translation>
    </message>
    <message>
        <source>This curve has a point T outside the subgroup, with T + T = 0. A bad ballot has T added to its commitment. The strict test checks that each commitment is in the subgroup; the lenient one does not.</source>
        <translation>Cette courbe a un point T hors du sous-groupe, avec T + T = 0. Dans un mauvais bulletin, T est ajouté à l’engagement. Le test strict vérifie que chaque engagement est dans le sous-groupe&#xa0;; le test laxiste, non.</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>essais</translation>
    </message>
    <message>
        <source>lenient</source>
        <translation>laxiste</translation>
    </message>
    <message>
        <source>strict</source>
        <translation>strict</translation>
    </message>
    <message>
        <source>passed %1</source>
        <extracomment>%1 is how many times a test let the batch through.</extracomment>
        <translation>accepté %1 fois</translation>
    </message>
    <message>
        <source>Fooled</source>
        <translation>Trompé</translation>
    </message>
    <message>
        <source>Both tests agree</source>
        <translation>Les deux tests concordent</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>&amp;Walk through an honest run →</source>
        <translation>&amp;Voir une exécution honnête →</translation>
    </message>
    <message>
        <source>Sign with the repaired nonce</source>
        <translation>Signer avec le nonce corrigé</translation>
    </message>
    <message>
        <source>One signature gives away the key</source>
        <translation>Une signature trahit la clé</translation>
    </message>
    <message>
        <source>The public key gives away p</source>
        <translation>La clé publique trahit p</translation>
    </message>
    <message>
        <source>Does one signature give away the key?</source>
        <translation>Une signature trahit-elle la clé&#xa0;?</translation>
    </message>
    <message>
        <source>Does the public key give away p?</source>
        <translation>La clé publique trahit-elle p&#xa0;?</translation>
    </message>
    <message>
        <source>The signer sends s = z·e + k. If the nonce k is no longer than e, then s over e is z, or very nearly.</source>
        <translation>Le signataire envoie s = z·e + k. Si le nonce k n’est pas plus long que e, alors s sur e vaut z, ou presque.</translation>
    </message>
    <message>
        <source>The class of g has a form that starts with p². Under a larger discriminant, that is the reduced one.</source>
        <translation>La classe de g contient une forme qui commence par p². Avec un discriminant plus grand, c’est la forme réduite.</translation>
    </message>
    <message>
        <source>Working: %1</source>
        <translation>Calcul&#xa0;: %1</translation>
    </message>
    <message>
        <source>Outcome: %1</source>
        <translation>Résultat&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Attack a new key</source>
        <translation>&amp;Attaquer une autre clé</translation>
    </message>
    <message>
        <source>NICE-Schnorr, an ordinary signature, is broken in two ways</source>
        <translation>NICE-Schnorr, une signature ordinaire, se casse de deux façons</translation>
    </message>
    <message>
        <source>Bits of D</source>
        <translation>Bits de D</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Échelle log</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Théorie</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Constat</translation>
    </message>
    <message>
        <source>true</source>
        <translation>vraie</translation>
    </message>
    <message>
        <source>hers</source>
        <extracomment>This labels the signature that Eve has worked out. It has room for about six letters.</extracomment>
        <translation>d’Eve</translation>
    </message>
    <message>
        <source>Walk →</source>
        <translation>Voir →</translation>
    </message>
    <message>
        <source>Symbols: %1</source>
        <translation>Symboles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Walk through the attack: %1</source>
        <translation>Voir l’attaque pas à pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>Eve&apos;s attack: %1</source>
        <translation>Attaque d’Eve&#xa0;: %1</translation>
    </message>
    <message>
        <source>Forged</source>
        <translation>Contrefaçon</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>À l’abri</translation>
    </message>
    <message>
        <source>Eve wants a signature that the signer never gave. Untick a safeguard and watch the attack on it. The key is a throw-away one.</source>
        <translation>Eve veut une signature que le signataire n’a jamais donnée. Décochez un garde-fou et observez l’attaque qui le vise. La clé est jetable.</translation>
    </message>
    <message>
        <source>She herself</source>
        <translation>Elle-même</translation>
    </message>
    <message>
        <source>passes every check</source>
        <translation>passe tous les contrôles</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Transcript %1</source>
        <translation>Transcription %1</translation>
    </message>
    <message>
        <source>&amp;%1 is the fake</source>
        <extracomment>%1 is a transcript&apos;s letter, A or B, which is also the access key.</extracomment>
        <translation>&amp;%1 est la fausse</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>&amp;New pair</source>
        <translation>&amp;Nouvelle paire</translation>
    </message>
    <message>
        <source>One of these was written without the secret key. Which?</source>
        <translation>L’une des deux a été écrite sans la clé secrète. Laquelle&#xa0;?</translation>
    </message>
    <message>
        <source>Both confirm a signature of the same document. One records a real run, and the other&apos;s signature is false.</source>
        <translation>Toutes deux confirment une signature du même document. L’une retrace une exécution réelle&#xa0;; dans l’autre, la signature est fausse.</translation>
    </message>
    <message>
        <source>You have found %1 of %2; a coin would find half.</source>
        <translation>Vous en avez trouvé %1 sur %2&#xa0;; à pile ou face, ce serait la moitié.</translation>
    </message>
    <message>
        <source>Its author drew the coins first, so she knew what to seal.</source>
        <translation>Son autrice a d’abord tiré les aléas&#xa0;: elle savait donc quoi sceller.</translation>
    </message>
    <message>
        <source>%1 was simulated</source>
        <translation>%1 était simulée</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>Editor message</source>
        <translation>Message de l’éditeur</translation>
    </message>
    <message>
        <source>Edit the lesson[*]</source>
        <translation>Modifier la leçon[*]</translation>
    </message>
    <message>
        <source>The lesson&apos;s file</source>
        <translation>Le fichier de la leçon</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>&amp;Save and show</source>
        <translation>&amp;Enregistrer et afficher</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Fe&amp;rmer</translation>
    </message>
    <message>
        <source>The &amp;format</source>
        <translation>Le for&amp;mat</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>This is %1. You may edit it in any other editor too. The lesson follows each save.</source>
        <translation>Voici %1. Vous pouvez aussi le modifier dans tout autre éditeur. La leçon suit chaque enregistrement.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>Modifier la leçon</translation>
    </message>
    <message>
        <source>Another program has changed the file since you began typing here.</source>
        <translation>Un autre programme a modifié le fichier depuis que vous avez commencé à écrire ici.</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>Take the other version</source>
        <translation>Prendre l’autre version</translation>
    </message>
    <message>
        <source>Save your changes to the lesson?</source>
        <translation>Enregistrer vos modifications de la leçon&#xa0;?</translation>
    </message>
    <message>
        <source>Lesson message</source>
        <translation>Message de la leçon</translation>
    </message>
    <message>
        <source>&amp;Go to page</source>
        <translation>Aller à la &amp;page</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Let the &amp;room vote</source>
        <translation>Faire &amp;voter la salle</translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation>&amp;Modifier cette leçon</translation>
    </message>
    <message>
        <source>Show its &amp;folder</source>
        <translation>Afficher son &amp;dossier</translation>
    </message>
    <message>
        <source>&amp;Try this view in its own panel</source>
        <translation>&amp;Essayer cette vue dans son panneau</translation>
    </message>
    <message>
        <source>&amp;Start this lesson again</source>
        <translation>&amp;Recommencer cette leçon</translation>
    </message>
    <message>
        <source>&amp;Copy and edit this lesson</source>
        <translation>&amp;Copier et modifier cette leçon</translation>
    </message>
    <message>
        <source>Export slides with &amp;answers…</source>
        <translation>Exporter les diapositives &amp;avec réponses…</translation>
    </message>
    <message>
        <source>Export slides with&amp;out answers…</source>
        <translation>Exporter les diapositives &amp;sans réponses…</translation>
    </message>
    <message>
        <source>Opening the lesson…</source>
        <translation>Ouverture de la leçon…</translation>
    </message>
    <message>
        <source>The lesson cannot be shown yet</source>
        <translation>La leçon ne peut pas encore être affichée</translation>
    </message>
    <message>
        <source>This page is now in %1. To give it words, choose More &gt; Edit this lesson.</source>
        <translation>Cette page est maintenant dans %1. Pour en écrire le texte, choisissez Plus &gt; Modifier cette leçon.</translation>
    </message>
    <message>
        <source>It opens as soon as you save it mended. More has an editor.</source>
        <translation>Elle s’ouvrira dès que vous l’aurez corrigée et enregistrée. Le menu Plus propose un éditeur.</translation>
    </message>
    <message>
        <source>The last good version stays on the screen.</source>
        <translation>La dernière version correcte reste à l’écran.</translation>
    </message>
    <message>
        <source>Export the lesson as slides</source>
        <translation>Exporter la leçon en diapositives</translation>
    </message>
    <message>
        <source>Making the slides…</source>
        <translation>Création des diapositives…</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation>Faire à ma place</translation>
    </message>
    <message>
        <source>Skip this</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Continue →</source>
        <translation>Continuer →</translation>
    </message>
    <message>
        <source>Next lesson →</source>
        <translation>Leçon suivante →</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Retour</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Titre de la leçon</translation>
    </message>
    <message>
        <source>Place in the lesson</source>
        <translation>Position dans la leçon</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Go on with the lesson</source>
        <translation>Poursuivre la leçon</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Retour au cours</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More for this lesson</source>
        <translation>Plus d’options pour cette leçon</translation>
    </message>
    <message>
        <source>The lesson&apos;s view</source>
        <translation>La vue de la leçon</translation>
    </message>
    <message>
        <source>Answer the question on the right first.</source>
        <translation>Répondez d’abord à la question de droite.</translation>
    </message>
    <message>
        <source>Your lesson</source>
        <translation>Votre leçon</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Texte de la leçon</translation>
    </message>
    <message>
        <source>Lesson formula</source>
        <translation>Formule de la leçon</translation>
    </message>
    <message>
        <source>Page title</source>
        <translation>Titre de la page</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Slides are made by the program movalab-cli, which is not beside this one.</source>
        <translation>Les diapositives sont créées par le programme movalab-cli, qui ne se trouve pas à côté de celui-ci.</translation>
    </message>
    <message>
        <source>The slides could not be made.</source>
        <translation>Les diapositives n’ont pas pu être créées.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>Autres nombres</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Do this on the left</source>
        <translation>À faire à gauche</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>an answer</comment>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Valider ma réponse</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bits</translation>
    </message>
    <message>
        <source>Signature length</source>
        <translation>Longueur de la signature</translation>
    </message>
    <message>
        <source>Nothing is signed yet.</source>
        <translation>Rien n’est encore signé.</translation>
    </message>
    <message>
        <source>%1 bits, which anyone can check without you</source>
        <translation>%1 bits, que chacun peut vérifier sans vous</translation>
    </message>
    <message>
        <source>A usual MOVA signature</source>
        <translation>Signature MOVA usuelle</translation>
    </message>
    <message>
        <source>&amp;Sign</source>
        <translation>&amp;Signer</translation>
    </message>
    <message>
        <source>Signing message</source>
        <translation>Message sur la signature</translation>
    </message>
    <message>
        <source>Save text…</source>
        <translation>Enregistrer le texte…</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>Convertir…</translation>
    </message>
    <message>
        <source>When it is signed</source>
        <translation>Moment de la signature</translation>
    </message>
    <message>
        <source>The file has changed on disk, so its signature was removed from view. Sign it again.</source>
        <translation>Le fichier a changé sur le disque&#xa0;: sa signature n’est donc plus affichée. Signez-le de nouveau.</translation>
    </message>
    <message>
        <source>Save signature…</source>
        <translation>Enregistrer la signature…</translation>
    </message>
    <message>
        <source>&amp;Check this signature →</source>
        <translation>&amp;Vérifier cette signature →</translation>
    </message>
    <message>
        <source>A lesson can sign only typed text, and only with the Example key.</source>
        <translation>Une leçon ne peut signer qu’un texte saisi, et seulement avec la clé d’exemple.</translation>
    </message>
    <message>
        <source>This key is locked. Sign will ask for its passphrase.</source>
        <translation>Cette clé est verrouillée. «&#xa0;Signer&#xa0;» demandera sa phrase secrète.</translation>
    </message>
    <message>
        <source>A file is signed when you press Sign.</source>
        <translation>Un fichier est signé quand vous appuyez sur «&#xa0;Signer&#xa0;».</translation>
    </message>
    <message>
        <source>This key signs only when you press Sign.</source>
        <translation>Cette clé ne signe que si vous appuyez sur «&#xa0;Signer&#xa0;».</translation>
    </message>
    <message>
        <source>A classroom key signs as you type. Try it.</source>
        <translation>Une clé jouet signe pendant que vous tapez. Essayez.</translation>
    </message>
    <message>
        <source>You are answering requests with another key, %1. Under that key, these words would be denied.</source>
        <translation>Vous répondez aux demandes avec une autre clé, %1. Avec cette clé-là, ces mots seraient désavoués.</translation>
    </message>
    <message>
        <source>Save the signature</source>
        <translation>Enregistrer la signature</translation>
    </message>
    <message>
        <source>Save a signature that anyone can verify</source>
        <translation>Enregistrer une signature que chacun peut vérifier</translation>
    </message>
    <message>
        <source>Save the signed text</source>
        <translation>Enregistrer le texte signé</translation>
    </message>
    <message>
        <source>How the signature comes about</source>
        <translation>D’où vient la signature</translation>
    </message>
    <message>
        <source>%1 of %2 changed</source>
        <translation>changées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>the high bit of each is kept</source>
        <translation>on garde leur bit fort</translation>
    </message>
    <message>
        <source>they are the signature</source>
        <translation>elles sont la signature</translation>
    </message>
    <message>
        <source>%1 gives each point its colour</source>
        <translation>%1 donne à chaque point sa couleur</translation>
    </message>
    <message>
        <source>symbol %1</source>
        <translation>symbole %1</translation>
    </message>
    <message>
        <source>1  Document</source>
        <translation>1  Document</translation>
    </message>
    <message>
        <source>hashed with SHA-256</source>
        <translation>haché avec SHA-256</translation>
    </message>
    <message>
        <source>2  Points</source>
        <translation>2  Points</translation>
    </message>
    <message>
        <source>anyone can find them</source>
        <translation>chacun peut les trouver</translation>
    </message>
    <message>
        <source>3  The secret map</source>
        <translation>3  Fonction secrète</translation>
    </message>
    <message>
        <source>only the signer has it</source>
        <translation>propre au signataire</translation>
    </message>
    <message>
        <source>4  Colours</source>
        <translation>4  Couleurs</translation>
    </message>
    <message>
        <source>5  Words</source>
        <translation>5  Mots</translation>
    </message>
    <message>
        <source>easy to read aloud</source>
        <translation>en anglais, à dicter</translation>
    </message>
    <message>
        <source>This signature is as long as n, so it has no words.</source>
        <translation>Cette signature est aussi longue que n&#xa0;: elle n’a donc pas de mots.</translation>
    </message>
    <message>
        <source>The symbols in binary: %1</source>
        <translation>Les symboles en binaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>What to notice</source>
        <translation>À remarquer</translation>
    </message>
    <message>
        <source>Usual rounds</source>
        <translation>Tours habituels</translation>
    </message>
    <message>
        <source>Set the rounds</source>
        <translation>Fixer les tours</translation>
    </message>
    <message>
        <source>Set the error</source>
        <translation>Fixer l’erreur</translation>
    </message>
    <message>
        <source>Sweep d</source>
        <translation>Balayer d</translation>
    </message>
    <message>
        <source>Fill in a series of orders d, from 8 to 30 bits. Then press Run.</source>
        <translation>Inscrire une série d’ordres d, de 8 à 30 bits. Cliquez ensuite sur Lancer.</translation>
    </message>
    <message>
        <source>about 2^20</source>
        <translation>environ 2^20</translation>
    </message>
    <message>
        <source>The number of values that the logarithm can have: one prime or several.
2^24 stands for the largest prime below that power; the most is 2^30.</source>
        <translation>Le nombre de valeurs possibles du logarithme&#xa0;: un nombre premier, ou plusieurs.
2^24 désigne le plus grand nombre premier inférieur à cette puissance&#xa0;; le maximum est 2^30.</translation>
    </message>
    <message>
        <source>How the rounds are chosen</source>
        <translation>Choix du nombre de tours</translation>
    </message>
    <message>
        <source>A proof&apos;s error is the chance that a lying signer passes it. More rounds make it smaller.</source>
        <translation>L’erreur d’une preuve est la probabilité qu’un signataire menteur la réussisse. Elle diminue avec le nombre de tours.</translation>
    </message>
    <message>
        <source>Rounds or error</source>
        <translation>Tours ou erreur</translation>
    </message>
    <message>
        <source>1 in 2^</source>
        <translation>1 sur 2^</translation>
    </message>
    <message>
        <source>“%1” is not a size. Type whole numbers, such as 1024, 2048.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une taille. Saisissez des entiers, par exemple 1024, 2048.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Comme l’article</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>échantillons</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Repeat the conditions of Oswald&apos;s report, and show its figures beside today&apos;s</source>
        <translation>Reproduire les conditions du rapport d’Oswald, et montrer ses chiffres à côté de ceux d’aujourd’hui</translation>
    </message>
    <message>
        <source>Seconds or samples</source>
        <translation>Secondes ou échantillons</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tailles</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>List of cases</source>
        <translation>Liste des cas</translation>
    </message>
    <message>
        <source>%1 of %2 &amp;cases</source>
        <translation>%1 &amp;cas sur %2</translation>
    </message>
    <message>
        <source>Choose at least one case.</source>
        <translation>Choisissez au moins un cas.</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>Rien n’a encore été mesuré.</translation>
    </message>
    <message>
        <source>Table of timings</source>
        <translation>Tableau des mesures</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Relative to</source>
        <translation>Rapporté à</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>Tous les cas</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barres</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Croissance</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Distribution</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Scaling needs several sizes. Type them under Sizes, such as 512, 1024, 2048.</source>
        <translation>La vue Croissance demande plusieurs tailles. Saisissez-les dans Tailles, par exemple 512, 1024, 2048.</translation>
    </message>
    <message>
        <source>Further left is faster. Click a row to see all its cases.</source>
        <translation>Plus à gauche, c’est plus rapide. Cliquez sur une ligne pour voir tous ses cas.</translation>
    </message>
    <message>
        <source>Timings message</source>
        <translation>Message des mesures</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Res&amp;ults</source>
        <translation>Rés&amp;ultats</translation>
    </message>
    <message>
        <source>Next experiment</source>
        <translation>Expérience suivante</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Next view</source>
        <translation>Vue suivante</translation>
    </message>
    <message>
        <source>Open rows</source>
        <translation>Déplier les lignes</translation>
    </message>
    <message>
        <source>Save results…</source>
        <translation>Enregistrer les résultats…</translation>
    </message>
    <message>
        <source>Open results…</source>
        <translation>Ouvrir des résultats…</translation>
    </message>
    <message>
        <source>Bring back the run before</source>
        <translation>Rappeler l’exécution précédente</translation>
    </message>
    <message>
        <source>Lay a saved run over this one…</source>
        <translation>Superposer une exécution enregistrée…</translation>
    </message>
    <message>
        <source>Keep this run, to compare with the next</source>
        <translation>Garder cette exécution pour la comparer à la suivante</translation>
    </message>
    <message>
        <source>Remove the other runs</source>
        <translation>Retirer les autres exécutions</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>Ouvrir des résultats</translation>
    </message>
    <message>
        <source>Results (*.json)</source>
        <translation>Résultats (*.json)</translation>
    </message>
    <message>
        <source>Those are results of the experiment “%1”, and this is “%2”.</source>
        <translation>Ces résultats sont ceux de l’expérience «&#xa0;%1&#xa0;», et celle-ci est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A lesson can time an experiment only with its usual sizes and parameters.</source>
        <translation>Une leçon ne peut mesurer une expérience qu’avec ses tailles et ses paramètres habituels.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>Setting up…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>An earlier run</source>
        <translation>Exécution antérieure</translation>
    </message>
    <message>
        <source>An earlier run, of %1</source>
        <translation>Exécution antérieure, du %1</translation>
    </message>
    <message>
        <source>The run before is under Results</source>
        <translation>L’exécution précédente est dans Résultats</translation>
    </message>
    <message>
        <source>Run again to add the cases that you ticked</source>
        <translation>Relancez pour ajouter les cas cochés</translation>
    </message>
    <message>
        <source>%1, with “%2” added</source>
        <translation>%1, avec «&#xa0;%2&#xa0;» en plus</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>verifier</source>
        <translation>vérificatrice</translation>
    </message>
    <message>
        <source>Own numbers…</source>
        <translation>Vos nombres…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Alter &amp;document</source>
        <translation>Modifier le doc&amp;ument</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Réta&amp;blir</translation>
    </message>
    <message>
        <source>Choose a file to sign</source>
        <translation>Choisir un fichier à signer</translation>
    </message>
    <message>
        <source>Put the document and the signature back as they were</source>
        <translation>Remettre le document et la signature dans leur état d’origine</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>Votre rôle</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>empty for the true signature</source>
        <translation>vide pour la vraie signature</translation>
    </message>
    <message>
        <source>Points to sign</source>
        <translation>Points à signer</translation>
    </message>
    <message>
        <source>Claimed symbols</source>
        <translation>Symboles affirmés</translation>
    </message>
    <message>
        <source>Use these numbers</source>
        <translation>Utiliser ces nombres</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your own numbers: %1</source>
        <translation>Vos propres nombres&#xa0;: %1</translation>
    </message>
    <message>
        <source>Primes</source>
        <translation>Nombres premiers</translation>
    </message>
    <message>
        <source>First coins</source>
        <translation>Premiers aléas</translation>
    </message>
    <message>
        <source>Separate several numbers with commas. Coins that are left empty are drawn. A false symbol makes the run a denial, and only a denial has a λ.</source>
        <translation>Séparez les nombres par des virgules. Les aléas laissés vides sont tirés au hasard. Un symbole faux fait de l’exécution un désaveu, et seul un désaveu a un λ.</translation>
    </message>
    <message>
        <source>%1 is not a symbol: with this key they run from 0 to %2.</source>
        <translation>%1 n’est pas un symbole&#xa0;: avec cette clé, ils vont de 0 à %2.</translation>
    </message>
    <message>
        <source>%1 is not a symbol: one lies below n/2 and has the Jacobi symbol 1 modulo n = %2, as 4, 9 and 16 do.</source>
        <translation>%1 n’est pas un symbole&#xa0;: il doit être inférieur à n/2 et avoir 1 pour symbole de Jacobi modulo n = %2, comme 4, 9 et 16.</translation>
    </message>
    <message>
        <source>The signer is careless</source>
        <translation>Le signataire est négligent</translation>
    </message>
    <message>
        <source>You play the signer</source>
        <translation>Vous jouez le signataire</translation>
    </message>
    <message>
        <source>You play the verifier</source>
        <translation>Vous jouez la vérificatrice</translation>
    </message>
    <message>
        <source>Both are honest</source>
        <translation>Sans triche</translation>
    </message>
    <message>
        <source>He cheats: %1</source>
        <translation>Il triche&#xa0;: %1</translation>
    </message>
    <message>
        <source>She cheats: %1</source>
        <translation>Elle triche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Handout, one page…</source>
        <translation>Polycopié d’une page…</translation>
    </message>
    <message>
        <source>Handout with blanks…</source>
        <translation>Polycopié à compléter…</translation>
    </message>
    <message>
        <source>Print the handout…</source>
        <translation>Imprimer le polycopié…</translation>
    </message>
    <message>
        <source>Print it with blanks…</source>
        <translation>L’imprimer à compléter…</translation>
    </message>
    <message>
        <source>This step as a picture…</source>
        <translation>Cette étape en image…</translation>
    </message>
    <message>
        <source>Copy this step&apos;s picture</source>
        <translation>Copier l’image de cette étape</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The run as slides…</source>
        <translation>L’exécution en diapositives…</translation>
    </message>
    <message>
        <source>Full notes as %1…</source>
        <translation>Notes complètes en %1…</translation>
    </message>
    <message>
        <source>Save as a prepared run…</source>
        <translation>Enregistrer comme exécution préparée…</translation>
    </message>
    <message>
        <source>Export the walkthrough</source>
        <translation>Exporter le pas à pas</translation>
    </message>
    <message>
        <source>This export needs a name that ends in .%1.</source>
        <translation>Cet export demande un nom qui se termine par .%1.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À la main</translation>
    </message>
    <message>
        <source>Altered signature</source>
        <translation>Signature modifiée</translation>
    </message>
    <message>
        <source>Altered document</source>
        <translation>Document modifié</translation>
    </message>
    <message>
        <source>Careless</source>
        <translation>Négligent</translation>
    </message>
    <message>
        <source>One symbol and one round, for the blackboard</source>
        <translation>Un symbole et un tour, pour le tableau</translation>
    </message>
    <message>
        <source>A whole signature of a short text, with a small key</source>
        <translation>Une signature entière d’un court texte, avec une petite clé</translation>
    </message>
    <message>
        <source>A key from your keyring</source>
        <translation>Une clé de votre trousseau</translation>
    </message>
    <message>
        <source>Signature as given</source>
        <translation>Signature fournie</translation>
    </message>
    <message>
        <source>The signer leaves out this safeguard: %1.</source>
        <translation>Le signataire omet ce garde-fou&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The rule for Hom</source>
        <translation>La règle de Hom</translation>
    </message>
    <message>
        <source>Why the coins do not fit</source>
        <translation>Pourquoi les aléas ne conviennent pas</translation>
    </message>
    <message>
        <source>Use &amp;my coins</source>
        <translation>Utiliser &amp;mes aléas</translation>
    </message>
    <message>
        <source>Your turn: click the tiles in and out, or type her coins.</source>
        <translation>À vous&#xa0;: cliquez sur les tuiles à prendre ou à omettre, ou tapez ses aléas.</translation>
    </message>
    <message>
        <source>Walkthrough message</source>
        <translation>Message du pas à pas</translation>
    </message>
    <message>
        <source>Back to the e&amp;xamples</source>
        <translation>Retour aux e&amp;xemples</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>A lesson cannot use a key from the keyring. Choose the example By hand or Classroom.</source>
        <translation>Une leçon ne peut pas utiliser une clé du trousseau. Choisissez l’exemple «&#xa0;À la main&#xa0;» ou «&#xa0;Jouet&#xa0;».</translation>
    </message>
    <message>
        <source>known only by its digest</source>
        <translation>connu par son seul haché</translation>
    </message>
    <message>
        <source>A run over the network, with only what you knew as its signer.</source>
        <translation>Une exécution en réseau, avec seulement ce que vous saviez comme signataire.</translation>
    </message>
    <message>
        <source>A run over the network, with only what you knew as its verifier.</source>
        <translation>Une exécution en réseau, avec seulement ce que vous saviez comme vérificatrice.</translation>
    </message>
    <message>
        <source>Your work is right.</source>
        <translation>Votre calcul est juste.</translation>
    </message>
    <message>
        <source>MOVA Lab %1 is for teaching and studying short signatures.</source>
        <translation>MOVA Lab %1 sert à enseigner et à étudier les signatures courtes.</translation>
    </message>
    <message>
        <source>Its code is not constant-time and has not been audited. Do not use it to protect anything of value.</source>
        <translation>Son code ne s’exécute pas en temps constant et n’a pas été audité. Ne l’utilisez pas pour protéger quoi que ce soit de précieux.</translation>
    </message>
    <message>
        <source>MOVA is by Jean Monnerat and Serge Vaudenay. The algorithms follow Yvonne Anne Oswald&apos;s report of 2005.</source>
        <translation>MOVA est dû à Jean Monnerat et Serge Vaudenay. Les algorithmes suivent le rapport d’Yvonne Anne Oswald de 2005.</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later, with no warranty. It is built on Qt, NTL, GMP, OpenSSL, libcsv, Boost.Beast and Project Nayuki&apos;s QR code generator.</source>
        <translation>C’est un logiciel libre sous licence GNU GPL, version 3 ou ultérieure, sans aucune garantie. Il repose sur Qt, NTL, GMP, OpenSSL, libcsv, Boost.Beast et le générateur de codes QR de Project Nayuki.</translation>
    </message>
    <message>
        <source>The folder “licences” that came with the program has their licences, and says where their source is.</source>
        <translation>Le dossier «&#xa0;licences&#xa0;» fourni avec le programme contient leurs licences et indique où trouver leur code source.</translation>
    </message>
    <message>
        <source>The French translation was made by a language model, and may have mistakes.</source>
        <translation>La traduction française a été faite par un modèle de langage et peut contenir des erreurs.</translation>
    </message>
    <message>
        <source>Three fonts are built in. Inter, by the Inter Project Authors, and STIX, by the STI Pub Companies, are under the SIL Open Font License 1.1. Material Icons, by the Material Design Authors and Jossef Harush, is under the Apache License 2.0.</source>
        <translation>Trois polices sont intégrées. Inter, des Inter Project Authors, et STIX, des STI Pub Companies, sont sous licence SIL Open Font License 1.1. Material Icons, des Material Design Authors et de Jossef Harush, est sous licence Apache 2.0.</translation>
    </message>
    <message>
        <source>About MOVA Lab</source>
        <translation>À propos de MOVA Lab</translation>
    </message>
    <message>
        <source>MOVA Lab will be in English when you next start it.</source>
        <extracomment>Name the language of the translation in place of English.</extracomment>
        <translation>MOVA Lab sera en français à son prochain démarrage.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>La langue du système</translation>
    </message>
    <message>
        <source>%1 panel</source>
        <translation>Panneau %1</translation>
    </message>
    <message>
        <source>← Back to the lesson</source>
        <translation>← Retour à la leçon</translation>
    </message>
    <message>
        <source>Opened files</source>
        <translation>Fichiers ouverts</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open a key, signature, transcript, prepared run, results, lesson or document</source>
        <translation>Ouvrir une clé, une signature, une transcription, une exécution préparée, des résultats, une leçon ou un document</translation>
    </message>
    <message>
        <source>&amp;New lesson</source>
        <translation>&amp;Nouvelle leçon</translation>
    </message>
    <message>
        <source>&amp;Add this view as a page</source>
        <translation>&amp;Ajouter cette vue comme page</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Copy details for a bug report</source>
        <translation>&amp;Copier les détails pour un rapport de bogue</translation>
    </message>
    <message>
        <source>The versions of the program and the system are on the clipboard, to paste into a bug report. No key, document or name is among them.</source>
        <translation>Les versions du programme et du système sont dans le presse-papiers, à coller dans un rapport de bogue. Aucune clé, aucun document ni aucun nom n’y figure.</translation>
    </message>
    <message>
        <source>&amp;About MOVA Lab</source>
        <translation>À &amp;propos de MOVA Lab</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>Alle&amp;r à</translation>
    </message>
    <message>
        <source>There is no view here that a lesson could show. Set one up first, for example in the Walkthrough or The secret map.</source>
        <translation>Il n’y a ici aucune vue qu’une leçon puisse montrer. Préparez-en une d’abord, par exemple dans «&#xa0;Pas à pas&#xa0;» ou «&#xa0;La fonction secrète&#xa0;».</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>MOVA Lab manual</source>
        <translation>Manuel de MOVA Lab</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Search result</source>
        <translation>Résultat de la recherche</translation>
    </message>
    <message>
        <source>Most of the manual is in English.</source>
        <translation>L’essentiel du manuel est en anglais.</translation>
    </message>
    <message>
        <source>No section has all these words.</source>
        <translation>Aucune section ne contient tous ces mots.</translation>
    </message>
    <message numerus="yes">
        <source>%n sections found</source>
        <comment>%n section found</comment>
        <translation>
            <numerusform>%n section trouvée</numerusform>
            <numerusform>%n sections trouvées</numerusform>
        </translation>
    </message>
    <message>
        <source>Title and purpose</source>
        <translation>Titre et objet</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseigner</translation>
    </message>
    <message>
        <source>See what an undeniable signature is, and take the course one short lesson at a time.</source>
        <translation>Découvrez ce qu’est une signature indéniable, et suivez le cours, une courte leçon à la fois.</translation>
    </message>
    <message>
        <source>The secret map</source>
        <translation>La fonction secrète</translation>
    </message>
    <message>
        <source>The signer&apos;s secret gives each number a colour. When numbers multiply, their colours add.</source>
        <translation>Le secret du signataire colore les nombres. Les multiplier additionne leurs couleurs.</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Follow the signer, step by step, as he proves a signature true or false.</source>
        <translation>Suivez le signataire, étape par étape, quand il prouve qu’une signature est vraie ou fausse.</translation>
    </message>
    <message>
        <source>Chaum&apos;s scheme</source>
        <translation>Schéma de Chaum</translation>
    </message>
    <message>
        <source>Follow the first undeniable signature, the one in the textbooks, step by step.</source>
        <translation>Suivez, étape par étape, la première signature indéniable, celle des manuels.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Take the part of a verifier, a liar or a forger, and see how far you get.</source>
        <translation>Jouez la vérificatrice, le menteur ou le faussaire, et voyez jusqu’où vous irez.</translation>
    </message>
    <message>
        <source>Cheating lab</source>
        <translation>Labo de triche</translation>
    </message>
    <message>
        <source>Let cheaters try many times, and count how often they win.</source>
        <translation>Laissez des tricheurs essayer de nombreuses fois, et comptez leurs succès.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>Make a key, see which part is public and which is secret, and pass the public part on.</source>
        <translation>Créez une clé, voyez ce qui est public et ce qui est secret, et transmettez la partie publique.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signer</translation>
    </message>
    <message>
        <source>Sign a text or a file, and see where the signature comes from.</source>
        <translation>Signez un texte ou un fichier, et voyez d’où vient la signature.</translation>
    </message>
    <message>
        <source>Find out whether a signature belongs to a document.</source>
        <translation>Déterminez si une signature correspond à un document.</translation>
    </message>
    <message>
        <source>Answer requests</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Be the signer: confirm or deny your signatures for people at other computers.</source>
        <translation>Soyez le signataire&#xa0;: confirmez ou désavouez vos signatures pour des personnes à d’autres ordinateurs.</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmes</translation>
    </message>
    <message>
        <source>Step through the arithmetic behind the signatures, with numbers of your own.</source>
        <translation>Déroulez l’arithmétique des signatures, avec vos propres nombres.</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Measure how fast the algorithms are on this computer, and export the chart.</source>
        <translation>Mesurez la vitesse des algorithmes sur cet ordinateur, et exportez le graphique.</translation>
    </message>
    <message>
        <source>Lecture hall</source>
        <translation>Amphi</translation>
    </message>
    <message>
        <source>Let every student be a verifier, from a phone, with nothing to install.</source>
        <translation>Chaque étudiant joue le rôle de la vérificatrice, depuis un téléphone, sans rien installer.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Practise with small numbers, do your homework, or set and mark a class&apos;s.</source>
        <translation>Exercez-vous sur de petits nombres, faites vos devoirs, ou créez et corrigez ceux d’une classe.</translation>
    </message>
    <message>
        <source>&amp;Projector mode</source>
        <translation>Mode &amp;projecteur</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Aller à</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Key %1</source>
        <comment>on the keyboard</comment>
        <translation>Touche %1</translation>
    </message>
    <message>
        <source>Presenter&apos;s strip</source>
        <translation>Bandeau de présentation</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>● Waiting: %1</source>
        <translation>● En attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom arrièr&amp;e</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>Suivre le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Copy as &amp;LaTeX</source>
        <translation>Copier en &amp;LaTeX</translation>
    </message>
    <message>
        <source>Copy &amp;all the text</source>
        <translation>Copier &amp;tout le texte</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositive, 16:9</translation>
    </message>
    <message>
        <source>Journal column, 85 mm</source>
        <translation>Colonne de revue, 85 mm</translation>
    </message>
    <message>
        <source>Page, 160 mm</source>
        <translation>Page, 160 mm</translation>
    </message>
    <message>
        <source>Own size</source>
        <translation>Taille libre</translation>
    </message>
    <message>
        <source>Fixed height, mm</source>
        <translation>Hauteur fixe, mm</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Your own title</source>
        <translation>Votre propre titre</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Note sous la figure</translation>
    </message>
    <message>
        <source>Your own caption</source>
        <translation>Votre propre note</translation>
    </message>
    <message>
        <source>Export message</source>
        <translation>Message sur l’export</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Height in mm</source>
        <translation>Hauteur en mm</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Texte du fichier</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>Largeur en mm</translation>
    </message>
    <message>
        <source>Type size in points</source>
        <translation>Taille de police (pt)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>Preview, for a slide or a paper…</source>
        <translation>Aperçu, pour une diapositive ou un article…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>Copy CSV</source>
        <translation>Copier en CSV</translation>
    </message>
    <message>
        <source>Copy LaTeX</source>
        <translation>Copier en LaTeX</translation>
    </message>
    <message>
        <source>Copy method</source>
        <translation>Copier la méthode</translation>
    </message>
    <message>
        <source>Typed text</source>
        <translation>Texte saisi</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>Un fichier</translation>
    </message>
    <message>
        <source>Document file</source>
        <translation>Fichier du document</translation>
    </message>
    <message>
        <source>Document text</source>
        <translation>Texte du document</translation>
    </message>
    <message>
        <source>Type or paste the document&apos;s text</source>
        <translation>Saisissez ou collez le texte du document</translation>
    </message>
    <message>
        <source>Document size and digest</source>
        <translation>Taille et haché du document</translation>
    </message>
    <message>
        <source>The digest is the SHA-256 hash of the document&apos;s bytes. The signer and the verifier must see the same one.</source>
        <translation>Le haché est le SHA-256 des octets du document. Le signataire et la vérificatrice doivent voir le même.</translation>
    </message>
    <message>
        <source>This file cannot be read.</source>
        <translation>Impossible de lire ce fichier.</translation>
    </message>
    <message>
        <source>The document is missing. Type or paste its text, or choose its file.</source>
        <translation>Il manque le document. Saisissez ou collez son texte, ou choisissez son fichier.</translation>
    </message>
    <message>
        <source>No document yet.</source>
        <translation>Pas encore de document.</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>“%1” exists already.

If you replace it, its contents are lost.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà.

Si vous le remplacez, son contenu sera perdu.</translation>
    </message>
    <message>
        <source>If you replace it, that key is lost unless you have another copy.</source>
        <translation>Si vous le remplacez, cette clé sera perdue, à moins que vous n’en ayez une autre copie.</translation>
    </message>
    <message>
        <source>“%1” exists already, and holds the secret key %2.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà, et contient la clé secrète %2.</translation>
    </message>
    <message>
        <source>“%1” exists already, and holds a secret key.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà, et contient une clé secrète.</translation>
    </message>
    <message>
        <source>The file exists</source>
        <translation>Le fichier existe</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Choisir un autre nom</translation>
    </message>
    <message>
        <source>“%1” is %2, which would be lost.</source>
        <extracomment>%1 is a file&apos;s name, and %2 says what it holds, such as &quot;a public key&quot;.</extracomment>
        <translation>«&#xa0;%1&#xa0;» est %2, dont le contenu serait perdu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>%1 files (*.%1)</source>
        <translation>Fichiers %1 (*.%1)</translation>
    </message>
    <message>
        <source>Choose a file, or drop one on the window</source>
        <translation>Choisissez un fichier, ou déposez-le sur la fenêtre</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Browse: %1</source>
        <translation>Parcourir&#xa0;: %1</translation>
    </message>
    <message>
        <source>A lesson has only the example key, and cannot change your keyring.</source>
        <translation>Une leçon n’a que la clé d’exemple, et ne peut pas modifier votre trousseau.</translation>
    </message>
    <message>
        <source>The key %1 was deleted from the keyring. The key chosen now is %2.</source>
        <translation>La clé %1 a été supprimée du trousseau. La clé choisie est maintenant %2.</translation>
    </message>
    <message>
        <source>%1 · %2  (locked; %3)</source>
        <extracomment>%1 is a key&apos;s name, %2 its fingerprint, and %3 its kind and size.</extracomment>
        <translation>%1 · %2  (verrouillée&#xa0;; %3)</translation>
    </message>
    <message>
        <source>%1 · %2  (public only; %3)</source>
        <translation>%1 · %2  (publique seulement&#xa0;; %3)</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>La même, à nouveau</translation>
    </message>
    <message>
        <source>Type the passphrase a second time.</source>
        <translation>Saisissez la phrase secrète une seconde fois.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Les deux phrases secrètes diffèrent. Saisissez-les de nouveau.</translation>
    </message>
    <message>
        <source>Passphrase message</source>
        <translation>Message sur la phrase secrète</translation>
    </message>
    <message>
        <source>Unlock the key</source>
        <translation>Déverrouiller la clé</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Several unrelated words make a good passphrase. If you forget it, nobody can recover the secret.</source>
        <translation>Plusieurs mots sans rapport entre eux font une bonne phrase secrète. Si vous l’oubliez, personne ne pourra récupérer le secret.</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>Choisir une phrase secrète</translation>
    </message>
    <message>
        <source>Lock</source>
        <comment>a key, with a passphrase</comment>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copié&#xa0;: %1</translation>
    </message>
    <message>
        <source>The exchange</source>
        <translation>L’échange</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>eavesdropper</source>
        <translation>espion</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>R&amp;ecommencer</translation>
    </message>
    <message>
        <source>← &amp;Back</source>
        <translation>← &amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Next →</source>
        <translation>&amp;Suivant →</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Right so far.</source>
        <translation>Juste jusqu’ici.</translation>
    </message>
    <message>
        <source>%1 bytes, in hexadecimal</source>
        <translation>%1 octets, en hexadécimal</translation>
    </message>
    <message>
        <source>%1 entries, one a line</source>
        <translation>%1 éléments, un par ligne</translation>
    </message>
    <message>
        <source>Whole value</source>
        <translation>Valeur complète</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>Hexadécimal</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>Étudiant %1</translation>
    </message>
    <message>
        <source>A nickname must have from 1 to %1 characters.</source>
        <translation>Un pseudo doit compter de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder (%1).</source>
        <translation>Impossible de créer un dossier temporaire (%1).</translation>
    </message>
    <message>
        <source>At most %1 documents can be published.</source>
        <translation>On peut publier au plus %1 documents.</translation>
    </message>
    <message>
        <source>A published text must have from 1 to %1 characters. Students can check a longer one as a document of their own.</source>
        <translation>Un texte publié doit compter de 1 à %1 caractères. Les étudiants peuvent vérifier un texte plus long comme document personnel.</translation>
    </message>
    <message>
        <source>Write a question, and at least two choices.</source>
        <translation>Écrivez une question et au moins deux choix.</translation>
    </message>
    <message>
        <source>The choice that is marked as right is empty.</source>
        <translation>Le choix indiqué comme la bonne réponse est vide.</translation>
    </message>
    <message>
        <source>Sim %1</source>
        <extracomment>This is the nickname of a simulated student, and %1 is a count from 1. Keep it very short.</extracomment>
        <translation>Sim %1</translation>
    </message>
    <message numerus="yes">
        <source>The signer sent no message for %n seconds.</source>
        <comment>The signer sent no message for %n second.</comment>
        <translation>
            <numerusform>Le signataire n’a envoyé aucun message pendant %n seconde.</numerusform>
            <numerusform>Le signataire n’a envoyé aucun message pendant %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The signer sent no message for %1 seconds.</source>
        <extracomment>%1 is a number with a fraction, such as 0.5.</extracomment>
        <translation>Le signataire n’a envoyé aucun message pendant %1 s.</translation>
    </message>
    <message>
        <source>Cannot connect to %1 (%2). %3</source>
        <extracomment>%1 is an address, %2 the reason in a few words, and %3 advice in whole sentences.</extracomment>
        <translation>Impossible de se connecter à %1 (%2). %3</translation>
    </message>
    <message>
        <source>no reply</source>
        <translation>pas de réponse</translation>
    </message>
    <message>
        <source>The signer has only said “wait” for an hour.</source>
        <translation>Depuis une heure, le signataire ne fait que demander d’attendre.</translation>
    </message>
    <message>
        <source>The line closed before the end.</source>
        <translation>La connexion a été fermée avant la fin.</translation>
    </message>
    <message>
        <source>The message has no place in a proof.</source>
        <translation>Ce message n’a pas sa place dans une preuve.</translation>
    </message>
    <message>
        <source>The signer sent something unreadable. %1</source>
        <translation>Le signataire a envoyé quelque chose d’illisible. %1</translation>
    </message>
    <message>
        <source>It sent another message instead.</source>
        <extracomment>This follows &quot;%1 gave no usable key.&quot;, and &quot;it&quot; is the computer at that address.</extracomment>
        <translation>Un autre message a été envoyé à la place.</translation>
    </message>
    <message>
        <source>%1 gave no usable key. %2</source>
        <extracomment>%1 is an address, and %2 the reason as a whole sentence.</extracomment>
        <translation>%1 n’a fourni aucune clé utilisable. %2</translation>
    </message>
    <message>
        <source>That address is this computer, and nothing is answering at its port %1. Check the port, and that the signer has started answering. If he is at another computer, use the address that he shows.</source>
        <translation>Cette adresse est celle de cet ordinateur, et rien ne répond sur son port %1. Vérifiez le port, et que le signataire a commencé à répondre. S’il est sur un autre ordinateur, utilisez l’adresse qu’il affiche.</translation>
    </message>
    <message>
        <source>Check the spelling of the name, or use the numbers that the signer shows.</source>
        <translation>Vérifiez l’orthographe du nom, ou utilisez l’adresse numérique que le signataire affiche.</translation>
    </message>
    <message>
        <source>Check the address and the port, and that the signer is answering requests from the local network, not only from his own computer. A firewall on his computer can also refuse them.</source>
        <translation>Vérifiez l’adresse et le port, et que le signataire répond aux demandes du réseau local, et pas seulement à celles de son propre ordinateur. Un pare-feu sur son ordinateur peut aussi les refuser.</translation>
    </message>
    <message>
        <source>Check the address, and that the signer is answering requests from the local network. A firewall on his computer can block them, and many Wi-Fi networks isolate their devices from each other; a phone&apos;s hotspot usually does not.</source>
        <translation>Vérifiez l’adresse, et que le signataire répond aux demandes du réseau local. Un pare-feu sur son ordinateur peut les bloquer, et beaucoup de réseaux Wi-Fi isolent leurs appareils les uns des autres&#xa0;; le partage de connexion d’un téléphone ne le fait généralement pas.</translation>
    </message>
    <message>
        <source>“%1” is a number, not an address. For that port on this computer write :%1, and for another computer an address such as 192.168.1.20:%2.</source>
        <extracomment>The colons in &quot;:%1&quot; and &quot;:%2&quot; are part of an address, and must stay as they are.</extracomment>
        <translation>«&#xa0;%1&#xa0;» est un nombre, pas une adresse. Pour ce port sur cet ordinateur, écrivez «&#xa0;:%1&#xa0;», et pour un autre ordinateur une adresse comme 192.168.1.20:%2.</translation>
    </message>
    <message>
        <source>“%1” is not an address. Write four numbers from 0 to 255 without leading zeros, such as 192.168.1.20.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse. Écrivez quatre nombres de 0 à 255 sans zéros initiaux, par exemple 192.168.1.20.</translation>
    </message>
    <message>
        <source>“%1” is not an address. Write one such as 192.168.1.20:%2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse. Écrivez par exemple 192.168.1.20:%2.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. Use 127.0.0.1 for this computer only, or 0.0.0.0 for the local network.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse IP. Utilisez 127.0.0.1 pour cet ordinateur seulement, ou 0.0.0.0 pour le réseau local.</translation>
    </message>
    <message>
        <source>Cannot listen on %1 (%2). Try another port.</source>
        <translation>Impossible d’écouter sur %1 (%2). Essayez un autre port.</translation>
    </message>
    <message>
        <source>“%1” is not a host name. Write the name alone, such as lectern.example.edu, without http:// or a port.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom d’hôte. Écrivez le nom seul, par exemple lectern.example.edu, sans http:// ni port.</translation>
    </message>
    <message>
        <source>Click to close this row.</source>
        <translation>Cliquez pour replier cette ligne.</translation>
    </message>
    <message>
        <source>Click to see all its cases.</source>
        <translation>Cliquez pour voir tous ses cas.</translation>
    </message>
    <message>
        <source>The ending names no format. Use one of %1.</source>
        <translation>L’extension ne désigne aucun format. Utilisez l’une de celles-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1; relative to “%2”</source>
        <translation>%1&#xa0;; rapporté à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>At %1 points this chart&apos;s labels need a width of %2 mm. Choose a wider figure or a smaller font.</source>
        <translation>En corps %1, les étiquettes de ce graphique demandent une largeur de %2 mm. Choisissez une figure plus large ou une police plus petite.</translation>
    </message>
    <message>
        <source>At %1 points this chart needs a height of %2 mm. Choose a higher figure, fewer cases or a smaller font.</source>
        <translation>En corps %1, ce graphique demande une hauteur de %2 mm. Choisissez une figure plus haute, moins de cas ou une police plus petite.</translation>
    </message>
    <message>
        <source>This figure would be too large. Choose fewer cases or sizes, or a smaller font.</source>
        <translation>Cette figure serait trop grande. Choisissez moins de cas ou de tailles, ou une police plus petite.</translation>
    </message>
    <message>
        <source>The type was reduced to %1 points, so that the chart fits.</source>
        <translation>La police a été réduite à %1 points pour que le graphique tienne.</translation>
    </message>
    <message>
        <source>These columns have no room at this width and type size: %1.</source>
        <translation>Ces colonnes ne tiennent pas avec cette largeur et cette taille de police&#xa0;: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>“%1” is not a column of this table. Choose from %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une colonne de ce tableau. Choisissez parmi %2.</translation>
    </message>
    <message>
        <source>Continued.</source>
        <translation>Suite.</translation>
    </message>
    <message>
        <source>These columns are too wide for one table, so some go into a further one. To avoid that, choose fewer columns or a greater width.</source>
        <translation>Ces colonnes sont trop larges pour un seul tableau&#xa0;: certaines passent dans un autre. Pour l’éviter, choisissez moins de colonnes ou une plus grande largeur.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>PDF figure</source>
        <translation>Figure PDF</translation>
    </message>
    <message>
        <source>pgfplots source</source>
        <translation>Source pgfplots</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>Tableau LaTeX</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>JSON results</source>
        <translation>Résultats JSON</translation>
    </message>
    <message>
        <source>The printer did not start. Choose another, or export the handout as a PDF.</source>
        <translation>L’imprimante n’a pas démarré. Choisissez-en une autre, ou exportez le polycopié en PDF.</translation>
    </message>
    <message>
        <source>MOVA homework</source>
        <translation>Devoir MOVA</translation>
    </message>
    <message>
        <source>A gradebook is a table, so its name must end in .csv.</source>
        <translation>Un relevé de notes est un tableau&#xa0;: son nom doit donc se terminer par .csv.</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>Impossible d’écrire le fichier (%1).</translation>
    </message>
    <message>
        <source>MOVA homework for %1</source>
        <translation>Devoir MOVA pour %1</translation>
    </message>
    <message>
        <source>Solutions for %1</source>
        <translation>Solutions pour %1</translation>
    </message>
    <message>
        <source>%1 · page %2 of %3</source>
        <translation>%1 · page %2 sur %3</translation>
    </message>
    <message>
        <source>No font on this computer has all letters of the names on these sheets: %1. They would be printed as boxes. Install a font that has them, or go by the sheet&apos;s number and id.</source>
        <translation>Aucune police de cet ordinateur n’a toutes les lettres des noms de ces feuilles&#xa0;: %1. Elles seraient imprimées comme des rectangles. Installez une police qui les contient, ou fiez-vous au numéro de la feuille et à l’identifiant.</translation>
    </message>
    <message>
        <source>left empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>A full bar is all who handed in: %1.</source>
        <translation>Une barre pleine représente toutes les copies rendues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 wrong, %2 empty</source>
        <translation>faux&#xa0;: %1, vide&#xa0;: %2</translation>
    </message>
    <message>
        <source>A picture must be a PNG or JPEG file.</source>
        <translation>Une image doit être un fichier PNG ou JPEG.</translation>
    </message>
    <message>
        <source>A picture may be at most %1 pixels wide and high.</source>
        <translation>Une image peut avoir au plus %1 pixels de largeur et de hauteur.</translation>
    </message>
    <message>
        <source>The picture cannot be read (%1). Save it again as a PNG file.</source>
        <translation>Impossible de lire l’image (%1). Enregistrez-la de nouveau au format PNG.</translation>
    </message>
    <message>
        <source>Change the coin of factor %1</source>
        <translation>Changer l’aléa du facteur %1</translation>
    </message>
    <message>
        <source>an open envelope</source>
        <translation>une enveloppe ouverte</translation>
    </message>
    <message>
        <source>a sealed envelope</source>
        <translation>une enveloppe scellée</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>agrees</source>
        <translation>concorde</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>diffère</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>case vide</translation>
    </message>
    <message>
        <source>Everyone knows</source>
        <translation>Connu de tous</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Altered</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Move %1: not sent</source>
        <extracomment>%1 is a move&apos;s number and title. A screen reader says this.</extracomment>
        <translation>Message %1&#xa0;: non envoyé</translation>
    </message>
    <message>
        <source>Move %1: broken off</source>
        <translation>Message %1&#xa0;: interrompu</translation>
    </message>
    <message>
        <source>Move %1, from him:</source>
        <translation>Message %1, du signataire&#xa0;:</translation>
    </message>
    <message>
        <source>Move %1, from her:</source>
        <translation>Message %1, de la vérificatrice&#xa0;:</translation>
    </message>
    <message>
        <source>✗ broken off</source>
        <translation>✗ interrompu</translation>
    </message>
    <message>
        <source>in view</source>
        <translation>affichée</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>sautée</translation>
    </message>
    <message>
        <source>stops the cheater</source>
        <translation>arrête le tricheur</translation>
    </message>
    <message>
        <source>Back to the stamp</source>
        <translation>Retour au tampon</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Plus de tours</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Tour %1 sur %2</translation>
    </message>
    <message>
        <source>Symbol %1 of %2</source>
        <translation>Symbole %1 sur %2</translation>
    </message>
    <message>
        <source>Round before</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Symbol before</source>
        <translation>Symbole précédent</translation>
    </message>
    <message>
        <source>Round after</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Symbol after</source>
        <translation>Symbole suivant</translation>
    </message>
    <message>
        <source>Back to the overview</source>
        <translation>Retour à la vue d’ensemble</translation>
    </message>
    <message>
        <source>Click a column for its numbers</source>
        <translation>Cliquez sur une colonne pour le détail</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, page %2 sur %3</translation>
    </message>
    <message>
        <source>This view took too long to compute.</source>
        <translation>Le calcul de cette vue a pris trop de temps.</translation>
    </message>
    <message>
        <source>The key&apos;s budget cannot be locked. Is its folder writable, and the disk not full?</source>
        <translation>Impossible de verrouiller le budget de la clé. Son dossier est-il accessible en écriture, et reste-t-il de la place sur le disque&#xa0;?</translation>
    </message>
    <message>
        <source>This budget is damaged, or from a newer MOVA Lab. Renewing it starts it afresh.</source>
        <translation>Ce budget est endommagé, ou vient d’un MOVA Lab plus récent. Le renouveler le remet à zéro.</translation>
    </message>
    <message>
        <source>This budget is damaged, so nothing is answered. Renewing it starts it afresh.</source>
        <translation>Ce budget est endommagé&#xa0;: aucune demande n’est donc traitée. Le renouveler le remet à zéro.</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objet entre accolades</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>a whole number, without quotes</source>
        <translation>un nombre entier, sans guillemets</translation>
    </message>
    <message>
        <source>a number above zero, without quotes</source>
        <translation>un nombre strictement positif, sans guillemets</translation>
    </message>
    <message>
        <source>a decimal number that is not negative</source>
        <translation>un nombre positif ou nul, en base dix</translation>
    </message>
    <message>
        <source>The field “%1” is too long for a key within the limit of %2 bits.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» est trop long pour une clé respectant la limite de %2 bits.</translation>
    </message>
    <message>
        <source>a decimal number in quotes</source>
        <translation>un nombre en base dix, entre guillemets</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>une liste entre crochets</translation>
    </message>
    <message>
        <source>a list of at most %1 items, not %2</source>
        <translation>une liste de longueur au plus %1, et non %2</translation>
    </message>
    <message>
        <source>%1 hexadecimal digits in quotes</source>
        <translation>une suite de %1 chiffres hexadécimaux entre guillemets</translation>
    </message>
    <message>
        <source>The field “%1” is damaged. %2</source>
        <translation>Le champ «&#xa0;%1&#xa0;» est endommagé. %2</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <extracomment>%1 is the name of a field in a file. %2, if there is one, is a phrase such as &quot;text in quotes&quot;.</extracomment>
        <translation>Il manque le champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The field “%1” must be %2.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» doit être %2.</translation>
    </message>
    <message>
        <source>This key is locked. Give its passphrase first.</source>
        <translation>Cette clé est verrouillée. Donnez d’abord sa phrase secrète.</translation>
    </message>
    <message>
        <source>This is a public key. This job needs the secret key, which ends in .smova.</source>
        <translation>C’est une clé publique. Cette opération demande la clé secrète, dont l’extension est .smova.</translation>
    </message>
    <message>
        <source>This needs a MOVA key. A signature of the kind %1 is an ordinary one, which anyone can check without its signer: use verify, or Check in the window.</source>
        <translation>Il faut ici une clé MOVA. Une signature de type %1 est une signature ordinaire, que chacun peut vérifier sans son signataire&#xa0;: utilisez verify, ou «&#xa0;Vérifier&#xa0;» dans la fenêtre.</translation>
    </message>
    <message>
        <source>a list of a real and an imaginary part</source>
        <translation>une liste formée d’une partie réelle et d’une partie imaginaire</translation>
    </message>
    <message>
        <source>The passphrase is wrong, or the key&apos;s file has been changed. Capitals and spaces count.</source>
        <translation>La phrase secrète est incorrecte, ou le fichier de la clé a été modifié. Les majuscules et les espaces comptent.</translation>
    </message>
    <message>
        <source>The passphrase that you gave starts or ends with a space.</source>
        <translation>La phrase secrète que vous avez donnée commence ou finit par une espace.</translation>
    </message>
    <message>
        <source>This key&apos;s passphrase cannot be tried: its fields logN, r and p must be ones that scrypt allows, ask for at most %1 MiB of memory, and have p at most %2.</source>
        <translation>Impossible d’essayer la phrase secrète de cette clé&#xa0;: ses champs logN, r et p doivent être admis par scrypt et demander au plus %1 Mio de mémoire, avec p au plus égal à %2.</translation>
    </message>
    <message>
        <source>A passphrase must have from 1 to %1 characters.</source>
        <translation>Une phrase secrète doit avoir de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>This key was put here by hand. Import it, then move it away.</source>
        <translation>Cette clé a été placée ici à la main. Importez-la, puis déplacez ce fichier ailleurs.</translation>
    </message>
    <message>
        <source>The keyring&apos;s folder cannot be made.</source>
        <translation>Impossible de créer le dossier du trousseau.</translation>
    </message>
    <message>
        <source>The key cannot be deleted (%1).</source>
        <translation>Impossible de supprimer la clé (%1).</translation>
    </message>
    <message>
        <source>Its lines start with “&gt;”, the marks of a quoted e-mail reply.</source>
        <translation>Ses lignes commencent par «&#xa0;&gt;&#xa0;», la marque d’une citation dans une réponse à un courriel.</translation>
    </message>
    <message>
        <source>Its straight quotes were turned into curly quotes, as e-mail programs and word processors do.</source>
        <translation>Ses guillemets droits sont devenus des guillemets typographiques, comme cela arrive dans les messageries et les traitements de texte.</translation>
    </message>
    <message>
        <source>Its spaces were turned into no-break spaces, as e-mail programs and browsers do.</source>
        <translation>Ses espaces sont devenues des espaces insécables, comme cela arrive dans les messageries et les navigateurs.</translation>
    </message>
    <message>
        <source>There is other text after its closing “}”, such as an e-mail&apos;s footer.</source>
        <translation>Un autre texte suit son «&#xa0;}&#xa0;» final, par exemple le pied d’un courriel.</translation>
    </message>
    <message>
        <source>There is other text before its opening “{”, such as an e-mail&apos;s greeting.</source>
        <translation>Un autre texte précède son «&#xa0;{&#xa0;» initial, par exemple les salutations d’un courriel.</translation>
    </message>
    <message>
        <source>Ask the sender to attach the file instead of pasting it.</source>
        <translation>Demandez à l’expéditeur de joindre le fichier au lieu de le coller.</translation>
    </message>
    <message>
        <source>This signature was changed on its way. %1 %2 Or type the signature&apos;s words, if it has any.</source>
        <translation>Cette signature a été modifiée en chemin. %1 %2 Ou saisissez les mots de la signature, si elle en a.</translation>
    </message>
    <message>
        <source>This MOVA Lab file was changed on its way. %1 %2</source>
        <translation>Ce fichier MOVA Lab a été modifié en chemin. %1 %2</translation>
    </message>
    <message>
        <source>A line is broken inside its value, as happens when an e-mail program wraps long lines. %1 For a signature, you can also type its words.</source>
        <translation>Une ligne est coupée au milieu de sa valeur, comme lorsqu’une messagerie replie les lignes longues. %1 Pour une signature, vous pouvez aussi saisir ses mots.</translation>
    </message>
    <message>
        <source>This exists already, and is never replaced. Name a new or an empty folder.</source>
        <translation>Cet élément existe déjà, et n’est jamais remplacé. Indiquez un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>Nothing can be written in this folder (%1). Choose another.</source>
        <translation>Impossible d’écrire dans ce dossier (%1). Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Impossible de créer le dossier.</translation>
    </message>
    <message>
        <source>This is a folder. Give a file name.</source>
        <translation>C’est un dossier. Indiquez un nom de fichier.</translation>
    </message>
    <message>
        <source>The folder for this file does not exist.</source>
        <translation>Le dossier de ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This file is %1, which would be lost. Choose another name.</source>
        <translation>Ce fichier est %1, dont le contenu serait perdu. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The file exists already. Choose another name, or add --force to replace it.</source>
        <translation>Le fichier existe déjà. Choisissez un autre nom, ou ajoutez --force pour le remplacer.</translation>
    </message>
    <message>
        <source>This is not a regular file. Give a file name.</source>
        <translation>Ce n’est pas un fichier ordinaire. Indiquez un nom de fichier.</translation>
    </message>
    <message>
        <source>The file is read-only. Choose another name, or make it writable.</source>
        <translation>Le fichier est en lecture seule. Choisissez un autre nom, ou rendez-le modifiable.</translation>
    </message>
    <message>
        <source>This file was already written, and could not be taken back.</source>
        <translation>Ce fichier était déjà écrit, et l’écriture n’a pas pu être annulée.</translation>
    </message>
    <message>
        <source>This file is one of the inputs, and would be lost. Choose another name.</source>
        <translation>Ce fichier est l’une des entrées, et serait perdu. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>a public key</source>
        <translation>une clé publique</translation>
    </message>
    <message>
        <source>a secret key</source>
        <translation>une clé secrète</translation>
    </message>
    <message>
        <source>a signature</source>
        <translation>une signature</translation>
    </message>
    <message>
        <source>a prepared run</source>
        <translation>une exécution préparée</translation>
    </message>
    <message>
        <source>a transcript</source>
        <translation>une transcription</translation>
    </message>
    <message>
        <source>a results file</source>
        <translation>un fichier de résultats</translation>
    </message>
    <message>
        <source>a homework task</source>
        <translation>un sujet de devoir</translation>
    </message>
    <message>
        <source>an answer file</source>
        <translation>un fichier de réponses</translation>
    </message>
    <message>
        <source>an assignment</source>
        <translation>un devoir</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB, the limit for %2.</source>
        <translation>Le fichier dépasse %1 Mio, la limite pour %2.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is a key of the 2004 MOVA demonstrator. Its primes come from 31-bit seeds, so they can be found by search, and it has no key proof. Make a new key.</source>
        <translation>C’est une clé du démonstrateur MOVA de 2004. Ses nombres premiers viennent de graines de 31 bits, et se retrouvent donc par recherche exhaustive&#xa0;; de plus, elle n’a pas de preuve de clé. Créez une nouvelle clé.</translation>
    </message>
    <message>
        <source>This is not a MOVA Lab file: it is binary, or UTF-16 without a byte-order mark. If it is text, save it as UTF-8.</source>
        <translation>Ce n’est pas un fichier MOVA Lab&#xa0;: il est binaire, ou en UTF-16 sans indicateur d’ordre des octets (BOM). Si c’est du texte, enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>This is not a MOVA Lab file: it holds only the words “%1”. Give them as words: under Words in Check, or with --words on the command line.</source>
        <translation>Ce n’est pas un fichier MOVA Lab&#xa0;: il ne contient que les mots «&#xa0;%1&#xa0;». Donnez-les comme mots&#xa0;: sous «&#xa0;Mots&#xa0;» dans «&#xa0;Vérifier&#xa0;», ou avec --words en ligne de commande.</translation>
    </message>
    <message>
        <source>This is not a MOVA Lab file: those are JSON objects, which start with “{”.</source>
        <translation>Ce n’est pas un fichier MOVA Lab&#xa0;: ceux-ci sont des objets JSON, qui commencent par «&#xa0;{&#xa0;».</translation>
    </message>
    <message>
        <source>The file is damaged or cut short: its JSON breaks near line %1 (%2).</source>
        <translation>Le fichier est endommagé ou tronqué&#xa0;: son JSON est incorrect vers la ligne %1 (%2).</translation>
    </message>
    <message>
        <source>This is not a MOVA Lab file: its “format” field is missing or unknown.</source>
        <translation>Ce n’est pas un fichier MOVA Lab&#xa0;: son champ «&#xa0;format&#xa0;» est absent ou inconnu.</translation>
    </message>
    <message>
        <source>This file has format version %1, and this program reads version %2. Try a newer MOVA Lab.</source>
        <translation>Ce fichier suit la version %1 du format, et ce programme lit la version %2. Essayez un MOVA Lab plus récent.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file.</source>
        <translation>C’est un dossier. Choisissez un fichier.</translation>
    </message>
    <message>
        <source>No file was named. Choose a file.</source>
        <translation>Aucun fichier n’a été indiqué. Choisissez un fichier.</translation>
    </message>
    <message>
        <source>This is %1. What is needed here is %2, which ends in %3.</source>
        <extracomment>%1 and %2 are phrases such as &quot;a public key&quot;, and %3 is a file ending.</extracomment>
        <translation>C’est %1. Il faut ici %2, dont l’extension est %3.</translation>
    </message>
    <message>
        <source>A table may have at most %1 MiB, %2 columns and %3 cells.</source>
        <translation>Un tableau peut avoir au plus %1 Mio, %2 colonnes et %3 cellules.</translation>
    </message>
    <message>
        <source>Row %1 has a quotation mark that is never closed.</source>
        <translation>La ligne %1 contient un guillemet qui n’est jamais refermé.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own file, or a zip. Save the table as “CSV UTF-8”, or unpack the zip.</source>
        <translation>C’est un fichier propre à un tableur, ou un zip. Enregistrez le tableau en «&#xa0;CSV UTF-8&#xa0;», ou décompressez le zip.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text, so some letters would come out wrong. Save the table as “CSV UTF-8”.</source>
        <translation>Ce n’est pas du texte UTF-8&#xa0;: certaines lettres seraient donc mal lues. Enregistrez le tableau en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>A message has more items than any run needs.</source>
        <translation>Un message a plus d’éléments que n’en demande aucune exécution.</translation>
    </message>
    <message>
        <source>A message is not a JSON object.</source>
        <translation>Un message n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>“%1” is not a type of message.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de message.</translation>
    </message>
    <message>
        <source>A message is longer than the limit of 16 MiB.</source>
        <translation>Un message dépasse la limite de 16 Mio.</translation>
    </message>
    <message>
        <source>“%1” is not one of the words that signatures use.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des mots qu’utilisent les signatures.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>A signature of the kind %1 is too long for words. Use its signature file.</source>
        <translation>Une signature de type %1 est trop longue pour s’écrire en mots. Utilisez son fichier de signature.</translation>
    </message>
    <message>
        <source>The number of words is %1, but a signature under this key has %2.</source>
        <translation>Le nombre de mots est %1, mais une signature de cette clé en a %2.</translation>
    </message>
    <message>
        <source>“%1” cannot end a signature of %2 bits: its padding is not zero. Check the last word.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas terminer une signature de %2 bits&#xa0;: ses bits de remplissage ne sont pas nuls. Vérifiez le dernier mot.</translation>
    </message>
    <message>
        <source>The powers of g, clockwise. Baby steps cover one stretch; giant steps from y cannot jump over it.</source>
        <translation>Les puissances de g, en sens horaire. Les pas de bébé couvrent un arc&#xa0;; les pas de géant partis de y ne peuvent le sauter.</translation>
    </message>
    <message>
        <source>Baby step %1 is at %2</source>
        <translation>Le pas de bébé %1 arrive en %2</translation>
    </message>
    <message>
        <source>Giant step %1 is at %2</source>
        <translation>Le pas de géant %1 arrive en %2</translation>
    </message>
    <message>
        <source>number</source>
        <translation>numéro</translation>
    </message>
    <message>
        <source>element</source>
        <translation>élément</translation>
    </message>
    <message>
        <source>%1 has %2 powers. Each logarithm is %4, with %5 and %6 below %3.</source>
        <translation>%1 a %2 puissances. Tout logarithme s’écrit %4, avec %5 et %6 inférieurs à %3.</translation>
    </message>
    <message>
        <source>Baby step</source>
        <translation>Pas de bébé</translation>
    </message>
    <message>
        <source>It goes into a table, for a giant step to find.</source>
        <translation>On le range dans une table, où un pas de géant pourra le trouver.</translation>
    </message>
    <message>
        <source>Giant step</source>
        <translation>Pas de géant</translation>
    </message>
    <message>
        <source>That is in the table, at j = %1.</source>
        <translation>Il est dans la table, en j = %1.</translation>
    </message>
    <message>
        <source>That is not in the table, so stride on.</source>
        <translation>Il n’est pas dans la table&#xa0;: on continue.</translation>
    </message>
    <message>
        <source>%1 is the larger, and at most %2 times %3, so subtract.</source>
        <translation>%1 est le plus grand, et vaut au plus %2 fois %3&#xa0;: on soustrait.</translation>
    </message>
    <message>
        <source>%1 is even, so halve it.</source>
        <translation>%1 est pair&#xa0;: on le divise par 2.</translation>
    </message>
    <message>
        <source>Both are odd, so halve their difference.</source>
        <translation>Les deux sont impairs&#xa0;: on divise leur différence par 2.</translation>
    </message>
    <message>
        <source>3 divides %1, so take a third of it.</source>
        <translation>3 divise %1&#xa0;: on en prend le tiers.</translation>
    </message>
    <message>
        <source>3 divides their sum.</source>
        <translation>3 divise leur somme.</translation>
    </message>
    <message>
        <source>3 divides their difference, so take a third of it.</source>
        <translation>3 divise leur différence&#xa0;: on en prend le tiers.</translation>
    </message>
    <message>
        <source>%1 is far the larger.</source>
        <translation>%1 est de loin le plus grand.</translation>
    </message>
    <message>
        <source>This puts back a factor that d and e had in common.</source>
        <translation>On rétablit ainsi un facteur commun à d et e.</translation>
    </message>
    <message>
        <source>The factor %1 is left: split it in the golden ratio, and go on.</source>
        <translation>Il reste le facteur %1&#xa0;: on le partage selon le nombre d’or, et on continue.</translation>
    </message>
    <message>
        <source>d = e, so one addition joins the two indices.</source>
        <translation>d = e&#xa0;: une addition réunit donc les deux indices.</translation>
    </message>
    <message>
        <source>An exponent is 0, on which step 4 would never end.</source>
        <translation>Un exposant est nul&#xa0;: l’étape 4 ne finirait jamais.</translation>
    </message>
    <message>
        <source>It needs %1: %2 multiplications, %3 so far.</source>
        <translation>Il faut %1&#xa0;: %2 multiplications, %3 jusqu’ici.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Règle %1</translation>
    </message>
    <message>
        <source>d and e, by their lengths. Between the lines, one is at most 4 times the other, and the cheapest rule applies.</source>
        <translation>d et e, selon leurs longueurs. Entre les droites, l’un vaut au plus 4 fois l’autre, et la règle la moins chère s’applique.</translation>
    </message>
    <message>
        <source>a and b must not be negative.</source>
        <translation>a et b doivent être positifs ou nuls.</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>coût</translation>
    </message>
    <message>
        <source>The goal is the index %1. No rule changes %2.</source>
        <translation>Le but est l’indice %1. Aucune règle ne change %2.</translation>
    </message>
    <message>
        <source>The index that u starts as. In a signature it is the secret key.</source>
        <translation>La valeur initiale de l’indice u. Dans une signature, c’est la clé secrète.</translation>
    </message>
    <message>
        <source>The index that v starts as. In a signature it is 1.</source>
        <translation>La valeur initiale de l’indice v. Dans une signature, elle vaut 1.</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Le résultat</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 multiplications</source>
        <comment>%1 in %2 multiplication</comment>
        <translation>
            <numerusform>%1 en %2 multiplication</numerusform>
            <numerusform>%1 en %2 multiplications</numerusform>
        </translation>
    </message>
    <message>
        <source>The older way, with a ladder for each exponent, takes 14 a bit: here about %1.</source>
        <translation>L’ancienne méthode, avec une échelle par exposant, en demande 14 par bit&#xa0;: ici, environ %1.</translation>
    </message>
    <message>
        <source>%1 must be one of the points (2, 3), (0, 1), (−1, 0), (0, −1) and (2, −3).</source>
        <translation>%1 doit être l’un des points (2, 3), (0, 1), (−1, 0), (0, −1) et (2, −3).</translation>
    </message>
    <message>
        <source>The curve y² = x³ + 1, and its five points with whole coordinates.</source>
        <translation>La courbe y² = x³ + 1 et ses cinq points à coordonnées entières.</translation>
    </message>
    <message>
        <source>Click one to make it Q.</source>
        <translation>Cliquez sur l’un d’eux pour choisir Q.</translation>
    </message>
    <message>
        <source>The third point is %1</source>
        <translation>Le troisième point est %1</translation>
    </message>
    <message>
        <source>Draw the line</source>
        <translation>Tracer la droite</translation>
    </message>
    <message>
        <source>Q is the mirror image of P, so the line is vertical.</source>
        <translation>Q est le symétrique de P&#xa0;: la droite est donc verticale.</translation>
    </message>
    <message>
        <source>The third point</source>
        <translation>Le troisième point</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no point</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>A vertical line meets the curve nowhere else.</source>
        <translation>Une droite verticale ne coupe la courbe nulle part ailleurs.</translation>
    </message>
    <message>
        <source>The sum is the zero point, which is not in the picture. Adding it to a point changes nothing.</source>
        <translation>La somme est le point zéro, absent de la figure. L’ajouter à un point ne change rien.</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>pente %1</translation>
    </message>
    <message>
        <source>To add a point to itself, take the line that touches the curve there.</source>
        <translation>Pour ajouter un point à lui-même, on prend la tangente à la courbe en ce point.</translation>
    </message>
    <message>
        <source>The line goes through P and Q.</source>
        <translation>La droite passe par P et Q.</translation>
    </message>
    <message>
        <source>The line only touches the curve at this point, so the point counts once more.</source>
        <translation>La droite est tangente à la courbe en ce point, qui compte donc une fois de plus.</translation>
    </message>
    <message>
        <source>The line meets the curve in exactly one more point.</source>
        <translation>La droite coupe la courbe en exactement un autre point.</translation>
    </message>
    <message>
        <source>The sum is the mirror image of the third point: its y changes sign.</source>
        <translation>La somme est le symétrique du troisième point&#xa0;: son y change de signe.</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Deux points</translation>
    </message>
    <message>
        <source>A point (x, y) is on the curve if its coordinates fit the equation.</source>
        <translation>Un point (x, y) est sur la courbe si ses coordonnées vérifient l’équation.</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>Every point has %1</source>
        <translation>Tout point vérifie %1</translation>
    </message>
    <message>
        <source>Why MOVA needs it</source>
        <translation>Pourquoi MOVA en a besoin</translation>
    </message>
    <message>
        <source>Why it stands beside MOVA</source>
        <translation>Pourquoi le comparer à MOVA</translation>
    </message>
    <message>
        <source>The quartic symbol of α modulo β: 1, i, −1 or −i. For a prime β, 1 means that α is a fourth power.</source>
        <translation>Le symbole quartique de α modulo β&#xa0;: 1, i, −1 ou −i. Pour β premier, 1 signifie que α est une puissance quatrième.</translation>
    </message>
    <message>
        <source>The four values are the four colours of a Quartic key. To sign, he takes the symbol of each of the document&apos;s points, with his secret as β.</source>
        <translation>Les quatre valeurs sont les quatre couleurs d’une clé Quartique. Pour signer, il prend le symbole de chaque point du document, avec son secret pour β.</translation>
    </message>
    <message>
        <source>Quartic symbol, basic</source>
        <translation>Symbole quartique, de base</translation>
    </message>
    <message>
        <source>This method divides, as Euclid does.</source>
        <translation>Cette méthode divise, comme celle d’Euclide.</translation>
    </message>
    <message>
        <source>Quartic symbol, Damgård</source>
        <translation>Symbole quartique, Damgård</translation>
    </message>
    <message>
        <source>This method subtracts, and never divides by β.</source>
        <translation>Cette méthode soustrait, sans jamais diviser par β.</translation>
    </message>
    <message>
        <source>Quartic symbol, mixed</source>
        <translation>Symbole quartique, mixte</translation>
    </message>
    <message>
        <source>This method divides first, and then subtracts.</source>
        <translation>Cette méthode divise d’abord, puis soustrait.</translation>
    </message>
    <message>
        <source>Jacobi symbol</source>
        <translation>Symbole de Jacobi</translation>
    </message>
    <message>
        <source>The Jacobi symbol of a modulo b, without factoring b. For a prime b it is 1 if a is a square, and −1 if not.</source>
        <translation>Le symbole de Jacobi de a modulo b, sans factoriser b. Pour b premier, il vaut 1 si a est un carré, et −1 sinon.</translation>
    </message>
    <message>
        <source>With his secret prime p as b, the two values are the two colours of a Legendre key. A 20-bit signature is 20 such symbols.</source>
        <translation>Avec son nombre premier secret p pour b, les deux valeurs sont les deux couleurs d’une clé Legendre. Une signature de 20 bits est faite de 20 de ces symboles.</translation>
    </message>
    <message>
        <source>Under a Discrete log key, a point&apos;s colour is such a logarithm, one of about a million.</source>
        <translation>Avec une clé Log discret, la couleur d’un point est un tel logarithme, parmi environ un million.</translation>
    </message>
    <message>
        <source>Tonelli&apos;s square root</source>
        <translation>Racine carrée de Tonelli</translation>
    </message>
    <message>
        <source>A square root of a modulo the prime p. It starts from a guess, and corrects it until no error is left.</source>
        <translation>Une racine carrée de a modulo le nombre premier p. On part d’une estimation, corrigée jusqu’à ce qu’il ne reste plus d’erreur.</translation>
    </message>
    <message>
        <source>The signer takes roots modulo his secret primes to prove that his key is valid, and to convert a signature.</source>
        <translation>Le signataire extrait des racines modulo ses nombres premiers secrets pour prouver que sa clé est valide, et pour convertir une signature.</translation>
    </message>
    <message>
        <source>Cornacchia&apos;s two squares</source>
        <translation>Deux carrés de Cornacchia</translation>
    </message>
    <message>
        <source>Two squares that add up to the prime p. For example, 13 is 4 + 9.</source>
        <translation>Deux carrés dont la somme est le nombre premier p. Par exemple, 13 vaut 4 + 9.</translation>
    </message>
    <message>
        <source>Their roots are the two parts of a Gaussian prime π, the secret of a Quartic key. It is found once, when the key is made.</source>
        <translation>Leurs racines sont les deux parties d’un premier de Gauss π, le secret d’une clé Quartique. On le calcule une fois, à la création de la clé.</translation>
    </message>
    <message>
        <source>Baby-step giant-step</source>
        <translation>Pas de bébé, pas de géant</translation>
    </message>
    <message>
        <source>The discrete logarithm of y: which power of g it is, modulo p. It lists a few small powers, and then strides from y until it meets one.</source>
        <translation>Le logarithme discret de y&#xa0;: l’exposant de g qui donne y, modulo p. On liste quelques petites puissances, puis on avance à grands pas depuis y jusqu’à en rencontrer une.</translation>
    </message>
    <message>
        <source>This finds it with a table of only a thousand.</source>
        <translation>Cette méthode le trouve avec une table de mille entrées seulement.</translation>
    </message>
    <message>
        <source>Pollard&apos;s rho</source>
        <translation>Rho de Pollard</translation>
    </message>
    <message>
        <source>The discrete logarithm of y: which power of g it is, modulo p. Two walkers follow one path through the powers until they meet.</source>
        <translation>Le logarithme discret de y&#xa0;: l’exposant de g qui donne y, modulo p. Deux marcheurs suivent un même chemin parmi les puissances jusqu’à se rencontrer.</translation>
    </message>
    <message>
        <source>This finds it with no table at all.</source>
        <translation>Cette méthode le trouve sans aucune table.</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>Où cela sert</translation>
    </message>
    <message>
        <source>The clock of powers</source>
        <translation>L’horloge des puissances</translation>
    </message>
    <message>
        <source>The powers of g modulo the prime p, until they return to 1. The position of y among them is its discrete logarithm.</source>
        <translation>Les puissances de g modulo le nombre premier p, jusqu’au retour à 1. La position de y parmi elles est son logarithme discret.</translation>
    </message>
    <message>
        <source>A MOVA colour is a position on such a clock, modulo d. In Schnorr&apos;s signature, a position is the secret key.</source>
        <translation>Une couleur de MOVA est une position sur une telle horloge, modulo d. Dans la signature de Schnorr, la clé secrète est une position.</translation>
    </message>
    <message>
        <source>Schnorr&apos;s signature</source>
        <translation>Signature de Schnorr</translation>
    </message>
    <message>
        <source>A signature and its check, among the 11 powers of 2 modulo 23.</source>
        <translation>Une signature et sa vérification, parmi les 11 puissances de 2 modulo 23.</translation>
    </message>
    <message>
        <source>XTR, NICE-Schnorr and the election&apos;s ballots are this same signature in other groups.</source>
        <translation>XTR, NICE-Schnorr et les bulletins de l’élection sont cette même signature dans d’autres groupes.</translation>
    </message>
    <message>
        <source>Numbers with two parts</source>
        <translation>Nombres à deux parties</translation>
    </message>
    <message>
        <source>The powers of 2 + 2i modulo 7, and their traces. A trace is one number that stands for two.</source>
        <translation>Les puissances de 2 + 2i modulo 7, et leurs traces. Une trace est un nombre qui en représente deux.</translation>
    </message>
    <message>
        <source>XTR does the same in a larger field, where two numbers stand for six.</source>
        <translation>XTR fait de même dans un corps plus grand, où deux nombres en représentent six.</translation>
    </message>
    <message>
        <source>Adding points on a curve</source>
        <translation>Addition sur une courbe</translation>
    </message>
    <message>
        <source>The sum of two points of the elliptic curve y² = x³ + 1, by drawing a line.</source>
        <translation>La somme de deux points de la courbe elliptique y² = x³ + 1, en traçant une droite.</translation>
    </message>
    <message>
        <source>The election&apos;s ballots and ZSS add points by this rule, with coordinates modulo a prime.</source>
        <translation>Les bulletins de l’élection et ZSS additionnent les points par cette règle, avec des coordonnées modulo un nombre premier.</translation>
    </message>
    <message>
        <source>A pairing</source>
        <translation>Un couplage</translation>
    </message>
    <message>
        <source>The pairing of a multiple of the point P with a multiple of the point Q. It multiplies their positions.</source>
        <translation>Le couplage d’un multiple du point P et d’un multiple du point Q. Il multiplie leurs positions.</translation>
    </message>
    <message>
        <source>With it, the verifier of a ZSS signature tests a product of two numbers that she does not know.</source>
        <translation>Grâce à lui, la vérificatrice d’une signature ZSS teste un produit de deux nombres qu’elle ne connaît pas.</translation>
    </message>
    <message>
        <source>The trace of a product of two powers, with the exponents a and b, from traces alone.</source>
        <translation>La trace d’un produit de deux puissances, d’exposants a et b, à partir des seules traces.</translation>
    </message>
    <message>
        <source>Why XTR needs it</source>
        <translation>Pourquoi XTR en a besoin</translation>
    </message>
    <message>
        <source>It is the main work in checking an XTR signature. One chain serves both exponents, where the older way takes a ladder for each.</source>
        <translation>C’est l’essentiel du travail pour vérifier une signature XTR. Une chaîne sert aux deux exposants, là où l’ancienne méthode prend une échelle pour chacun.</translation>
    </message>
    <message>
        <source>XTR signature</source>
        <translation>Signature XTR</translation>
    </message>
    <message>
        <source>A Schnorr signature and its check. Each group element is written as its trace: two numbers for six.</source>
        <translation>Une signature de Schnorr et sa vérification. Chaque élément du groupe s’écrit par sa trace&#xa0;: deux nombres au lieu de six.</translation>
    </message>
    <message>
        <source>Anyone can check it alone. It has short keys, but its signature still takes hundreds of bits.</source>
        <translation>Chacun peut la vérifier seul. Ses clés sont courtes, mais la signature occupe encore des centaines de bits.</translation>
    </message>
    <message>
        <source>XTR chain, Algorithm 3.1</source>
        <translation>Chaîne XTR, algorithme 3.1</translation>
    </message>
    <message>
        <source>It shrinks both, as Euclid would.</source>
        <translation>On réduit les deux exposants, comme le ferait Euclide.</translation>
    </message>
    <message>
        <source>XTR chain, no optional steps</source>
        <translation>Chaîne XTR, sans étapes facultatives</translation>
    </message>
    <message>
        <source>This version leaves out the optional rules.</source>
        <translation>Cette version omet les règles facultatives.</translation>
    </message>
    <message>
        <source>NICE-Schnorr (broken)</source>
        <translation>NICE-Schnorr (cassé)</translation>
    </message>
    <message>
        <source>A Schnorr signature and its check, in a group where a secret prime makes signing fast.</source>
        <translation>Une signature de Schnorr et sa vérification, dans un groupe où un nombre premier secret permet de signer vite.</translation>
    </message>
    <message>
        <source>Like MOVA, it gives the signer a secret map to an easy group. Here the public key gives that secret away.</source>
        <translation>Comme MOVA, ce schéma donne au signataire une fonction secrète vers un groupe facile. Ici, la clé publique trahit ce secret.</translation>
    </message>
    <message>
        <source>ZSS signature</source>
        <translation>Signature ZSS</translation>
    </message>
    <message>
        <source>A signature that is one coordinate of a point on a curve, and its check by a pairing.</source>
        <translation>Une signature réduite à une coordonnée d’un point d’une courbe, et sa vérification par un couplage.</translation>
    </message>
    <message>
        <source>It is the shortest here that anyone can check alone, and still many times MOVA&apos;s 20 bits.</source>
        <translation>C’est ici la plus courte que chacun puisse vérifier seul, et elle fait encore plusieurs fois les 20 bits de MOVA.</translation>
    </message>
    <message>
        <source>%1 has more than twelve digits. Timings runs these algorithms at real sizes.</source>
        <translation>%1 a plus de douze chiffres. Le panneau Mesures exécute ces algorithmes en taille réelle.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 doit être compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>p must be an odd prime, and %1 is not.</source>
        <translation>p doit être un nombre premier impair, et %1 n’en est pas un.</translation>
    </message>
    <message>
        <source>new %1</source>
        <extracomment>%1 is the letter α or β.</extracomment>
        <translation>nouveau %1</translation>
    </message>
    <message>
        <source>The dots are the multiples of β, and dividing takes α into the square.</source>
        <translation>Les points sont les multiples de β, et la division amène α dans le carré.</translation>
    </message>
    <message>
        <source>Drag α or β to start from other numbers.</source>
        <translation>Faites glisser α ou β pour changer de nombres.</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>échange</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>The symbol depends only on a modulo b.</source>
        <translation>Le symbole ne dépend que de a modulo b.</translation>
    </message>
    <message>
        <source>Take out the twos</source>
        <translation>Extraire les 2</translation>
    </message>
    <message>
        <source>Each 2 changes the sign if b is 3 or 5 modulo 8. Here b is %1 modulo 8.</source>
        <translation>Chaque 2 change le signe si b vaut 3 ou 5 modulo 8. Ici, b vaut %1 modulo 8.</translation>
    </message>
    <message>
        <source>Swap by reciprocity</source>
        <translation>Échanger par réciprocité</translation>
    </message>
    <message>
        <source>Swapping changes the sign if both are 3 modulo 4. Here they are %1 and %2.</source>
        <translation>L’échange change le signe si les deux valent 3 modulo 4. Ici, ils valent %1 et %2.</translation>
    </message>
    <message>
        <source>The lengths of a (thick) and b (thin) in bits, step by step. They fall as in Euclid&apos;s algorithm.</source>
        <translation>Les longueurs en bits de a (épais) et de b (fin), étape par étape. Elles décroissent comme dans l’algorithme d’Euclide.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n bits</source>
        <comment>%1 has %n bit</comment>
        <translation>
            <numerusform>%1 compte %n bit</numerusform>
            <numerusform>%1 compte %n bits</numerusform>
        </translation>
    </message>
    <message>
        <source>b must be odd and positive.</source>
        <translation>b doit être impair et positif.</translation>
    </message>
    <message>
        <source>sign</source>
        <comment>plus or minus</comment>
        <translation>signe</translation>
    </message>
    <message>
        <source>In every row, %1</source>
        <translation>À chaque ligne, %1</translation>
    </message>
    <message>
        <source>The two share the factor %1.</source>
        <translation>Les deux ont le facteur commun %1.</translation>
    </message>
    <message>
        <source>b is 1, and modulo 1 every symbol is 1. No factor of b was needed.</source>
        <translation>b vaut 1, et modulo 1 tout symbole vaut 1. Aucun facteur de b n’a été nécessaire.</translation>
    </message>
    <message>
        <source>g must not be 0 or 1 modulo p.</source>
        <translation>g ne doit valoir ni 0 ni 1 modulo p.</translation>
    </message>
    <message>
        <source>The order of g is above %1, which is too much to draw. Take a smaller p, or a g of smaller order.</source>
        <translation>L’ordre de g dépasse %1&#xa0;: c’est trop pour un dessin. Prenez un p plus petit, ou un g d’ordre plus petit.</translation>
    </message>
    <message>
        <source>%1 is not among the %2 powers of g, so it has no logarithm. %3 is one that is.</source>
        <translation>%1 n’est pas parmi les %2 puissances de g, et n’a donc pas de logarithme. En revanche, %3 en fait partie.</translation>
    </message>
    <message>
        <source>One power of g checks it.</source>
        <translation>Une puissance de g suffit à le vérifier.</translation>
    </message>
    <message>
        <source>Each dot is a reduced form (a, b) with the discriminant D. The dark dots are the powers of g.</source>
        <translation>Chaque point est une forme réduite (a, b) de discriminant D. Les points foncés sont les puissances de g.</translation>
    </message>
    <message>
        <source>This scheme is broken. Never sign with it.</source>
        <translation>Ce schéma est cassé. Ne l’utilisez jamais pour signer.</translation>
    </message>
    <message>
        <source>The group</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>A pair (a, b) stands for a quadratic form with the discriminant D. Multiplying two forms is slow.</source>
        <translation>Un couple (a, b) représente une forme quadratique de discriminant D. Multiplier deux formes est lent.</translation>
    </message>
    <message>
        <source>The shortcut</source>
        <translation>Le raccourci</translation>
    </message>
    <message>
        <source>Knowing p, the signer can treat the powers of g as numbers modulo p. Their order, %1, is secret too.</source>
        <translation>Connaissant p, le signataire peut traiter les puissances de g comme des nombres modulo p. Leur ordre, %1, est secret lui aussi.</translation>
    </message>
    <message>
        <source>The exponent z is the signing key.</source>
        <translation>L’exposant z est la clé de signature.</translation>
    </message>
    <message>
        <source>Take one power</source>
        <translation>Une seule puissance</translation>
    </message>
    <message>
        <source>He raises γ to the nonce k. That is quick, since p has only a third of the bits of D.</source>
        <translation>Il élève γ à la puissance k, le nonce. C’est rapide, car p n’a que le tiers des bits de D.</translation>
    </message>
    <message>
        <source>Back to a form</source>
        <translation>Retour à une forme</translation>
    </message>
    <message>
        <source>With p, he turns the number into a form that starts with p², and reduces it. That is g to the k.</source>
        <translation>Grâce à p, il change le nombre en une forme qui commence par p², et la réduit. C’est g puissance k.</translation>
    </message>
    <message>
        <source>With a nonce this short, as the paper has it, s/e ≈ %1 all but gives z away.</source>
        <translation>Avec un nonce aussi court, comme dans l’article, s/e ≈ %1 révèle pratiquement z.</translation>
    </message>
    <message>
        <source>There is no modulus, so k must be far longer than z·e to hide z. The paper takes k below the order of g.</source>
        <translation>Faute de module, k doit être bien plus long que z·e pour cacher z. L’article prend k inférieur à l’ordre de g.</translation>
    </message>
    <message>
        <source>Rebuild R</source>
        <translation>Reconstruire R</translation>
    </message>
    <message>
        <source>The verifier has no p, and multiplies forms the slow way.</source>
        <translation>La vérificatrice n’a pas p&#xa0;: elle multiplie les formes par la méthode lente.</translation>
    </message>
    <message>
        <source>The first coefficient of a form.</source>
        <translation>Le premier coefficient d’une forme.</translation>
    </message>
    <message>
        <source>The second coefficient of a form.</source>
        <translation>Le deuxième coefficient d’une forme.</translation>
    </message>
    <message>
        <source>Three clocks with %1 positions each: the multiples of P, those of Q, and the powers of w.</source>
        <translation>Trois horloges de %1 positions chacune&#xa0;: les multiples de P, ceux de Q, et les puissances de w.</translation>
    </message>
    <message>
        <source>%1 is at position %2</source>
        <translation>%1 est à la position %2</translation>
    </message>
    <message>
        <source>position</source>
        <translation>position</translation>
    </message>
    <message>
        <source>Three groups</source>
        <translation>Trois groupes</translation>
    </message>
    <message>
        <source>P and Q are points of two curves. Their pairing w is a number with twelve parts. All three have the order %1.</source>
        <translation>P et Q sont des points de deux courbes. Leur couplage w est un nombre à douze parties. Tous trois sont d’ordre %1.</translation>
    </message>
    <message>
        <source>A multiple of P</source>
        <translation>Un multiple de P</translation>
    </message>
    <message>
        <source>On a large curve, nobody can tell the position a from the point&apos;s coordinates.</source>
        <translation>Sur une grande courbe, personne ne sait déduire la position a des coordonnées du point.</translation>
    </message>
    <message>
        <source>A multiple of Q</source>
        <translation>Un multiple de Q</translation>
    </message>
    <message>
        <source>This point of the second curve hides its position b in the same way.</source>
        <translation>Ce point de la seconde courbe cache de même sa position b.</translation>
    </message>
    <message>
        <source>The pairing was computed from the two points alone, without a and b.</source>
        <translation>Le couplage a été calculé à partir des deux points seuls, sans a ni b.</translation>
    </message>
    <message>
        <source>The powers of %1 modulo %2. Beside each stands its exponent.</source>
        <translation>Les puissances de %1 modulo %2, chacune avec son exposant.</translation>
    </message>
    <message>
        <source>Click one to make it y.</source>
        <translation>Cliquez sur l’une d’elles pour choisir y.</translation>
    </message>
    <message>
        <source>%1 is %2 to the power %3</source>
        <translation>%1 vaut %2 puissance %3</translation>
    </message>
    <message>
        <source>%1 is not a power of %2</source>
        <translation>%1 n’est pas une puissance de %2</translation>
    </message>
    <message>
        <source>Back at 1</source>
        <translation>Retour à 1</translation>
    </message>
    <message>
        <source>Multiply by %1</source>
        <translation>Multiplier par %1</translation>
    </message>
    <message>
        <source>From here the powers repeat, as the hours of a clock do.</source>
        <translation>À partir d’ici, les puissances se répètent, comme les heures d’une horloge.</translation>
    </message>
    <message>
        <source>Each power is the one before it times g.</source>
        <translation>Chaque puissance est la précédente multipliée par g.</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>L’ordre</translation>
    </message>
    <message>
        <source>%1 has the order %2</source>
        <translation>%1 est d’ordre %2</translation>
    </message>
    <message>
        <source>Its powers are all the %1 units, so it is a generator.</source>
        <translation>Ses puissances couvrent les %1 unités&#xa0;: c’est donc un générateur.</translation>
    </message>
    <message>
        <source>Its powers are %1 of the %2 units. They are a subgroup.</source>
        <translation>Ses puissances couvrent %1 des %2 unités. Elles forment un sous-groupe.</translation>
    </message>
    <message>
        <source>So y has no discrete logarithm to this base.</source>
        <translation>Donc y n’a pas de logarithme discret dans cette base.</translation>
    </message>
    <message>
        <source>The discrete logarithm of %1 to the base %2 is %3.</source>
        <translation>Le logarithme discret de %1 en base %2 est %3.</translation>
    </message>
    <message>
        <source>The powers of %1 modulo %2</source>
        <translation>Les puissances de %1 modulo %2</translation>
    </message>
    <message>
        <source>Make β primary</source>
        <translation>Rendre β primaire</translation>
    </message>
    <message>
        <source>Primary means 1 or 3 + 2i modulo 4. One of β&apos;s four quarter turns is, and all give the same symbol.</source>
        <translation>Primaire signifie 1 ou 3 + 2i modulo 4. L’une des quatre rotations de β par quarts de tour l’est, et toutes donnent le même symbole.</translation>
    </message>
    <message>
        <source>Divide by β</source>
        <translation>Diviser par β</translation>
    </message>
    <message>
        <source>The symbol depends only on α modulo β, so the nearest multiple of β comes off.</source>
        <translation>Le symbole ne dépend que de α modulo β&#xa0;: on retranche donc le multiple de β le plus proche.</translation>
    </message>
    <message>
        <source>Subtract β</source>
        <translation>Soustraire β</translation>
    </message>
    <message>
        <source>Both are primary, so 1 + i divides the difference three times, and the next step shrinks it.</source>
        <translation>Les deux sont primaires&#xa0;: 1 + i divise donc trois fois la différence, que l’étape suivante réduit.</translation>
    </message>
    <message>
        <source>Take out 1 + i</source>
        <translation>Extraire 1 + i</translation>
    </message>
    <message>
        <source>A rule gives the symbol of 1 + i at once. The counter t keeps its share of the answer.</source>
        <translation>Une règle donne aussitôt le symbole de 1 + i. Le compteur t retient sa part du résultat.</translation>
    </message>
    <message>
        <source>Make α primary</source>
        <translation>Rendre α primaire</translation>
    </message>
    <message>
        <source>α is turned until it is primary: 1 or 3 + 2i modulo 4. The turns&apos; share of the answer is collected in t.</source>
        <translation>On tourne α jusqu’à le rendre primaire&#xa0;: 1 ou 3 + 2i modulo 4. La part du résultat due aux rotations s’accumule dans t.</translation>
    </message>
    <message>
        <source>Swapping two primary numbers changes the sign exactly when both are 3 + 2i modulo 4.</source>
        <translation>Échanger deux nombres primaires change le signe si et seulement si les deux valent 3 + 2i modulo 4.</translation>
    </message>
    <message>
        <source>α and β share a factor, so the symbol is 0.</source>
        <translation>α et β ont un facteur commun&#xa0;: le symbole vaut donc 0.</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>couleur %1</translation>
    </message>
    <message>
        <source>What is left has the symbol 1, so the answer is the power of i that t has collected.</source>
        <translation>Ce qui reste a pour symbole 1&#xa0;: le résultat est donc la puissance de i accumulée dans t.</translation>
    </message>
    <message>
        <source>β must be odd: one of its parts even and the other odd.</source>
        <translation>β doit être impair&#xa0;: l’une de ses parties paire, et l’autre impaire.</translation>
    </message>
    <message>
        <source>In every row, the answer is %1</source>
        <translation>À chaque ligne, le résultat vaut %1</translation>
    </message>
    <message>
        <source>The walk: a tail of %1 and a loop of %2. The disc is the slow walker, and the ring the fast one.</source>
        <translation>La marche&#xa0;: une queue de %1 et une boucle de %2. Le disque est le marcheur lent, l’anneau le rapide.</translation>
    </message>
    <message>
        <source>The slow walker is at %1</source>
        <translation>Le marcheur lent est en %1</translation>
    </message>
    <message>
        <source>The fast walker is at %1</source>
        <translation>Le marcheur rapide est en %1</translation>
    </message>
    <message>
        <source>A step multiplies by y, squares, or multiplies by g, as the element is 1, 2 or 0 modulo 3.</source>
        <translation>Un pas multiplie par y, élève au carré ou multiplie par g, selon que l’élément vaut 1, 2 ou 0 modulo 3.</translation>
    </message>
    <message>
        <source>Start at 1</source>
        <translation>Partir de 1</translation>
    </message>
    <message>
        <source>The slow walker takes one step, and the fast one two.</source>
        <translation>Le marcheur lent fait un pas, et le rapide deux.</translation>
    </message>
    <message>
        <source>They meet: one element is written in two ways.</source>
        <translation>Ils se rencontrent&#xa0;: un même élément s’écrit de deux façons.</translation>
    </message>
    <message>
        <source>They meet, but with the same power of y, which tells nothing.</source>
        <translation>Ils se rencontrent, mais avec la même puissance de y, ce qui n’apprend rien.</translation>
    </message>
    <message>
        <source>Collide</source>
        <translation>Collision</translation>
    </message>
    <message>
        <source>Walk on</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>lent</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>rapide</translation>
    </message>
    <message>
        <source>g has order %1, but the last step divides modulo the order, so it must be a prime. With p = 2·prime + 1, g = 4 fits.</source>
        <translation>g est d’ordre %1, mais la dernière étape divise modulo l’ordre, qui doit donc être premier. Avec p = 2·premier + 1, g = 4 convient.</translation>
    </message>
    <message>
        <source>%1 has %2 powers. Both walkers count their factors %1 and %3.</source>
        <translation>%1 a %2 puissances. Les deux marcheurs comptent leurs facteurs %1 et %3.</translation>
    </message>
    <message>
        <source>Each row squares until it reaches 1. The error&apos;s way there gets shorter with every correction.</source>
        <translation>Chaque ligne élève au carré jusqu’à atteindre 1. Le chemin de l’erreur raccourcit à chaque correction.</translation>
    </message>
    <message>
        <source>Split p − 1</source>
        <translation>Décomposer p − 1</translation>
    </message>
    <message>
        <source>%1 is no square, so z takes the most squarings to reach 1. Its powers will correct the guess.</source>
        <translation>%1 n’est pas un carré&#xa0;: z demande donc le maximum d’élévations au carré pour atteindre 1. Ses puissances corrigeront l’estimation.</translation>
    </message>
    <message>
        <source>Make a first guess</source>
        <translation>Première estimation</translation>
    </message>
    <message>
        <source>The square of the guess r is off by the factor e, the error.</source>
        <translation>Le carré de l’estimation r est faux d’un facteur e, l’erreur.</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>La corriger</translation>
    </message>
    <message>
        <source>%1 is a power of z whose square is as many squarings from 1 as the error is. The product of two such numbers is nearer to 1.</source>
        <translation>%1 est une puissance de z dont le carré atteint 1 en autant d’élévations au carré que l’erreur. Le produit de deux tels nombres est plus près de 1.</translation>
    </message>
    <message>
        <source>The first remainder inside the circle of radius √p lies under a point with whole coordinates.</source>
        <translation>Le premier reste intérieur au cercle de rayon √p se trouve sous un point à coordonnées entières.</translation>
    </message>
    <message>
        <source>%1 is not a square modulo %2, so it has no root. Half of all numbers are: try another.</source>
        <translation>%1 n’est pas un carré modulo %2, et n’a donc pas de racine. Un nombre sur deux est un carré&#xa0;: essayez-en un autre.</translation>
    </message>
    <message>
        <source>In every row, %1. So an error of 1 leaves a root.</source>
        <translation>À chaque ligne, %1. Une erreur de 1 donne donc une racine.</translation>
    </message>
    <message>
        <source>No error is left, so this is a square root of a.</source>
        <translation>Il ne reste plus d’erreur&#xa0;: c’est donc une racine carrée de a.</translation>
    </message>
    <message>
        <source>%1 is 3 modulo 4, and no such number is a sum of two squares.</source>
        <translation>%1 vaut 3 modulo 4, et un tel nombre n’est jamais somme de deux carrés.</translation>
    </message>
    <message>
        <source>previous</source>
        <translation>précédent</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>reste</translation>
    </message>
    <message>
        <source>Euclid&apos;s algorithm runs until a remainder is at most %1, the whole part of %2.</source>
        <translation>L’algorithme d’Euclide s’arrête dès qu’un reste vaut au plus %1, la partie entière de %2.</translation>
    </message>
    <message>
        <source>The imaginary unit, whose square is −1.</source>
        <translation>L’unité imaginaire, dont le carré vaut −1.</translation>
    </message>
    <message>
        <source>Find a root of −1</source>
        <translation>Trouver une racine de −1</translation>
    </message>
    <message>
        <source>Tonelli&apos;s algorithm gives it. Euclid&apos;s then starts from p and this root.</source>
        <translation>L’algorithme de Tonelli la fournit. Celui d’Euclide part ensuite de p et de cette racine.</translation>
    </message>
    <message>
        <source>Take a remainder</source>
        <translation>Prendre un reste</translation>
    </message>
    <message>
        <source>This remainder is inside the circle, so stop.</source>
        <translation>Ce reste est dans le cercle&#xa0;: on s’arrête.</translation>
    </message>
    <message>
        <source>This remainder is still outside the circle, so go on.</source>
        <translation>Ce reste est encore hors du cercle&#xa0;: on continue.</translation>
    </message>
    <message>
        <source>The two roots are the parts of π. Their order and signs are chosen to make π primary: 1 or 3 + 2i modulo 4.</source>
        <translation>Les deux racines sont les parties de π. On choisit leur ordre et leurs signes pour rendre π primaire&#xa0;: 1 ou 3 + 2i modulo 4.</translation>
    </message>
    <message>
        <source>The 11 powers of 2 modulo 23. Inside the clock stand their exponents.</source>
        <translation>Les 11 puissances de 2 modulo 23. Leurs exposants sont à l’intérieur de l’horloge.</translation>
    </message>
    <message>
        <source>The verifier finds %1</source>
        <translation>La vérificatrice trouve %1</translation>
    </message>
    <message>
        <source>divide by %1</source>
        <translation>diviser par %1</translation>
    </message>
    <message>
        <source>Powers are taken modulo 23, and exponents modulo 11.</source>
        <translation>Les puissances sont prises modulo 23, et les exposants modulo 11.</translation>
    </message>
    <message>
        <source>Modulo p, the element g has the prime order q.</source>
        <translation>Modulo p, l’élément g est d’ordre premier q.</translation>
    </message>
    <message>
        <source>The signer picks a position on the clock at random.</source>
        <translation>Le signataire tire au hasard une position sur l’horloge.</translation>
    </message>
    <message>
        <source>Finding z from A is a discrete logarithm.</source>
        <translation>Retrouver z à partir de A, c’est calculer un logarithme discret.</translation>
    </message>
    <message>
        <source>The nonce&apos;s power</source>
        <translation>La puissance du nonce</translation>
    </message>
    <message>
        <source>The nonce k must be secret, and new for each signature.</source>
        <translation>Le nonce k doit être secret, et nouveau à chaque signature.</translation>
    </message>
    <message>
        <source>The division goes back z·h positions from s, and so lands on R. She needs neither z nor k for it.</source>
        <translation>La division recule de z·h positions depuis s, et tombe donc sur R. Il ne lui faut pour cela ni z ni k.</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signé</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Reçu</translation>
    </message>
    <message>
        <source>known to</source>
        <translation>qui le sait</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hachage</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>signed text</source>
        <translation>texte signé</translation>
    </message>
    <message>
        <source>The signer cannot choose the hash. It comes from R and the text, after R is fixed.</source>
        <translation>Le signataire ne peut pas choisir le haché. Celui-ci découle de R et du texte, une fois R fixé.</translation>
    </message>
    <message>
        <source>received text</source>
        <translation>texte reçu</translation>
    </message>
    <message>
        <source>The document was changed, and the check shows it.</source>
        <translation>Le document a été modifié, et la vérification le montre.</translation>
    </message>
    <message>
        <source>The signer took no part in the check. Another received text would most likely fail.</source>
        <translation>Le signataire n’a pas pris part à la vérification. Un autre texte reçu échouerait très probablement.</translation>
    </message>
    <message>
        <source>The document was changed, and passed by luck: 1 in %1 does with numbers this small.</source>
        <translation>Le document a été modifié, et passe par chance&#xa0;: cela arrive 1 fois sur %1 avec de si petits nombres.</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>invalide</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>Le verdict</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>Le secret</translation>
    </message>
    <message>
        <source>The signature is the pair (h, s). The nonce k hides z in the sum.</source>
        <translation>La signature est le couple (h, s). Le nonce k cache z dans la somme.</translation>
    </message>
    <message>
        <source>The rule: %1</source>
        <translation>La règle&#xa0;: %1</translation>
    </message>
    <message>
        <source>The powers of g = 2 + 2i modulo 7. Beside each stands its exponent.</source>
        <translation>Les puissances de g = 2 + 2i modulo 7, chacune avec son exposant.</translation>
    </message>
    <message>
        <source>Click one to choose k.</source>
        <translation>Cliquez sur l’une d’elles pour choisir k.</translation>
    </message>
    <message>
        <source>%1 is g to the power %2</source>
        <translation>%1 vaut g puissance %2</translation>
    </message>
    <message>
        <source>trace %1</source>
        <translation>trace %1</translation>
    </message>
    <message>
        <source>The next trace follows from earlier traces. No number with two parts was needed.</source>
        <translation>La trace suivante se déduit des précédentes. Il n’a fallu aucun nombre à deux parties.</translation>
    </message>
    <message>
        <source>%1, and both parts are taken modulo 7.</source>
        <translation>%1, et les deux parties sont prises modulo 7.</translation>
    </message>
    <message>
        <source>Two parts</source>
        <translation>Deux parties</translation>
    </message>
    <message>
        <source>Each part is a number modulo 7, so there are 49 such numbers.</source>
        <translation>Chaque partie est un nombre modulo 7&#xa0;: il y a donc 49 nombres de ce genre.</translation>
    </message>
    <message>
        <source>Square it</source>
        <translation>Élever au carré</translation>
    </message>
    <message>
        <source>Multiply out the brackets, and put −1 for i².</source>
        <translation>On développe, et on remplace i² par −1.</translation>
    </message>
    <message>
        <source>All the powers</source>
        <translation>Toutes les puissances</translation>
    </message>
    <message>
        <source>g has the order 8, so its powers fill a clock with 8 positions.</source>
        <translation>g est d’ordre 8&#xa0;: ses puissances remplissent donc une horloge à 8 positions.</translation>
    </message>
    <message>
        <source>The trace</source>
        <translation>La trace</translation>
    </message>
    <message>
        <source>The trace is a number plus its conjugate. The parts with i cancel.</source>
        <translation>La trace est la somme d’un nombre et de son conjugué. Les parties en i s’annulent.</translation>
    </message>
    <message>
        <source>The traces of the group&apos;s %1 elements. Each is two numbers modulo %2: one across, and one up.</source>
        <translation>Les traces des %1 éléments du groupe. Chacune est un couple de nombres modulo %2&#xa0;: abscisse et ordonnée.</translation>
    </message>
    <message>
        <source>%1 is the trace of %2.</source>
        <translation>%1 est la trace de %2.</translation>
    </message>
    <message>
        <source>g has the order q. It would take six numbers modulo p, so only its trace is ever written down.</source>
        <translation>g est d’ordre q. Il faudrait six nombres modulo p pour l’écrire&#xa0;: on n’écrit donc jamais que sa trace.</translation>
    </message>
    <message>
        <source>Finding z from the public key is a discrete logarithm among the numbers with six parts.</source>
        <translation>Retrouver z à partir de la clé publique, c’est calculer un logarithme discret parmi les nombres à six parties.</translation>
    </message>
    <message>
        <source>A new trace follows from several earlier ones, so he publishes the two neighbours of A too.</source>
        <translation>Une nouvelle trace se déduit de plusieurs précédentes&#xa0;: il publie donc aussi les deux voisines de A.</translation>
    </message>
    <message>
        <source>The nonce&apos;s trace</source>
        <translation>La trace du nonce</translation>
    </message>
    <message>
        <source>She gets this trace from the public ones, without knowing z. Since s − zh is k, it is R.</source>
        <translation>Elle tire cette trace des traces publiques, sans connaître z. Comme s − zh vaut k, c’est R.</translation>
    </message>
    <message>
        <source>The points of y² = x³ + 5 modulo 103. With the zero point, they are the 97 multiples of P.</source>
        <translation>Les points de y² = x³ + 5 modulo 103. Avec le point zéro, ce sont les 97 multiples de P.</translation>
    </message>
    <message>
        <source>This text hashes to h = %1, so h + z is 0 modulo 97 and has no inverse. One text in 97 has no signature on this curve. Change the text or z.</source>
        <translation>Ce texte a pour haché h = %1, donc h + z vaut 0 modulo 97 et n’a pas d’inverse. Un texte sur 97 n’a pas de signature sur cette courbe. Changez le texte ou z.</translation>
    </message>
    <message>
        <source>Two groups</source>
        <translation>Deux groupes</translation>
    </message>
    <message>
        <source>P is on the curve that is drawn, and Q on a second curve. Both have the order q.</source>
        <translation>P est sur la courbe dessinée, et Q sur une seconde courbe. Tous deux sont d’ordre q.</translation>
    </message>
    <message>
        <source>Any number from 1 to q − 1. With 0, anyone could sign.</source>
        <translation>Un nombre quelconque de 1 à q − 1. Avec 0, n’importe qui pourrait signer.</translation>
    </message>
    <message>
        <source>A is a point of the second curve. Finding z from it is a discrete logarithm.</source>
        <translation>A est un point de la seconde courbe. En déduire z, c’est calculer un logarithme discret.</translation>
    </message>
    <message>
        <source>The key is hashed too, so that nobody can fit another key to the signature.</source>
        <translation>La clé est hachée aussi, pour que personne ne puisse adapter une autre clé à la signature.</translation>
    </message>
    <message>
        <source>Divide P by h + z</source>
        <translation>Diviser P par h + z</translation>
    </message>
    <message>
        <source>To divide, he takes the inverse modulo q. There is no nonce, so a text has one signature.</source>
        <translation>Pour diviser, il prend l’inverse modulo q. Il n’y a pas de nonce&#xa0;: un texte n’a donc qu’une signature.</translation>
    </message>
    <message>
        <source>Drop y</source>
        <translation>Omettre y</translation>
    </message>
    <message>
        <source>The signature is this one number, where Schnorr&apos;s has two.</source>
        <translation>La signature est ce seul nombre, alors que celle de Schnorr en a deux.</translation>
    </message>
    <message>
        <source>Find y again</source>
        <translation>Retrouver y</translation>
    </message>
    <message>
        <source>She cannot tell S from its mirror image −S, and takes either.</source>
        <translation>Elle ne peut distinguer S de son symétrique −S, et prend l’un ou l’autre.</translation>
    </message>
    <message>
        <source>Add the hash</source>
        <translation>Ajouter le haché</translation>
    </message>
    <message>
        <source>She gets this point from the public key, without knowing z.</source>
        <translation>Elle tire ce point de la clé publique, sans connaître z.</translation>
    </message>
    <message>
        <source>Pair them</source>
        <translation>Les coupler</translation>
    </message>
    <message>
        <source>He divided by h + z, and she multiplied by it, so the factors cancel.</source>
        <translation>Il a divisé par h + z, et elle a multiplié par h + z&#xa0;: les facteurs se simplifient.</translation>
    </message>
    <message>
        <source>Her h is not his, so the factors do not cancel.</source>
        <translation>Elle n’a pas le même h que lui&#xa0;: les facteurs ne se simplifient pas.</translation>
    </message>
    <message>
        <source>she needs %1</source>
        <translation>il lui faut %1</translation>
    </message>
    <message>
        <source>she finds %1</source>
        <translation>elle trouve %1</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (échelle log.)</translation>
    </message>
    <message>
        <source>%1 (its %2 ms halved by us)</source>
        <translation>%1 (ses %2 ms, que nous divisons par 2)</translation>
    </message>
    <message>
        <source>one sample</source>
        <translation>un échantillon</translation>
    </message>
    <message>
        <source>the median</source>
        <translation>la médiane</translation>
    </message>
    <message>
        <source>case</source>
        <translation>cas</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <extracomment>%1 is a curve&apos;s name, %2 a value of the constant, and %3 the cost there.</extracomment>
        <translation>%1 en %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>least at %1</source>
        <translation>minimum en %1</translation>
    </message>
    <message>
        <source>Run the cases chain-3.1 and chain-3.1-plain to draw this figure.</source>
        <translation>Pour tracer cette figure, lancez les deux cas «&#xa0;Règles seules&#xa0;» (chain-3.1 et chain-3.1-plain).</translation>
    </message>
    <message>
        <source>Figure 1 of Stam and Lenstra, who take 4 and find about 4.8 best. Means over the same random exponents, 1000 or more; the curves settle in a longer run.</source>
        <translation>Figure 1 de Stam et Lenstra, qui prennent 4 et trouvent l’optimum vers 4.8. Moyennes sur les mêmes exposants aléatoires, 1000 ou plus&#xa0;; les courbes se stabilisent si l’exécution dure davantage.</translation>
    </message>
    <message>
        <source>the constant</source>
        <translation>la constante</translation>
    </message>
    <message>
        <source>multiplications modulo p</source>
        <translation>multiplications modulo p</translation>
    </message>
    <message>
        <source>Algorithm 3.1: the cost by the constant in its steps 4(a)i and 4(b)i</source>
        <translation>Algorithme 3.1&#xa0;: le coût selon la constante de ses étapes 4(a)i et 4(b)i</translation>
    </message>
    <message>
        <source>success</source>
        <translation>succès</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>aucun succès</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>no win at all</source>
        <translation>pas un seul succès</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, exécution %2</translation>
    </message>
    <message>
        <source>the order d</source>
        <translation>l’ordre d</translation>
    </message>
    <message>
        <source>memory for the table</source>
        <translation>mémoire pour la table</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no memory</comment>
        <translation>aucune</translation>
    </message>
    <message>
        <source>One logarithm: time against memory, as d grows</source>
        <translation>Un logarithme&#xa0;: le temps selon la mémoire, quand d croît</translation>
    </message>
    <message>
        <source>The number at a point is its d.</source>
        <translation>Le nombre près d’un point est son d.</translation>
    </message>
    <message>
        <source>scheme</source>
        <translation>schéma</translation>
    </message>
    <message>
        <source>Signature length against time</source>
        <translation>Longueur de signature et temps</translation>
    </message>
    <message>
        <source>sign</source>
        <translation>signer</translation>
    </message>
    <message>
        <source>verify alone</source>
        <translation>vérifier seule</translation>
    </message>
    <message>
        <source>confirm with the signer</source>
        <translation>confirmer avec le signataire</translation>
    </message>
    <message>
        <source>no difference
measured</source>
        <translation>pas d’écart
mesuré</translation>
    </message>
    <message>
        <source>another case</source>
        <translation>autre cas</translation>
    </message>
    <message>
        <source>%1 by %2: %3</source>
        <extracomment>%1 is a signature scheme, %2 the library that computed it, and %3 its time.</extracomment>
        <translation>%1 par %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>gain by tuning
(interval)</source>
        <translation>gain obtenu
(intervalle)</translation>
    </message>
    <message>
        <source>%1 There are too few samples to tell.</source>
        <extracomment>%1 is the question in the chart&apos;s title, with its question mark.</extracomment>
        <translation>%1 Trop peu d’échantillons pour le dire.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>%1, with no difference measured</source>
        <extracomment>%1 is a sentence that names the fastest kinds of key.</extracomment>
        <translation>%1, sans écart mesuré</translation>
    </message>
    <message>
        <source>%1, with no difference measured from %2</source>
        <extracomment>%1 is a sentence that names the fastest kind of key, and %2 is a signature scheme such as Ed25519.</extracomment>
        <translation>%1, sans écart mesuré avec %2</translation>
    </message>
    <message>
        <source>%1: %2 the time of %3</source>
        <translation>%1&#xa0;: il prend %2 le temps mis par %3</translation>
    </message>
    <message>
        <source>%1, whose key is harder to break</source>
        <extracomment>%1 is a sentence that ends in the name of a signature scheme.</extracomment>
        <translation>%1, dont la clé est plus difficile à casser</translation>
    </message>
    <message>
        <source>time relative to “%1”</source>
        <translation>temps rapporté à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>time per operation</source>
        <translation>temps par opération</translation>
    </message>
    <message>
        <source>%1: not measured yet</source>
        <translation>%1&#xa0;: pas encore de mesure</translation>
    </message>
    <message>
        <source>%1 (%2), size %3</source>
        <translation>%1 (%2), taille %3</translation>
    </message>
    <message>
        <source>%1, one sample</source>
        <translation>%1, un échantillon</translation>
    </message>
    <message>
        <source>median %1 (%2), %3 samples</source>
        <translation>médiane %1 (%2), %3 échantillons</translation>
    </message>
    <message>
        <source>He guesses her coin e₁, and bends his answer</source>
        <translation>Il parie sur l’aléa e₁, et truque sa réponse</translation>
    </message>
    <message>
        <source>The answer that she expects depends on e₁, and her question fits every e₁ equally well. So he must guess it. His guess is k.</source>
        <translation>La réponse qu’elle attend dépend de e₁, et sa question s’accorde aussi bien avec tout e₁. Il doit donc le deviner. Son pari est k.</translation>
    </message>
    <message>
        <source>The honest answer is never the one that she expects of a false signature.</source>
        <translation>Pour une signature fausse, la réponse honnête n’est jamais celle qu’elle attend.</translation>
    </message>
    <message>
        <source>He tries the same guess again</source>
        <translation>Il retente le même pari</translation>
    </message>
    <message>
        <source>He still hopes to give the answer that she expects. But after one wrong answer she will not confirm.</source>
        <translation>Il espère encore donner la réponse qu’elle attend. Mais après une mauvaise réponse, elle ne confirmera pas.</translation>
    </message>
    <message>
        <source>Silence would prove nothing either.</source>
        <translation>Le silence ne prouverait rien non plus.</translation>
    </message>
    <message>
        <source>He spoils his answer on purpose</source>
        <translation>Il fausse exprès sa réponse</translation>
    </message>
    <message>
        <source>He wants her to think that the signature is false. Any factor makes the answer wrong, and he takes g.</source>
        <translation>Il veut lui faire croire que la signature est fausse. Tout facteur fausse la réponse, et il prend g.</translation>
    </message>
    <message>
        <source>The honest answer would confirm his signature.</source>
        <translation>La réponse honnête confirmerait sa signature.</translation>
    </message>
    <message>
        <source>He guesses how to spoil this answer to match</source>
        <translation>Il parie pour accorder ses deux mensonges</translation>
    </message>
    <message>
        <source>His two lies fit together only if k is f₁/e₁ modulo q. Her questions tell him nothing of that number, so he must guess it.</source>
        <translation>Ses deux mensonges ne concordent que si k vaut f₁/e₁ modulo q. Les questions ne lui apprennent rien sur ce nombre&#xa0;: il doit le deviner.</translation>
    </message>
    <message>
        <source>An honest answer would not fit his spoilt one, and she would catch him for certain.</source>
        <translation>Une réponse honnête contredirait sa réponse faussée, et elle le démasquerait à coup sûr.</translation>
    </message>
    <message>
        <source>He picks a secret exponent, and publishes one power</source>
        <translation>Il choisit un exposant secret, et publie une puissance</translation>
    </message>
    <message>
        <source>The public key y ties him to one exponent a. With a long p, no known method finds it in any useful time.</source>
        <translation>La clé publique y le lie à un seul exposant a. Si p est long, aucune méthode connue ne le retrouve en un temps raisonnable.</translation>
    </message>
    <message>
        <source>Nothing would tie him to one exponent, so he could call any signature true or false.</source>
        <translation>Rien ne le lierait à un seul exposant&#xa0;: il pourrait dire toute signature vraie ou fausse.</translation>
    </message>
    <message>
        <source>She holds a signature that she cannot check alone</source>
        <translation>Elle a une signature qu’elle ne peut vérifier seule</translation>
    </message>
    <message>
        <source>The true signature is m to the power a, and she does not know a. She checks only that m and s are powers of g other than 1.</source>
        <translation>La signature vraie est m puissance a, et elle ignore a. Elle vérifie seulement que m et s sont des puissances de g autres que 1.</translation>
    </message>
    <message>
        <source>Without her check, the false signature p − s would be confirmed about half of the time.</source>
        <translation>Sans ce contrôle, la signature fausse p − s serait confirmée environ une fois sur deux.</translation>
    </message>
    <message>
        <source>She mixes the signature and the key into a question</source>
        <translation>Elle mêle la signature et la clé en une question</translation>
    </message>
    <message>
        <source>Her coins are two secret random exponents. The power of y hides how often s went into the question.</source>
        <translation>Ses aléas sont deux exposants secrets tirés au hasard. La puissance de y cache combien de fois s entre dans la question.</translation>
    </message>
    <message>
        <source>If she sent s itself, he could answer m whether or not s is true.</source>
        <translation>Si elle envoyait s tel quel, il pourrait répondre m, que s soit vraie ou non.</translation>
    </message>
    <message>
        <source>She asks again, with new coins</source>
        <translation>Elle redemande, avec de nouveaux aléas</translation>
    </message>
    <message>
        <source>Either the signature is false, or he spoilt his answer. A second answer lets her tell which.</source>
        <translation>Soit la signature est fausse, soit il a faussé sa réponse. Une seconde réponse lui permet de trancher.</translation>
    </message>
    <message>
        <source>He could deny any signature, simply by giving a wrong answer.</source>
        <translation>Il pourrait désavouer toute signature, par une simple mauvaise réponse.</translation>
    </message>
    <message>
        <source>She works out the answer that she expects</source>
        <translation>Elle calcule la réponse qu’elle attend</translation>
    </message>
    <message>
        <source>His map takes g to y, and m to s if the signature is true. It respects products, so it then takes w to c.</source>
        <translation>La fonction secrète envoie g sur y, et m sur s si la signature est vraie. Respectant les produits, elle envoie alors w sur c.</translation>
    </message>
    <message>
        <source>She would have nothing to compare his answer with.</source>
        <translation>Elle n’aurait rien à quoi comparer la réponse.</translation>
    </message>
    <message>
        <source>He answers her question</source>
        <translation>Il répond à la question</translation>
    </message>
    <message>
        <source>He answers her second question</source>
        <translation>Il répond à la seconde question</translation>
    </message>
    <message>
        <source>The exponent b undoes a, so it finds the one number that his map takes to her question. He needs neither m nor s for that.</source>
        <translation>L’exposant b défait a&#xa0;: il donne le seul nombre que la fonction secrète envoie sur la question. Il n’y faut ni m ni s.</translation>
    </message>
    <message>
        <source>Nothing would be proved. A signer who stays silent has neither confirmed nor denied.</source>
        <translation>Rien ne serait prouvé. Un signataire qui se tait n’a ni confirmé ni désavoué.</translation>
    </message>
    <message>
        <source>His answer is the one that she expected</source>
        <translation>Sa réponse est celle qu’elle attendait</translation>
    </message>
    <message>
        <source>With a false signature, each possible e₁ would call for another answer, and he cannot tell which e₁ she drew.</source>
        <translation>Avec une signature fausse, chaque e₁ possible exigerait une autre réponse, et il ne peut savoir lequel elle a tiré.</translation>
    </message>
    <message>
        <source>Any number would pass as a proof.</source>
        <translation>N’importe quel nombre passerait pour une preuve.</translation>
    </message>
    <message>
        <source>His answer is not the one that she expected</source>
        <translation>Sa réponse n’est pas celle qu’elle attendait</translation>
    </message>
    <message>
        <source>The signature is not confirmed. It is not denied either, since he may have spoilt his answer on purpose.</source>
        <translation>La signature n’est pas confirmée. Elle n’est pas désavouée non plus, car il a pu fausser exprès sa réponse.</translation>
    </message>
    <message>
        <source>She checks his two answers against each other</source>
        <translation>Elle confronte les deux réponses</translation>
    </message>
    <message>
        <source>Without the key&apos;s part, honest answers are one number to the powers e₁ and f₁. Raised to the other coin, they become equal.</source>
        <translation>Sans la part de la clé, les réponses honnêtes sont un même nombre aux puissances e₁ et f₁. Élevées chacune à l’autre aléa, elles deviennent égales.</translation>
    </message>
    <message>
        <source>Two wrong answers are as easy to give as one, so he could deny a true signature.</source>
        <translation>Deux mauvaises réponses sont aussi faciles à donner qu’une&#xa0;: il pourrait désavouer une signature vraie.</translation>
    </message>
    <message>
        <source>He lied, and his guess was right. That happens once in %1 runs.</source>
        <translation>Il a menti, et a deviné juste. Cela arrive une fois sur %1.</translation>
    </message>
    <message>
        <source>Wrongly confirmed</source>
        <translation>Confirmée à tort</translation>
    </message>
    <message>
        <source>Wrongly denied</source>
        <translation>Désavouée à tort</translation>
    </message>
    <message>
        <source>Against random coins, a false signature has at most one chance in %1.</source>
        <translation>Face à des aléas tirés au hasard, une signature fausse a au plus une chance sur %1.</translation>
    </message>
    <message>
        <source>Against random coins, a false denial has at most one chance in %1.</source>
        <translation>Face à des aléas tirés au hasard, un faux désaveu a au plus une chance sur %1.</translation>
    </message>
    <message>
        <source>His answers do not fit together, so he has cheated.</source>
        <translation>Ses réponses ne concordent pas&#xa0;: il a donc triché.</translation>
    </message>
    <message>
        <source>%1 is too long. This panel takes numbers of at most %2 bits.</source>
        <translation>%1 est trop long. Ce panneau accepte des nombres d’au plus %2 bits.</translation>
    </message>
    <message>
        <source>Is this your signature?</source>
        <translation>Est-ce votre signature&#xa0;?</translation>
    </message>
    <message>
        <source>the claim</source>
        <translation>l’affirmation</translation>
    </message>
    <message>
        <source>that the signature is true</source>
        <translation>que la signature est vraie</translation>
    </message>
    <message>
        <source>that the signature is false</source>
        <translation>que la signature est fausse</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Encore</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>his guess %1</source>
        <translation>son pari %1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>rien pour l’instant</translation>
    </message>
    <message>
        <source>classroom size</source>
        <translation>taille jouet</translation>
    </message>
    <message>
        <source>the primes</source>
        <translation>les premiers</translation>
    </message>
    <message>
        <source>his key</source>
        <translation>sa clé</translation>
    </message>
    <message>
        <source>Here it is %1.</source>
        <translation>Ici, sa valeur est %1.</translation>
    </message>
    <message>
        <source>her coins</source>
        <translation>ses aléas</translation>
    </message>
    <message>
        <source>from the claim</source>
        <translation>de l’affirmation</translation>
    </message>
    <message>
        <source>from the key</source>
        <translation>de la clé</translation>
    </message>
    <message>
        <source>she expects</source>
        <translation>elle attend</translation>
    </message>
    <message>
        <source>the honest answer</source>
        <translation>la réponse honnête</translation>
    </message>
    <message>
        <source>his factor</source>
        <translation>son facteur</translation>
    </message>
    <message>
        <source>he answers</source>
        <translation>il répond</translation>
    </message>
    <message>
        <source>the base</source>
        <translation>la base</translation>
    </message>
    <message>
        <source>his secret map</source>
        <translation>sa fonction secrète</translation>
    </message>
    <message>
        <source>his public key</source>
        <translation>sa clé publique</translation>
    </message>
    <message>
        <source>the message</source>
        <translation>le message</translation>
    </message>
    <message>
        <source>s is true</source>
        <translation>s est vraie</translation>
    </message>
    <message>
        <source>s is false</source>
        <translation>s est fausse</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>affirmée</translation>
    </message>
    <message>
        <source>she asks</source>
        <translation>elle demande</translation>
    </message>
    <message>
        <source>undoes his map</source>
        <translation>fonction inverse</translation>
    </message>
    <message>
        <source>if he is honest</source>
        <translation>s’il est honnête</translation>
    </message>
    <message>
        <source>%1, which should be %2</source>
        <translation>%1, qui devrait valoir %2</translation>
    </message>
    <message>
        <source>he answered</source>
        <translation>il a répondu</translation>
    </message>
    <message>
        <source>she expected</source>
        <translation>elle attendait</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>égaux</translation>
    </message>
    <message>
        <source>different</source>
        <translation>différents</translation>
    </message>
    <message>
        <source>from his first answer</source>
        <translation>de sa première réponse</translation>
    </message>
    <message>
        <source>from his second</source>
        <translation>de la seconde</translation>
    </message>
    <message>
        <source>This is no answer file, and no table with a column of this homework, such as “%1”.</source>
        <translation>Ce n’est ni un fichier de réponses, ni un tableau ayant une colonne de ce devoir, telle que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two columns stand for “%1”. Delete one.</source>
        <translation>Deux colonnes correspondent à «&#xa0;%1&#xa0;». Supprimez-en une.</translation>
    </message>
    <message>
        <source>The table has no column “id”, “sheet” or “name”, so its rows belong to nobody.</source>
        <translation>Le tableau n’a pas de colonne «&#xa0;id&#xa0;», «&#xa0;sheet&#xa0;» ou «&#xa0;name&#xa0;»&#xa0;: ses lignes ne sont donc à personne.</translation>
    </message>
    <message>
        <source>Nobody in the class has the name “%1”, the id “%2” and the sheet “%3”.</source>
        <translation>Personne dans la classe n’a le nom «&#xa0;%1&#xa0;», l’identifiant «&#xa0;%2&#xa0;» et la feuille «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The row has the name “%1”, the id “%2” and the sheet “%3”, which belong to different students.</source>
        <translation>La ligne porte le nom «&#xa0;%1&#xa0;», l’identifiant «&#xa0;%2&#xa0;» et la feuille «&#xa0;%3&#xa0;», qui appartiennent à des étudiants différents.</translation>
    </message>
    <message>
        <source>Several students fit the name “%1”, the id “%2” and the sheet “%3”. Add the id or the sheet.</source>
        <translation>Plusieurs étudiants correspondent au nom «&#xa0;%1&#xa0;», à l’identifiant «&#xa0;%2&#xa0;» et à la feuille «&#xa0;%3&#xa0;». Ajoutez l’identifiant ou la feuille.</translation>
    </message>
    <message>
        <source>the colour of point %1</source>
        <translation>la couleur du point %1</translation>
    </message>
    <message>
        <source>His answer is the sum of all factors&apos; colours. Take off those that you know.</source>
        <translation>Sa réponse est la somme des couleurs de tous les facteurs. Retranchez celles que vous connaissez.</translation>
    </message>
    <message>
        <source>His answer is the product of all factors&apos; colours. Divide by those that you know, with an inverse modulo $n$.</source>
        <translation>Sa réponse est le produit des couleurs de tous les facteurs. Divisez par celles que vous connaissez, à l’aide d’un inverse modulo $n$.</translation>
    </message>
    <message>
        <source>The other factors bring %1, so %2.</source>
        <translation>Les autres facteurs apportent %1, donc %2.</translation>
    </message>
    <message>
        <source>Disguise a point</source>
        <translation>Déguiser un point</translation>
    </message>
    <message>
        <source>He would know $x_1$ by sight, so you disguise it with these coins:</source>
        <translation>Il reconnaîtrait aussitôt $x_1$&#xa0;; vous le déguisez donc avec ces aléas&#xa0;:</translation>
    </message>
    <message>
        <source>He opens $v = %1$. Find your question $u$. Then find the colour $w$ of the disguise, which is all of $u$ but $x_1$, and from that the colour $y_1$ of $x_1$.</source>
        <translation>Il révèle $v = %1$. Calculez votre question $u$. Calculez ensuite la couleur $w$ du déguisement, c’est-à-dire de $u$ sans le facteur $x_1$, et déduisez-en la couleur $y_1$ de $x_1$.</translation>
    </message>
    <message>
        <source>the disguise&apos;s colour</source>
        <translation>la couleur du déguisement</translation>
    </message>
    <message>
        <source>Each key point brings its colour once for each copy.</source>
        <translation>Chaque point de la clé apporte sa couleur une fois par exemplaire.</translation>
    </message>
    <message>
        <source>Get the rest of the signature</source>
        <translation>Obtenir le reste de la signature</translation>
    </message>
    <message>
        <source>Each of your next questions mixes two of the points. You need not work out $u$. From each colour $v$ that he opens, find one more of the colours $y_2$, $y_3$ and $y_4$.</source>
        <translation>Chacune de vos questions suivantes mêle deux des points. Il est inutile de calculer $u$. De chaque couleur $v$ qu’il révèle, déduisez une nouvelle couleur parmi $y_2$, $y_3$ et $y_4$.</translation>
    </message>
    <message>
        <source>This signer is careless: he opens the true colour $v$ of any question $u$, without building it again from the coins. You are Eve, and want his signature on a document with these points:</source>
        <translation>Ce signataire est négligent&#xa0;: il révèle la vraie couleur $v$ de toute question $u$, sans la reconstruire à partir des aléas. Vous êtes Eve, et vous voulez sa signature sur un document dont voici les points&#xa0;:</translation>
    </message>
    <message>
        <source>Work out each of the two powers modulo $p$, and multiply them.</source>
        <translation>Calculez chacune des deux puissances modulo $p$, puis multipliez-les.</translation>
    </message>
    <message>
        <source>The first question</source>
        <translation>La première question</translation>
    </message>
    <message>
        <source>The second question</source>
        <translation>La seconde question</translation>
    </message>
    <message>
        <source>Your coins are $%1_1 = %2$ and $%1_2 = %3$. Find your question $%4$, and the answer $%5$ that you expect if the signature is true.</source>
        <translation>Vos aléas sont $%1_1 = %2$ et $%1_2 = %3$. Calculez votre question $%4$, et la réponse $%5$ que vous attendez si la signature est vraie.</translation>
    </message>
    <message>
        <source>the question</source>
        <translation>la question</translation>
    </message>
    <message>
        <source>the expected answer</source>
        <translation>la réponse attendue</translation>
    </message>
    <message>
        <source>The cross-check</source>
        <translation>Le recoupement</translation>
    </message>
    <message>
        <source>He answers $d = %1$ and $D = %2$, and says that the signature is false. Take the powers of $g$ out of his answers, with $g^{-1} \equiv %3$. Raise each result to the other round&apos;s first coin:</source>
        <translation>Il répond $d = %1$ et $D = %2$, et déclare la signature fausse. Retirez de ses réponses les puissances de $g$, sachant que $g^{-1} \equiv %3$. Élevez chaque résultat à la puissance donnée par le premier aléa de l’autre tour&#xa0;:</translation>
    </message>
    <message>
        <source>As your verdict, write 1 if he has proved the signature false, and 0 if he has not.</source>
        <translation>Pour verdict, écrivez 1 s’il a prouvé que la signature est fausse, et 0 sinon.</translation>
    </message>
    <message>
        <source>answer %1 without g</source>
        <translation>la réponse %1 sans g</translation>
    </message>
    <message>
        <source>Raise the inverse of $g$ to the round&apos;s second coin, and multiply by his answer.</source>
        <translation>Élevez l’inverse de $g$ à la puissance donnée par le second aléa du tour, puis multipliez par sa réponse.</translation>
    </message>
    <message>
        <source>the left side</source>
        <translation>le membre de gauche</translation>
    </message>
    <message>
        <source>the right side</source>
        <translation>le membre de droite</translation>
    </message>
    <message>
        <source>Use the first coin of the other round as the exponent.</source>
        <translation>Prenez pour exposant le premier aléa de l’autre tour.</translation>
    </message>
    <message>
        <source>verdict</source>
        <translation>verdict</translation>
    </message>
    <message>
        <source>the verdict</source>
        <translation>le verdict</translation>
    </message>
    <message>
        <source>An honest signer&apos;s two answers come from one and the same message.</source>
        <translation>Les deux réponses d’un signataire honnête proviennent d’un seul et même message.</translation>
    </message>
    <message>
        <source>The two sides agree, so the signature is denied: 1.</source>
        <translation>Les deux membres sont égaux, donc la signature est désavouée&#xa0;: 1.</translation>
    </message>
    <message>
        <source>The two sides differ, so he has not answered honestly, and nothing is proved: 0.</source>
        <translation>Les deux membres diffèrent&#xa0;: il n’a donc pas répondu honnêtement, et rien n’est prouvé&#xa0;: 0.</translation>
    </message>
    <message>
        <source>In Chaum and van Antwerpen&apos;s scheme, the public key is $y = g^a$ for a secret $a$, and the true signature of $m$ is $m^a$. You are the verifier, and hold $s$ as the signature of $m$. Work modulo the prime $p$.</source>
        <translation>Dans le schéma de Chaum et van Antwerpen, la clé publique est $y = g^a$ pour un secret $a$, et la vraie signature de $m$ est $m^a$. Vous êtes la vérificatrice, et détenez $s$ comme signature de $m$. Calculez modulo le nombre premier $p$.</translation>
    </message>
    <message>
        <source>Ask for a confirmation</source>
        <translation>Demander une confirmation</translation>
    </message>
    <message>
        <source>Now the signature is the true one, so $z = y$. Build the question $u$ and the expected colour $w$ from the verifier&apos;s coins:</source>
        <translation>La signature est maintenant la vraie, donc $z = y$. Construisez la question $u$ et la couleur attendue $w$ à partir des aléas de la vérificatrice&#xa0;:</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Désavouer</translation>
    </message>
    <message>
        <source>Back to the false signature of part 1. The verifier sends $u = %1$ and $w = %2$. Find the colour $v$ of $u$, and the $\lambda$ below %3 with</source>
        <translation>Revenons à la signature fausse de la partie 1. La vérificatrice envoie $u = %1$ et $w = %2$. Trouvez la couleur $v$ de $u$, et le $\lambda$ strictement inférieur à %3 tel que</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>As the signer, find the colour $v$ of that $u$. It should equal $w$.</source>
        <translation>En tant que signataire, calculez la couleur $v$ de ce $u$. Elle doit être égale à $w$.</translation>
    </message>
    <message>
        <source>Confirm and deny</source>
        <translation>Confirmer et désavouer</translation>
    </message>
    <message>
        <source>Play both parties: check a signature, build both sorts of question, seal an answer, and find λ.</source>
        <translation>Jouer les deux rôles&#xa0;: vérifier une signature, construire les deux sortes de question, sceller une réponse et trouver λ.</translation>
    </message>
    <message>
        <source>Find the fault in a transcript</source>
        <translation>Trouver l’erreur dans une transcription</translation>
    </message>
    <message>
        <source>Find the round and the check at which a confirmation and a denial go wrong.</source>
        <translation>Trouver à quel tour et à quel contrôle échouent une confirmation et un désaveu.</translation>
    </message>
    <message>
        <source>Write a confirmation of a false signature, with coins of your own. It has many right answers.</source>
        <translation>Écrire la confirmation d’une signature fausse, avec ses propres aléas. Il y a de nombreuses bonnes réponses.</translation>
    </message>
    <message>
        <source>Trick a careless signer</source>
        <translation>Duper un signataire négligent</translation>
    </message>
    <message>
        <source>Get four points signed by a signer who does not rebuild the question.</source>
        <translation>Faire signer quatre points par un signataire qui ne reconstruit pas la question.</translation>
    </message>
    <message>
        <source>Rounds and budget for a risk</source>
        <translation>Tours et budget selon le risque</translation>
    </message>
    <message>
        <source>Choose the rounds, the budget and the signature&apos;s length that keep a risk below a limit.</source>
        <translation>Choisir le nombre de tours, le budget et la longueur de signature qui maintiennent un risque sous un seuil.</translation>
    </message>
    <message>
        <source>Chaum&apos;s disavowal</source>
        <translation>Le désaveu de Chaum</translation>
    </message>
    <message>
        <source>Ask both questions of Chaum and van Antwerpen&apos;s denial, and judge whether the signer lies.</source>
        <translation>Poser les deux questions du désaveu de Chaum et van Antwerpen, et juger si le signataire ment.</translation>
    </message>
    <message>
        <source>Classic sheet</source>
        <translation>Feuille classique</translation>
    </message>
    <message>
        <source>Four parts on one point, which give each other away. It makes the sheets of older seeds again.</source>
        <translation>Quatre parties sur un même point, dont chacune trahit les autres. Elle reproduit les feuilles des anciennes graines.</translation>
    </message>
    <message>
        <source>There is no exercise “%1”. The exercises are %2.</source>
        <translation>Il n’y a pas d’exercice «&#xa0;%1&#xa0;». Les exercices sont %2.</translation>
    </message>
    <message>
        <source>Take $%1 = %2$, for example.</source>
        <translation>Prenez par exemple $%1 = %2$.</translation>
    </message>
    <message>
        <source>a free choice</source>
        <translation>un choix libre</translation>
    </message>
    <message>
        <source>Each $a$ is a number from 0 to %1.</source>
        <translation>Chaque $a$ est un entier entre 0 et %1.</translation>
    </message>
    <message>
        <source>The salt $\rho$ is a number from 11 to 99.</source>
        <translation>Le sel $\rho$ est un nombre de 11 à 99.</translation>
    </message>
    <message>
        <source>The number $r$ is above 1 and below $n$, and shares no factor with $n$.</source>
        <translation>Le nombre $r$ est strictement compris entre 1 et $n$, et premier avec $n$.</translation>
    </message>
    <message>
        <source>Choose the coins</source>
        <translation>Choisir les aléas</translation>
    </message>
    <message>
        <source>You write both parties&apos; messages, so you may choose the coins first.</source>
        <translation>Vous écrivez les messages des deux parties&#xa0;: vous pouvez donc choisir les aléas en premier.</translation>
    </message>
    <message>
        <source>These choices earn no points.</source>
        <translation>Ces choix ne rapportent aucun point.</translation>
    </message>
    <message>
        <source>Write the messages</source>
        <translation>Écrire les messages</translation>
    </message>
    <message>
        <source>Write the verifier&apos;s question $u$, the answer $v$ that the signer opens, and his envelope com, so that a reader who believes the claim finds nothing wrong. The question holds one copy of $x$. A real envelope is a hash; on paper we use the second formula.</source>
        <translation>Écrivez la question $u$ de la vérificatrice, la réponse $v$ que révèle le signataire et son enveloppe com, de sorte qu’un lecteur qui croit l’affirmation n’y trouve rien à redire. La question contient un exemplaire de $x$. Une vraie enveloppe est un haché&#xa0;; sur papier, nous utilisons la seconde formule.</translation>
    </message>
    <message>
        <source>the forged answer</source>
        <translation>la réponse contrefaite</translation>
    </message>
    <message>
        <source>A reader compares $v$ with the colour that the coins and the claim predict, not with the true one.</source>
        <translation>Un lecteur compare $v$ à la couleur que prédisent les aléas et l’affirmation, et non à la vraie.</translation>
    </message>
    <message>
        <source>the envelope</source>
        <translation>l’enveloppe</translation>
    </message>
    <message>
        <source>Put your $v$ and your salt into the formula.</source>
        <translation>Reportez votre $v$ et votre sel dans la formule.</translation>
    </message>
    <message>
        <source>A signature claims the colour $z = %1$ for the point $x = %2$. That is false. Without the secret, forge the transcript of one round in which the signer confirms it.</source>
        <translation>Une signature affirme que le point $x = %2$ a la couleur $z = %1$. C’est faux. Sans le secret, contrefaites la transcription d’un tour où le signataire la confirme.</translation>
    </message>
    <message>
        <source>%1 means %2</source>
        <extracomment>%1 is the value of a power, and %2 the colour that it stands for.</extracomment>
        <translation>%1 correspond à %2</translation>
    </message>
    <message>
        <source>Modulo %1, the power %2.</source>
        <extracomment>%2 is a list such as “1 means 0, 22 means 1”.
----------
%2 is a list such as &quot;1 means 0, 6 means 1&quot;.</extracomment>
        <translation>Modulo %1, la puissance %2.</translation>
    </message>
    <message>
        <source>the remainder modulo %1</source>
        <translation>le reste modulo %1</translation>
    </message>
    <message>
        <source>Divide $%1$ by %2, and take the remainder.</source>
        <translation>Divisez $%1$ par %2, et prenez le reste.</translation>
    </message>
    <message>
        <source>the power modulo %1</source>
        <translation>la puissance modulo %1</translation>
    </message>
    <message>
        <source>Raise the remainder to that power. Square again and again, and reduce after every product.</source>
        <translation>Élevez le reste à cette puissance. Procédez par carrés successifs, en réduisant après chaque produit.</translation>
    </message>
    <message>
        <source>The power is asked for, not the colour.</source>
        <translation>On demande la puissance, et non la couleur.</translation>
    </message>
    <message>
        <source>the colour</source>
        <translation>la couleur</translation>
    </message>
    <message>
        <source>Square again and again, and reduce after every product.</source>
        <translation>Procédez par carrés successifs, en réduisant après chaque produit.</translation>
    </message>
    <message>
        <source>Add the two.</source>
        <translation>Additionnez les deux.</translation>
    </message>
    <message>
        <source>The power %1 means $%2 = %3$.</source>
        <translation>Le résultat %1 correspond à $%2 = %3$.</translation>
    </message>
    <message>
        <source>The colour is asked for, not the power.</source>
        <translation>On demande la couleur, et non la puissance.</translation>
    </message>
    <message>
        <source>Check a signature</source>
        <translation>Vérifier une signature</translation>
    </message>
    <message>
        <source>A signature claims the colour $z = %1$ for the point $x = %2$. As the signer, find the true colour $y$, and the error</source>
        <translation>Une signature affirme que le point $x = %2$ a la couleur $z = %1$. En tant que signataire, calculez la vraie couleur $y$, puis l’erreur</translation>
    </message>
    <message>
        <source>the error</source>
        <translation>l’erreur</translation>
    </message>
    <message>
        <source>Take the true colour off the claimed one.</source>
        <translation>Retranchez la vraie couleur de la couleur affirmée.</translation>
    </message>
    <message>
        <source>The extended Euclidean algorithm gives the inverse of $y$.</source>
        <translation>L’algorithme d’Euclide étendu donne l’inverse de $y$.</translation>
    </message>
    <message>
        <source>Multiply the factors one by one, and reduce modulo $n$ after each.</source>
        <translation>Multipliez les facteurs un à un, en réduisant modulo $n$ à chaque fois.</translation>
    </message>
    <message>
        <source>the power of r</source>
        <translation>la puissance de r</translation>
    </message>
    <message>
        <source>Multiply $r$ by itself, and reduce modulo $n$ after each product.</source>
        <translation>Multipliez $r$ par lui-même, en réduisant modulo $n$ après chaque produit.</translation>
    </message>
    <message>
        <source>the expected colour</source>
        <translation>la couleur attendue</translation>
    </message>
    <message>
        <source>Each point brings its colour once for each copy. For the claimed point, take the claimed colour.</source>
        <translation>Chaque point apporte sa couleur une fois par exemplaire. Pour le point affirmé, prenez la couleur affirmée.</translation>
    </message>
    <message>
        <source>her coin λ</source>
        <translation>son aléa λ</translation>
    </message>
    <message>
        <source>Work out the gap $%1$. Then try each $\lambda$ from 0 to %2.</source>
        <translation>Calculez l’écart $%1$. Essayez ensuite chaque $\lambda$ de 0 à %2.</translation>
    </message>
    <message>
        <source>The gap is %1, so $\lambda = %2$.</source>
        <translation>L’écart est %1, donc $\lambda = %2$.</translation>
    </message>
    <message>
        <source>The signer&apos;s secret map $\Hom$ gives each unit modulo $n$ one of $d$ colours. His public key has key points $g$, and their colours $e$:</source>
        <translation>La fonction secrète $\Hom$ du signataire donne à chaque unité modulo $n$ une couleur parmi $d$. Sa clé publique contient des points $g$, avec leurs couleurs $e$&#xa0;:</translation>
    </message>
    <message>
        <source>The signer&apos;s secret map $\Hom$ gives each square modulo $n$ a colour, which is a number modulo $n$. His public key has a key point $g$, and its colour $e$:</source>
        <translation>La fonction secrète $\Hom$ du signataire donne à chaque carré modulo $n$ une couleur, qui est un nombre modulo $n$. Sa clé publique contient un point $g$, avec sa couleur $e$&#xa0;:</translation>
    </message>
    <message>
        <source>His secret primes are $p = %1$ and $q = %2$. He colours a point $x$ by this rule:</source>
        <translation>Ses nombres premiers secrets sont $p = %1$ et $q = %2$. Il colore un point $x$ selon cette règle&#xa0;:</translation>
    </message>
    <message>
        <source>where </source>
        <extracomment>This stands in a formula, before the definition of a letter.</extracomment>
        <translation>où </translation>
    </message>
    <message>
        <source>Build your question $u$, and the colour $w$ that it has if the claim is true:</source>
        <translation>Construisez votre question $u$, et la couleur $w$ qu’elle a si l’affirmation est vraie&#xa0;:</translation>
    </message>
    <message>
        <source>You are the verifier. Another signature claims $z = %1$ for $x = %2$, and he offers to confirm it. Your coins are</source>
        <translation>Vous êtes la vérificatrice. Une autre signature affirme $z = %1$ pour $x = %2$, et le signataire annonce qu’il va la confirmer. Vos aléas sont</translation>
    </message>
    <message>
        <source>Ask for a denial</source>
        <translation>Demander un désaveu</translation>
    </message>
    <message>
        <source>You are the verifier again. A third signature claims $z = %1$ for $x = %2$, and he offers to deny it. Your coins are</source>
        <translation>Vous êtes de nouveau la vérificatrice. Une troisième signature affirme $z = %1$ pour $x = %2$, et le signataire annonce qu’il va la désavouer. Vos aléas sont</translation>
    </message>
    <message>
        <source>Answer, and seal the answer</source>
        <translation>Répondre et sceller la réponse</translation>
    </message>
    <message>
        <source>You are the signer in some other confirmation, and she asks $u = %1$. Find its colour $v$, and seal it with the random salt $\rho = %2$. A real envelope is a hash; on paper we use this stand-in:</source>
        <translation>Vous êtes le signataire dans une autre confirmation, et la vérificatrice pose la question $u = %1$. Calculez sa couleur $v$, et scellez-la avec le sel aléatoire $\rho = %2$. Une vraie enveloppe est un haché&#xa0;; sur papier, nous utilisons ce substitut&#xa0;:</translation>
    </message>
    <message>
        <source>Put your $v$ and the salt into the formula.</source>
        <translation>Reportez votre $v$ et le sel dans la formule.</translation>
    </message>
    <message>
        <source>You are the signer, and deny a signature whose error is $\delta = %1$. She sends $u = %2$ and $w = %3$. Find the true colour $v$ of $u$, and her coin $\lambda$, which is below %4:</source>
        <translation>Vous êtes le signataire, et désavouez une signature dont l’erreur est $\delta = %1$. Elle envoie $u = %2$ et $w = %3$. Trouvez la vraie couleur $v$ de $u$, puis l’aléa $\lambda$ de la vérificatrice, qui est strictement inférieur à %4&#xa0;:</translation>
    </message>
    <message>
        <source>The power $%1^{%2} = %3$ is too small, and $%1^{%4} = %5$ is enough.</source>
        <translation>La puissance $%1^{%2} = %3$ est trop petite, et $%1^{%4} = %5$ suffit.</translation>
    </message>
    <message>
        <source>Rounds against a lying signer</source>
        <translation>Des tours contre un signataire menteur</translation>
    </message>
    <message>
        <source>A key has $d = %1$ colours, and its signer wants to confirm a false signature. Its colour is off by an error $\delta$, which he may choose. A question holds a random number $a$ of copies of the point, and he passes the round if $a \cdot \delta$ is a multiple of $d$. With the best error, that happens once in $k$ rounds. A court wants his chance of passing all rounds to be at most one in %2. Find $k$, and the fewest rounds that will do.</source>
        <translation>Une clé a $d = %1$ couleurs, et son signataire veut confirmer une signature fausse. La couleur de celle-ci est entachée d’une erreur $\delta$, qu’il peut choisir. Une question contient un nombre aléatoire $a$ d’exemplaires du point, et il réussit le tour si $a \cdot \delta$ est un multiple de $d$. Avec la meilleure erreur, cela arrive une fois sur $k$. Un tribunal veut qu’il ait au plus une chance sur %2 de réussir tous les tours. Trouvez $k$, et le plus petit nombre de tours qui suffise.</translation>
    </message>
    <message>
        <source>the odds of one round</source>
        <translation>la probabilité de réussir un tour</translation>
    </message>
    <message>
        <source>Try the divisors of $d$ as the error. Which one reaches a multiple of $d$ with the fewest copies?</source>
        <translation>Essayez comme erreur les diviseurs de $d$. Lequel atteint un multiple de $d$ avec le moins d’exemplaires&#xa0;?</translation>
    </message>
    <message>
        <source>The error %1 passes once in $k = %2$ rounds. That is the least prime factor of %3.</source>
        <translation>L’erreur %1 passe une fois sur $k = %2$. C’est le plus petit facteur premier de %3.</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>tours</translation>
    </message>
    <message>
        <source>the rounds</source>
        <translation>le nombre de tours</translation>
    </message>
    <message>
        <source>Each round divides his chance by $k$.</source>
        <translation>Chaque tour divise ses chances par $k$.</translation>
    </message>
    <message>
        <source>A budget against a forger</source>
        <translation>Un budget contre une faussaire</translation>
    </message>
    <message>
        <source>Signatures have %1 bits. A forger guesses one after another, and asks the signer about each. His budget is the number of requests that he answers. Her chance of a hit within it must be at most one in %2. How many different signatures are there, and what is the largest budget that he may set?</source>
        <translation>Les signatures ont %1 bits. Une faussaire les essaie l’une après l’autre, et interroge le signataire sur chacune. Le budget de celui-ci est le nombre de demandes auxquelles il répond. Elle doit avoir au plus une chance sur %2 de tomber juste dans la limite de ce budget. Combien y a-t-il de signatures différentes, et quel est le plus grand budget qu’il puisse fixer&#xa0;?</translation>
    </message>
    <message>
        <source>signatures</source>
        <translation>signatures</translation>
    </message>
    <message>
        <source>the number of signatures</source>
        <translation>le nombre de signatures</translation>
    </message>
    <message>
        <source>Each bit doubles their number.</source>
        <translation>Chaque bit double leur nombre.</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>budget</translation>
    </message>
    <message>
        <source>the budget</source>
        <translation>le budget</translation>
    </message>
    <message>
        <source>Her chance is the budget divided by the number of signatures. Round down.</source>
        <translation>Sa probabilité de succès est le budget divisé par le nombre de signatures. Arrondissez par défaut.</translation>
    </message>
    <message>
        <source>Divide %1 by %2 and round down, which gives %3.</source>
        <translation>Divisez %1 par %2 et arrondissez par défaut, ce qui donne %3.</translation>
    </message>
    <message>
        <source>The length for a budget</source>
        <translation>La longueur selon le budget</translation>
    </message>
    <message>
        <source>A shop must answer %1 requests under one key. If a forger spends them all on guesses, her chance of a hit must be at most one in %2. How many different signatures must there be at least, and how many bits does that take?</source>
        <translation>Un magasin doit répondre à %1 demandes avec une même clé. Si une faussaire les consacre toutes à des essais, elle doit avoir au plus une chance sur %2 de tomber juste. Combien faut-il au moins de signatures différentes, et combien de bits cela demande-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>the signatures needed</source>
        <translation>les signatures nécessaires</translation>
    </message>
    <message>
        <source>Her chance is the budget divided by the number of signatures.</source>
        <translation>Sa probabilité de succès est le budget divisé par le nombre de signatures.</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>bits</translation>
    </message>
    <message>
        <source>the bits</source>
        <translation>le nombre de bits</translation>
    </message>
    <message>
        <source>Find the first power of 2 that reaches that number.</source>
        <translation>Trouvez la première puissance de 2 qui atteint ce nombre.</translation>
    </message>
    <message>
        <source>A short signature leaves a cheater a small chance, which the honest party sets. Assume that the key is valid, and that a cheater can do no better than to guess.</source>
        <translation>Une signature courte laisse à un tricheur une petite chance, dont le participant honnête fixe la valeur. On suppose que la clé est valide, et qu’un tricheur ne peut faire mieux que deviner.</translation>
    </message>
    <message>
        <source>Round %1:</source>
        <translation>Tour %1&#xa0;:</translation>
    </message>
    <message>
        <source>He denies the claim $z = %1$ for $x = %2$. She now sends $w$ too, and the $v$ that he opens is his guess at her coin. So check 3 is $v = \lambda$, and check 4 is that $w$ fits her coins.</source>
        <translation>Il désavoue l’affirmation $z = %1$ pour $x = %2$. Elle envoie maintenant aussi $w$, et le $v$ qu’il révèle est la valeur qu’il attribue à l’aléa de la vérificatrice. Le contrôle 3 est donc $v = \lambda$, et le contrôle 4 vérifie que $w$ correspond aux aléas.</translation>
    </message>
    <message>
        <source>He confirms the claim $z = %1$ for $x = %2$. Check 3 is $v = w$.</source>
        <translation>Il confirme l’affirmation $z = %1$ pour $x = %2$. Le contrôle 3 est $v = w$.</translation>
    </message>
    <message>
        <source>A denial</source>
        <translation>Un désaveu</translation>
    </message>
    <message>
        <source>A confirmation</source>
        <translation>Une confirmation</translation>
    </message>
    <message>
        <source>This is the transcript:</source>
        <translation>Voici la transcription&#xa0;:</translation>
    </message>
    <message>
        <source>round</source>
        <translation>tour</translation>
    </message>
    <message>
        <source>the faulty round</source>
        <translation>le tour fautif</translation>
    </message>
    <message>
        <source>Work out each round from its coins, and compare with what is written.</source>
        <translation>Recalculez chaque tour à partir de ses aléas, et comparez à ce qui est écrit.</translation>
    </message>
    <message>
        <source>The fault is in round %1.</source>
        <translation>La faute est au tour %1.</translation>
    </message>
    <message>
        <source>check</source>
        <comment>the blank for the number of a check</comment>
        <translation>contrôle</translation>
    </message>
    <message>
        <source>the failed check</source>
        <translation>le contrôle qui échoue</translation>
    </message>
    <message>
        <source>Give the number of the check that this round fails.</source>
        <translation>Donnez le numéro du contrôle auquel ce tour échoue.</translation>
    </message>
    <message>
        <source>That round fails check %1.</source>
        <translation>Ce tour échoue au contrôle %1.</translation>
    </message>
    <message>
        <source>right number</source>
        <translation>nombre correct</translation>
    </message>
    <message>
        <source>the right number</source>
        <translation>le nombre correct</translation>
    </message>
    <message>
        <source>Give the number that you worked out, in place of the one that is written.</source>
        <translation>Donnez le nombre que vous avez calculé, à la place de celui qui est écrit.</translation>
    </message>
    <message>
        <source>A transcript lists each round: her question $u$, his envelope com, her coins, and the answer $v$ and salt $\rho$ that he opens. Check 1 is that $u$ fits her coins. Check 2 is that the envelope fits, by this stand-in for a hash:</source>
        <translation>Une transcription donne, pour chaque tour, la question $u$ de la vérificatrice, l’enveloppe com du signataire, les aléas, puis la réponse $v$ et le sel $\rho$ qu’il révèle. Le contrôle 1 vérifie que $u$ correspond aux aléas. Le contrôle 2 vérifie l’enveloppe, avec ce substitut d’une fonction de hachage&#xa0;:</translation>
    </message>
    <message>
        <source>In each transcript below, one round fails one check. Name the round and the check, and give the number that should have stood there: $u$ for check 1, com for check 2, $v$ for check 3, or $w$ for check 4.</source>
        <translation>Dans chaque transcription ci-dessous, un tour échoue à un contrôle. Indiquez le tour et le contrôle, et donnez le nombre qui aurait dû y figurer&#xa0;: $u$ pour le contrôle 1, com pour le 2, $v$ pour le 3 ou $w$ pour le 4.</translation>
    </message>
    <message>
        <source>Your %1 is wrong.</source>
        <extracomment>%1 is the number that the student gave.</extracomment>
        <translation>Votre réponse %1 est fausse.</translation>
    </message>
    <message>
        <source>Your “%1” is not a whole number.</source>
        <translation>Votre réponse «&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>You left this empty.</source>
        <translation>Vous avez laissé cette case vide.</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Correction pour %1</translation>
    </message>
    <message numerus="yes">
        <source>You have %1 of %n points.</source>
        <comment>You have %1 of %n point.</comment>
        <translation>
            <numerusform>Vous avez obtenu %1 sur %n point.</numerusform>
            <numerusform>Vous avez obtenu %1 sur %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>No answers of yours were found.</source>
        <translation>Aucune réponse de votre part n’a été trouvée.</translation>
    </message>
    <message>
        <source>%1, %2 of %3</source>
        <extracomment>%1 is an exercise&apos;s title, %2 the student&apos;s points, and %3 the most points.</extracomment>
        <translation>%1, %2 sur %3</translation>
    </message>
    <message>
        <source>sheet %1, with a rule for each blank</source>
        <extracomment>This follows “The field … must be”.</extracomment>
        <translation>la feuille %1, avec une règle pour chaque case</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>Exercice %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>worth at most %1 points each</source>
        <extracomment>This follows “The field … must be”, and the field is a list of exercises.</extracomment>
        <translation>une liste d’exercices valant chacun au plus %1 points</translation>
    </message>
    <message>
        <source>This folder has no %1. Choose the folder that was made with the sheets.</source>
        <translation>Ce dossier ne contient pas de fichier %1. Choisissez le dossier qui a été créé avec les feuilles.</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, variante %2</translation>
    </message>
    <message>
        <source>A task may have at most %1 lines and blanks.</source>
        <translation>Un sujet peut avoir au plus %1 lignes et cases.</translation>
    </message>
    <message>
        <source>a text of at most %1 characters</source>
        <translation>un texte d’au plus %1 caractères</translation>
    </message>
    <message>
        <source>an object with a text for each blank</source>
        <translation>un objet avec un texte pour chaque case</translation>
    </message>
    <message>
        <source>The first is “%1”, on sheet %2.</source>
        <translation>La première est «&#xa0;%1&#xa0;», sur la feuille %2.</translation>
    </message>
    <message>
        <source>Answers that are not whole numbers, and so count as wrong: %1.</source>
        <translation>Réponses qui ne sont pas des nombres entiers, et comptent donc comme fausses&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Marked: %1 of %n students.</source>
        <comment>Marked: %1 of %n student.</comment>
        <translation>
            <numerusform>Copies corrigées&#xa0;: %1 sur %n.</numerusform>
            <numerusform>Copies corrigées&#xa0;: %1 sur %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Their mean is %1 of %n points.</source>
        <comment>Their mean is %1 of %n point.</comment>
        <translation>
            <numerusform>La moyenne est de %1 sur %n point.</numerusform>
            <numerusform>La moyenne est de %1 sur %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Éléments ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This folder has more than %1 files. Choose the one with the answers.</source>
        <translation>Ce dossier contient plus de %1 fichiers. Choisissez celui qui contient les réponses.</translation>
    </message>
    <message>
        <source>This is not an answer file, which ends in %1.</source>
        <translation>Ce n’est pas un fichier de réponses, dont le nom se termine par %1.</translation>
    </message>
    <message>
        <source>To mark a table, add it by itself.</source>
        <translation>Pour corriger un tableau, ajoutez-le séparément.</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <translation>Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>It answers other homework, or a sheet that was made with other choices. It is from “%1” (%2).</source>
        <translation>Ce fichier répond à un autre devoir, ou à une feuille créée avec d’autres choix. Il vient de «&#xa0;%1&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>%1 lacks columns for some blanks, which count as empty. They number %2, and the first is “%3”.</source>
        <translation>Dans %1, certaines cases n’ont pas de colonne et comptent comme vides. Il y en a %2, et la première est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>It has no answers.</source>
        <translation>Elle ne contient aucune réponse.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” (%2) has handed in the same answers already, in %3.</source>
        <translation>«&#xa0;%1&#xa0;» (%2) a déjà rendu les mêmes réponses, dans %3.</translation>
    </message>
    <message>
        <source>“%1” (%2) has handed in other answers already, in %3, and those count. To have these count, remove the others.</source>
        <translation>«&#xa0;%1&#xa0;» (%2) a déjà rendu d’autres réponses, dans %3, et ce sont elles qui comptent. Pour que celles-ci comptent, retirez les autres.</translation>
    </message>
    <message>
        <source>The folder has no files.</source>
        <translation>Le dossier ne contient aucun fichier.</translation>
    </message>
    <message>
        <source>Every blank takes one whole number. Where there is a modulus, give the least remainder.</source>
        <translation>Chaque case attend un nombre entier. Pour un calcul modulo un nombre, donnez le plus petit reste positif ou nul.</translation>
    </message>
    <message>
        <source>Due %1</source>
        <extracomment>%1 is the date by which the homework must be handed in.</extracomment>
        <translation>Échéance&#xa0;: %1</translation>
    </message>
    <message>
        <source>The seed is empty, so anyone could make the solutions. Type a phrase that only you know.</source>
        <translation>La graine est vide&#xa0;: n’importe qui pourrait donc produire les solutions. Saisissez une phrase connue de vous uniquement.</translation>
    </message>
    <message>
        <source>Choose at least one exercise.</source>
        <translation>Choisissez au moins un exercice.</translation>
    </message>
    <message>
        <source>Choose at least one kind.</source>
        <translation>Choisissez au moins un type.</translation>
    </message>
    <message>
        <source>The course and the due date may have %1 characters each, and the instructions %2.</source>
        <translation>Le cours et l’échéance peuvent avoir %1 caractères chacun, et les consignes %2.</translation>
    </message>
    <message>
        <source>The seed is short. A student can test guesses at it against their own task, and with it make all solutions. Use at least %1 characters that nobody could guess.</source>
        <translation>La graine est courte. Un étudiant peut tester des graines sur son propre sujet et, avec la bonne, produire toutes les solutions. Utilisez au moins %1 caractères que personne ne pourrait deviner.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Feuille %1</translation>
    </message>
    <message>
        <source>Sheet %1, ID %2</source>
        <translation>Feuille %1, identifiant %2</translation>
    </message>
    <message>
        <source>Several columns are called “%1”. Name one by its number: %2.</source>
        <translation>Plusieurs colonnes s’appellent «&#xa0;%1&#xa0;». Désignez-en une par son numéro&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The class list has no column “%1”. Its columns are %2.</source>
        <translation>La liste de classe n’a pas de colonne «&#xa0;%1&#xa0;». Ses colonnes sont %2.</translation>
    </message>
    <message>
        <source>Row %1 has no name. Fill it in, or delete the row.</source>
        <translation>La ligne %1 n’a pas de nom. Complétez-la, ou supprimez-la.</translation>
    </message>
    <message>
        <source>Row %1 has a name or an id that is longer than %2 characters.</source>
        <translation>La ligne %1 a un nom ou un identifiant de plus de %2 caractères.</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <extracomment>%1 is a column&apos;s number, and %2 its header.</extracomment>
        <translation>%1 «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The list has more than %1 students, which is the limit.</source>
        <translation>La liste dépasse la limite de %1 étudiants.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 have the same id, “%3”. Delete one, or choose another column.</source>
        <translation>Les lignes %1 et %2 ont le même identifiant, «&#xa0;%3&#xa0;». Supprimez-en une, ou choisissez une autre colonne.</translation>
    </message>
    <message numerus="yes">
        <source>Exercise %1: %2, %n points</source>
        <comment>Exercise %1: %2, %n point</comment>
        <translation>
            <numerusform>Exercice %1&#xa0;: %2, %n point</numerusform>
            <numerusform>Exercice %1&#xa0;: %2, %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La réponse est %1.</translation>
    </message>
    <message>
        <source>Done for you.</source>
        <translation>Fait à votre place.</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Tâche passée.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Saisissez d’abord votre réponse.</translation>
    </message>
    <message>
        <source>Type one whole number, in digits.</source>
        <translation>Saisissez un nombre entier, en chiffres.</translation>
    </message>
    <message>
        <source>Type %1 whole numbers, with commas between them.</source>
        <translation>Saisissez %1 nombres entiers, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>C’est fait.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Exact.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>Not quite; try again.</source>
        <translation>Pas tout à fait&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Indice&#xa0;:</translation>
    </message>
    <message>
        <source>Write “draw: x from 2 to 9” or “draw: x among 3, 5, 7”.</source>
        <translation>Écrivez «&#xa0;draw: x from 2 to 9&#xa0;» ou «&#xa0;draw: x among 3, 5, 7&#xa0;».</translation>
    </message>
    <message>
        <source>There is no number from %1 to %2.</source>
        <translation>Il n’y a aucun nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>Write a name, “=” and an expression, as in “let: y = 2 * x”.</source>
        <translation>Écrivez un nom, «&#xa0;=&#xa0;» et une expression, comme dans «&#xa0;let: y = 2 * x&#xa0;».</translation>
    </message>
    <message>
        <source>No numbers were found that meet this requirement. Draw them from a range in which it holds more often.</source>
        <translation>Aucun tirage n’a rempli cette condition. Tirez les nombres dans un intervalle où elle est plus souvent vraie.</translation>
    </message>
    <message>
        <source>A new page</source>
        <translation>Une nouvelle page</translation>
    </message>
    <message>
        <source>Say here what the class should notice.</source>
        <translation>Dites ici ce que la classe doit remarquer.</translation>
    </message>
    <message>
        <source>A first page</source>
        <translation>Une première page</translation>
    </message>
    <message>
        <source>Each line that starts with ## begins a page. A formula stands between dollar signs: $2^3 = 8$.</source>
        <translation>Chaque ligne qui commence par ## ouvre une page. Une formule se place entre deux signes dollar&#xa0;: $2^3 = 8$.</translation>
    </message>
    <message>
        <source>Is 2 a square modulo 7?</source>
        <translation>2 est-il un carré modulo 7&#xa0;?</translation>
    </message>
    <message>
        <source>Square 3.</source>
        <translation>Élevez 3 au carré.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>The x marks the right choice, and this line explains it.</source>
        <translation>Le x marque le bon choix, et cette ligne l’explique.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>9 leaves 2.</source>
        <translation>9 a pour reste 2.</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Ma leçon</translation>
    </message>
    <message>
        <source>A lesson&apos;s numbers may have at most %1 bits. For a power modulo n, use pow(a, e, n).</source>
        <translation>Les nombres d’une leçon peuvent avoir au plus %1 bits. Pour une puissance modulo n, utilisez pow(a, e, n).</translation>
    </message>
    <message>
        <source>A divisor or a modulus must be above 0, and this one is %1.</source>
        <translation>Un diviseur ou un module doit être strictement positif, et celui-ci vaut %1.</translation>
    </message>
    <message>
        <source>An exponent after “^” may not be negative. For an inverse, use pow(a, -1, n).</source>
        <translation>Un exposant après «&#xa0;^&#xa0;» ne peut pas être négatif. Pour un inverse, utilisez pow(a, -1, n).</translation>
    </message>
    <message>
        <source>%1 has no inverse modulo %2.</source>
        <translation>%1 n’a pas d’inverse modulo %2.</translation>
    </message>
    <message>
        <source>An expression may have at most %1 characters.</source>
        <translation>Une expression peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The expression ends too early.</source>
        <translation>L’expression se termine trop tôt.</translation>
    </message>
    <message>
        <source>“%1” makes no sense at its place in the expression.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens à cet endroit de l’expression.</translation>
    </message>
    <message>
        <source>This page has no number “%1”. Give it one with “draw:” or “let:”.</source>
        <translation>Cette page n’a pas de nombre «&#xa0;%1&#xa0;». Définissez-le avec «&#xa0;draw:&#xa0;» ou «&#xa0;let:&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>These brackets must hold %n numbers, not %1.</source>
        <comment>These brackets must hold %n number, not %1.</comment>
        <translation>
            <numerusform>Ces parenthèses doivent contenir %n nombre, et non %1.</numerusform>
            <numerusform>Ces parenthèses doivent contenir %n nombres, et non %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no function “%1”. The functions are pow, gcd and if.</source>
        <translation>Il n’y a pas de fonction «&#xa0;%1&#xa0;». Les fonctions sont pow, gcd et if.</translation>
    </message>
    <message>
        <source>One number is needed here, not a list.</source>
        <translation>Il faut ici un seul nombre, et non une liste.</translation>
    </message>
    <message>
        <source>A picture must be a file in the lesson&apos;s folder or below it, and “%1” is not.</source>
        <translation>Une image doit être un fichier du dossier de la leçon ou d’un sous-dossier, ce qui n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no picture “%1” beside the lesson.</source>
        <translation>Il n’y a pas d’image «&#xa0;%1&#xa0;» à côté de la leçon.</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 pictures, of %2 MiB in all.</source>
        <translation>Une leçon peut avoir au plus %1 images, de %2 Mio au total.</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 KiB.</source>
        <translation>Une leçon peut faire au plus %1 Kio.</translation>
    </message>
    <message>
        <source>This line is not in UTF-8. In the editor that made the file, choose Save As, and then the encoding UTF-8.</source>
        <translation>Cette ligne n’est pas en UTF-8. Dans l’éditeur qui a créé le fichier, choisissez Enregistrer sous, puis l’encodage UTF-8.</translation>
    </message>
    <message>
        <source>A page may have at most %1 pictures.</source>
        <translation>Une page peut avoir au plus %1 images.</translation>
    </message>
    <message>
        <source>A large formula stands on one line, between “$$” and “$$”.</source>
        <translation>Une grande formule tient sur une seule ligne, entre «&#xa0;$$&#xa0;» et «&#xa0;$$&#xa0;».</translation>
    </message>
    <message>
        <source>“reveal:” waits for a task, and this page has none. Use “show:”.</source>
        <translation>«&#xa0;reveal:&#xa0;» attend une tâche, et cette page n’en a pas. Utilisez «&#xa0;show:&#xa0;».</translation>
    </message>
    <message>
        <source>“%1:” is no instruction. The instructions are %2.</source>
        <translation>«&#xa0;%1:&#xa0;» n’est pas une instruction. Les instructions sont %2.</translation>
    </message>
    <message>
        <source>A title has from 1 to %1 characters.</source>
        <translation>Un titre a de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>This line belongs on a page. Start one above it, as in “## First page”.</source>
        <translation>Cette ligne doit figurer dans une page. Commencez-en une au-dessus, comme dans «&#xa0;## Première page&#xa0;».</translation>
    </message>
    <message>
        <source>A lesson starts with its title, as in “# My lesson”.</source>
        <translation>Une leçon commence par son titre, comme dans «&#xa0;# Ma leçon&#xa0;».</translation>
    </message>
    <message>
        <source>A lesson has only one title. A page starts with “##”.</source>
        <translation>Une leçon n’a qu’un titre. Une page commence par «&#xa0;##&#xa0;».</translation>
    </message>
    <message>
        <source>A lesson may have at most %1 pages.</source>
        <translation>Une leçon peut avoir au plus %1 pages.</translation>
    </message>
    <message>
        <source>A page may have at most %1 characters. Divide this one with “##”.</source>
        <translation>Une page peut avoir au plus %1 caractères. Divisez celle-ci avec «&#xa0;##&#xa0;».</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>This block of code is never closed. End it with a line “```”.</source>
        <translation>Ce bloc de code n’est jamais fermé. Terminez-le par une ligne «&#xa0;```&#xa0;».</translation>
    </message>
    <message>
        <source>A lesson needs a title and a page, as in “# My lesson” and “## First page”.</source>
        <translation>Il faut à une leçon un titre et une page, comme «&#xa0;# Ma leçon&#xa0;» et «&#xa0;## Première page&#xa0;».</translation>
    </message>
    <message>
        <source>An answer is missing on this line.</source>
        <translation>Il manque une réponse sur cette ligne.</translation>
    </message>
    <message>
        <source>A page has only one task. Start a new page with “##”.</source>
        <translation>Une page n’a qu’une tâche. Commencez une nouvelle page avec «&#xa0;##&#xa0;».</translation>
    </message>
    <message>
        <source>This line is part of a task, so a line with “?” or “do:” must come before it.</source>
        <translation>Cette ligne fait partie d’une tâche&#xa0;: une ligne avec «&#xa0;?&#xa0;» ou «&#xa0;do:&#xa0;» doit donc la précéder.</translation>
    </message>
    <message>
        <source>A question has one “answer:” line. Separate several right answers by “|”.</source>
        <translation>Une question n’a qu’une ligne «&#xa0;answer:&#xa0;». S’il y a plusieurs bonnes réponses, séparez-les par «&#xa0;|&#xa0;».</translation>
    </message>
    <message>
        <source>This task says nothing. Write the question or the action on this line.</source>
        <translation>Cette tâche ne dit rien. Écrivez la question ou l’action sur cette ligne.</translation>
    </message>
    <message>
        <source>An action needs one “until:” line, and has neither choices nor an answer.</source>
        <translation>Il faut à une action une seule ligne «&#xa0;until:&#xa0;», et elle n’a ni choix ni réponse.</translation>
    </message>
    <message>
        <source>A question needs either choices, such as “- [x] Yes”, or an “answer:” line.</source>
        <translation>Il faut à une question soit des choix, tels que «&#xa0;- [x] Oui&#xa0;», soit une ligne «&#xa0;answer:&#xa0;».</translation>
    </message>
    <message>
        <source>A question has from 2 to %1 choices.</source>
        <translation>Une question a de 2 à %1 choix.</translation>
    </message>
    <message>
        <source>Exactly one choice must be marked “[x]” as right, and here %1 are.</source>
        <translation>Un choix et un seul doit être marqué «&#xa0;[x]&#xa0;» comme juste, et il y en a ici %1.</translation>
    </message>
    <message>
        <source>It needs straight quotation marks, and this line has curly ones.</source>
        <translation>Il faut des guillemets droits, et cette ligne a des guillemets typographiques.</translation>
    </message>
    <message>
        <source>The line must start with “{” and end with “}”.</source>
        <translation>La ligne doit commencer par «&#xa0;{ » et finir par « }&#xa0;».</translation>
    </message>
    <message>
        <source>Look for a missing or extra comma, colon, bracket or quotation mark near the end of “%1”.</source>
        <translation>Cherchez une virgule, un deux-points, un crochet, une accolade ou un guillemet en trop ou en moins vers la fin de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a JSON object on one line, such as %1. %2</source>
        <translation>Ce n’est pas un objet JSON sur une seule ligne, tel que %1. %2</translation>
    </message>
    <message>
        <source>There is no view here to change. Name one, as in {&quot;panel&quot;: &quot;grid&quot;}.</source>
        <translation>Il n’y a ici aucune vue à modifier. Nommez-en une, comme dans {&quot;panel&quot;: &quot;grid&quot;}.</translation>
    </message>
    <message>
        <source>A goal is about the page&apos;s view. Set that up with “show:”, and name only fields here.</source>
        <translation>Un objectif porte sur la vue de la page. Définissez-la avec «&#xa0;show:&#xa0;», et ne nommez ici que des champs.</translation>
    </message>
    <message>
        <source>This goal holds already when the page opens, so the student would have nothing to do.</source>
        <translation>Cet objectif est déjà atteint à l’ouverture de la page&#xa0;: l’étudiant n’aurait rien à faire.</translation>
    </message>
    <message>
        <source>a list of two or four numbers</source>
        <translation>une liste de deux ou quatre nombres</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>a number that shares no factor with %1</source>
        <translation>un nombre sans facteur commun avec %1</translation>
    </message>
    <message>
        <source>The game “%1” has no field “%2”.</source>
        <translation>Le jeu «&#xa0;%1&#xa0;» n’a pas de champ «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Without a “target” the claimed point must go in, so “withPoint” cannot be false.</source>
        <translation>Sans «&#xa0;target&#xa0;», le point affirmé doit entrer dans la question&#xa0;: «&#xa0;withPoint&#xa0;» ne peut donc pas valoir false.</translation>
    </message>
    <message>
        <source>a number below %1 that shares no factor with it</source>
        <translation>un nombre inférieur à %1 et sans facteur commun avec lui</translation>
    </message>
    <message>
        <source>“twoMaps” shows the Legendre example as the signer sees it, so it goes with neither “public” nor another “kind”.</source>
        <translation>«&#xa0;twoMaps&#xa0;» montre l’exemple Legendre tel que le voit le signataire&#xa0;: il ne va donc ni avec «&#xa0;public&#xa0;» ni avec un autre «&#xa0;kind&#xa0;».</translation>
    </message>
    <message>
        <source>These settings would take too long for a lesson. With them, “trials” must be at most %1, and it is %2.</source>
        <translation>Ces réglages prendraient trop de temps pour une leçon. Avec eux, «&#xa0;trials&#xa0;» doit valoir au plus %1, et il vaut %2.</translation>
    </message>
    <message>
        <source>The panel “%1” has no field “%2”. Its fields are %3.</source>
        <translation>Le panneau «&#xa0;%1&#xa0;» n’a pas de champ «&#xa0;%2&#xa0;». Ses champs sont %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>so %1</source>
        <translation>donc %1</translation>
    </message>
    <message>
        <source>%1, where %2</source>
        <translation>%1, où %2</translation>
    </message>
    <message>
        <source>An impostor offers to confirm the signature</source>
        <translation>Un imposteur propose de confirmer la signature</translation>
    </message>
    <message>
        <source>He switches to a second map, and offers to deny his own signature</source>
        <translation>Il passe à une seconde fonction et propose de désavouer sa signature</translation>
    </message>
    <message>
        <source>He finds the signature true, but offers to deny it</source>
        <translation>Il voit que la signature est vraie, mais propose de la désavouer</translation>
    </message>
    <message>
        <source>He finds the signature false, but offers to confirm it</source>
        <translation>Il voit que la signature est fausse, mais propose de la confirmer</translation>
    </message>
    <message>
        <source>He finds her λ with his second map</source>
        <translation>Il trouve λ grâce à sa seconde fonction</translation>
    </message>
    <message>
        <source>He finds no gap, so he has to guess her λ</source>
        <translation>Il ne trouve aucun écart&#xa0;: il doit deviner λ</translation>
    </message>
    <message>
        <source>He has no secret, so he has to guess the colour</source>
        <translation>Il n’a pas le secret&#xa0;: il doit deviner la couleur</translation>
    </message>
    <message>
        <source>He answers truly, and hopes that the error cancels</source>
        <translation>Il répond sans mentir, en espérant que l’erreur s’annule</translation>
    </message>
    <message>
        <source>She has no use for this proof, and hangs up</source>
        <translation>Cette preuve ne lui sert à rien&#xa0;: elle raccroche</translation>
    </message>
    <message>
        <source>She sends a trick question</source>
        <translation>Elle envoie une question piège</translation>
    </message>
    <message>
        <source>She shows made-up coins</source>
        <translation>Elle montre des aléas inventés</translation>
    </message>
    <message>
        <source>She sees what she has gained</source>
        <translation>Elle regarde ce qu’elle a gagné</translation>
    </message>
    <message>
        <source>He offers to confirm, without checking the signature</source>
        <translation>Il propose de confirmer sans vérifier la signature</translation>
    </message>
    <message>
        <source>He does not build the question again</source>
        <translation>Il ne reconstruit pas la question</translation>
    </message>
    <message>
        <source>He seals his answer without a random ρ</source>
        <translation>Il scelle sa réponse sans ρ aléatoire</translation>
    </message>
    <message>
        <source>She compares his answer with hers</source>
        <translation>Elle compare la réponse reçue à la sienne</translation>
    </message>
    <message>
        <source>He could not prove it: his answer is wrong</source>
        <translation>Il n’a pas pu le prouver&#xa0;: sa réponse est fausse</translation>
    </message>
    <message>
        <source>He could not prove it: he is wrong in %1 of %2 rounds</source>
        <translation>Il n’a pas pu le prouver&#xa0;: il se trompe dans %1 des %2 tours</translation>
    </message>
    <message>
        <source>The run ends with no proof</source>
        <translation>L’exécution s’achève sans preuve</translation>
    </message>
    <message>
        <source>She finds nothing wrong with his answer, and believes him</source>
        <translation>Elle ne trouve rien à redire à sa réponse, et le croit</translation>
    </message>
    <message>
        <source>He has found her λ in all %1 rounds, so the signature is false</source>
        <translation>Il a trouvé λ à chacun des %1 tours&#xa0;: la signature est fausse</translation>
    </message>
    <message>
        <source>All %1 answers are as she expected, so she accepts the signature</source>
        <translation>Les %1 réponses sont celles attendues&#xa0;: elle accepte la signature</translation>
    </message>
    <message>
        <source>Her coins do not give her question, so he breaks off</source>
        <translation>Les aléas ne redonnent pas la question&#xa0;: il s’arrête là</translation>
    </message>
    <message>
        <source>He breaks off</source>
        <translation>Il s’arrête là</translation>
    </message>
    <message>
        <source>She hangs up</source>
        <translation>Elle raccroche</translation>
    </message>
    <message>
        <source>He works out whether the signature is true</source>
        <translation>Il calcule si la signature est vraie</translation>
    </message>
    <message>
        <source>He says that the signature is false, and offers to deny it</source>
        <translation>Il dit que la signature est fausse et propose de la désavouer</translation>
    </message>
    <message>
        <source>He says that the signature is true, and offers to confirm it</source>
        <translation>Il dit que la signature est vraie et propose de la confirmer</translation>
    </message>
    <message>
        <source>What is the cheater&apos;s plan?</source>
        <translation>Quel est le plan du tricheur&#xa0;?</translation>
    </message>
    <message>
        <source>What is the defence?</source>
        <translation>Quelle est la parade&#xa0;?</translation>
    </message>
    <message>
        <source>Why this step?</source>
        <translation>Pourquoi cette étape&#xa0;?</translation>
    </message>
    <message>
        <source>What if it were skipped?</source>
        <translation>Et si on la sautait&#xa0;?</translation>
    </message>
    <message>
        <source>“%1”, %2</source>
        <extracomment>%1 is the key&apos;s name, and %2 its kind and size.</extracomment>
        <translation>«&#xa0;%1&#xa0;», %2</translation>
    </message>
    <message>
        <source>Key:</source>
        <translation>Clé&#xa0;:</translation>
    </message>
    <message>
        <source>Document:</source>
        <translation>Document&#xa0;:</translation>
    </message>
    <message>
        <source>Signature:</source>
        <translation>Signature&#xa0;:</translation>
    </message>
    <message>
        <source>The signer cheats:</source>
        <translation>Le signataire triche&#xa0;:</translation>
    </message>
    <message>
        <source>The verifier cheats:</source>
        <translation>La vérificatrice triche&#xa0;:</translation>
    </message>
    <message>
        <source>His key says: %1</source>
        <translation>Sa clé dit&#xa0;: %1</translation>
    </message>
    <message>
        <source>The signature claims: %1</source>
        <translation>La signature affirme&#xa0;: %1</translation>
    </message>
    <message>
        <source>His secret: %1</source>
        <translation>Son secret&#xa0;: %1</translation>
    </message>
    <message>
        <source>A number&apos;s colour is its value under Hom. A key point g has the colour e, and the signature claims the colour z for a point x.</source>
        <translation>La couleur d’un nombre est sa valeur par Hom. Un point g de la clé a la couleur e, et la signature affirme qu’un point x a la couleur z.</translation>
    </message>
    <message>
        <source>The formulas follow round %1 of %2 and symbol %3 of %4.</source>
        <translation>Les formules suivent le tour %1 sur %2 et le symbole %3 sur %4.</translation>
    </message>
    <message>
        <source>Dots stand for secrets that are left out.</source>
        <translation>Des pastilles remplacent les secrets omis.</translation>
    </message>
    <message>
        <source>He sends: %1</source>
        <translation>Il envoie&#xa0;: %1</translation>
    </message>
    <message>
        <source>She sends: %1</source>
        <translation>Elle envoie&#xa0;: %1</translation>
    </message>
    <message>
        <source>MOVA: %1</source>
        <translation>MOVA&#xa0;: %1</translation>
    </message>
    <message>
        <source>A MOVA confirmation</source>
        <translation>Une confirmation MOVA</translation>
    </message>
    <message>
        <source>A MOVA denial</source>
        <translation>Un désaveu MOVA</translation>
    </message>
    <message>
        <source>%1, step by step</source>
        <translation>%1, pas à pas</translation>
    </message>
    <message>
        <source>She accepts his proof that the signature is false.</source>
        <translation>Elle est convaincue que la signature est fausse.</translation>
    </message>
    <message>
        <source>She accepts his proof that the signature is true.</source>
        <translation>Elle est convaincue que la signature est vraie.</translation>
    </message>
    <message>
        <source>This short run shows the idea; a full one has %1 rounds.</source>
        <translation>Cette courte exécution montre l’idée&#xa0;; il faut normalement %1 tours.</translation>
    </message>
    <message>
        <source>Caught: he did not find her λ. A failed denial is not a confirmation.</source>
        <translation>Démasqué&#xa0;: il n’a pas trouvé λ. Un désaveu raté n’est pas une confirmation.</translation>
    </message>
    <message>
        <source>Caught: it is not the answer that she expects. A failed confirmation is not a denial.</source>
        <translation>Démasqué&#xa0;: ce n’est pas la réponse attendue. Une confirmation ratée n’est pas un désaveu.</translation>
    </message>
    <message>
        <source>Lucky: her coins suited him in every round.</source>
        <translation>Coup de chance&#xa0;: les aléas l’ont servi à chaque tour.</translation>
    </message>
    <message>
        <source>No number of rounds would catch him; only the key proof does.</source>
        <translation>Aucun nombre de tours ne le démasquerait&#xa0;; seule la preuve de clé le fait.</translation>
    </message>
    <message>
        <source>Lucky</source>
        <translation>Coup de chance</translation>
    </message>
    <message>
        <source>Her guess was the true signature as it stood.</source>
        <translation>Son essai était déjà la vraie signature.</translation>
    </message>
    <message>
        <source>Foiled</source>
        <translation>Attaque déjouée</translation>
    </message>
    <message>
        <source>The run has shown her no colour that she did not know.</source>
        <translation>L’exécution ne lui a appris aucune couleur nouvelle.</translation>
    </message>
    <message>
        <source>She now knows one wrong value for the first symbol. Further runs give her the rest.</source>
        <translation>Elle peut exclure une valeur du premier symbole. D’autres exécutions lui donneront le reste.</translation>
    </message>
    <message>
        <source>She now has a signature that he never gave her: %1.</source>
        <translation>Elle détient une signature qu’il ne lui a jamais donnée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>She now knows that the first symbol is %1. Further runs give her the rest.</source>
        <translation>Elle sait que le premier symbole est %1. D’autres exécutions lui donneront le reste.</translation>
    </message>
    <message>
        <source>Leaked</source>
        <translation>Fuite</translation>
    </message>
    <message>
        <source>Safeguard missing</source>
        <translation>Garde-fou absent</translation>
    </message>
    <message>
        <source>A careful signer does this: %1</source>
        <translation>Ce que fait un signataire prudent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stopped here</source>
        <translation>Arrêtée ici</translation>
    </message>
    <message>
        <source>Verdict: _________</source>
        <translation>Verdict&#xa0;: _________</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>Exécution terminée</translation>
    </message>
    <message>
        <source>Only she knows what she has learnt from it.</source>
        <translation>Elle seule sait ce qu’elle en a appris.</translation>
    </message>
    <message>
        <source>A tile is a number. Its colour, repeated in its badge, is its value under the signer&apos;s secret map Hom. Grey means unknown, and a dashed edge means that the colour rests on the signature.</source>
        <translation>Une tuile est un nombre. Sa couleur, rappelée dans sa pastille, est sa valeur par Hom, la fonction secrète du signataire. Le gris signifie «&#xa0;inconnue&#xa0;», et un bord en tirets, que la couleur repose sur la signature.</translation>
    </message>
    <message>
        <source>Blanks need numbers that a student can work with. Choose the example By hand with the four moves, honest parties and everyone&apos;s view.</source>
        <translation>Les cases à remplir demandent des nombres qu’un étudiant peut manier. Choisissez l’exemple «&#xa0;À la main&#xa0;», avec les quatre messages, des parties honnêtes et le point de vue de tous.</translation>
    </message>
    <message>
        <source>Fill in the lines and the empty boxes.</source>
        <translation>Complétez les lignes et les cases vides.</translation>
    </message>
    <message>
        <source>A variant of the MOVA protocols</source>
        <translation>Une variante des protocoles MOVA</translation>
    </message>
    <message>
        <source>She hashes the document, and sends the digest with her request.</source>
        <translation>Elle hache le document et envoie le haché avec sa demande.</translation>
    </message>
    <message>
        <source>Both parties compute it from the document.</source>
        <translation>Les deux parties calculent cette valeur à partir du document.</translation>
    </message>
    <message>
        <source>In this example it is simply given.</source>
        <translation>Dans cet exemple, cette valeur est simplement donnée.</translation>
    </message>
    <message>
        <source>It comes from the signature that she brought.</source>
        <translation>Cette valeur vient de la signature qu’elle a apportée.</translation>
    </message>
    <message>
        <source>It comes from his public key.</source>
        <translation>Cette valeur vient de la clé publique du signataire.</translation>
    </message>
    <message>
        <source>He chose it when he made his key.</source>
        <translation>Il a choisi cette valeur en créant sa clé.</translation>
    </message>
    <message>
        <source>She draws it at the step %1, and shows it with her coins.</source>
        <extracomment>In these sentences &quot;it&quot; is the value of a letter, and %1 is the name of a step.</extracomment>
        <translation>Elle tire cette valeur à l’étape «&#xa0;%1&#xa0;» et la montre avec ses aléas.</translation>
    </message>
    <message>
        <source>He works it out at the step %1, and keeps it to himself.</source>
        <translation>Il calcule cette valeur à l’étape «&#xa0;%1&#xa0;» et la garde pour lui.</translation>
    </message>
    <message>
        <source>He works it out at the step %1, and seals it in the envelope.</source>
        <translation>Il calcule cette valeur à l’étape «&#xa0;%1&#xa0;» et la scelle dans l’enveloppe.</translation>
    </message>
    <message>
        <source>She builds it from her coins at the step %1, and sends it.</source>
        <translation>Elle construit cette valeur avec ses aléas à l’étape «&#xa0;%1&#xa0;» et l’envoie.</translation>
    </message>
    <message>
        <source>She works it out at the step %1, and sends it with u.</source>
        <translation>Elle calcule cette valeur à l’étape «&#xa0;%1&#xa0;» et l’envoie avec u.</translation>
    </message>
    <message>
        <source>She works it out at the step %1, and keeps it.</source>
        <translation>Elle calcule cette valeur à l’étape «&#xa0;%1&#xa0;» et la garde.</translation>
    </message>
    <message>
        <source>He works it out at the step %1, and never shows it.</source>
        <translation>Il calcule cette valeur à l’étape «&#xa0;%1&#xa0;» et ne la montre jamais.</translation>
    </message>
    <message>
        <source>He draws it at the step %1, and sends it when he opens the envelope.</source>
        <translation>Il tire cette valeur à l’étape «&#xa0;%1&#xa0;» et l’envoie en ouvrant l’enveloppe.</translation>
    </message>
    <message>
        <source>He computes it at the step %1, and sends it.</source>
        <translation>Il calcule cette valeur à l’étape «&#xa0;%1&#xa0;» et l’envoie.</translation>
    </message>
    <message>
        <source>Both parties can compute it after the step %1.</source>
        <translation>Les deux parties peuvent calculer cette valeur après l’étape «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 for each round</source>
        <translation>%1 pour chaque tour</translation>
    </message>
    <message>
        <source>Sealed answer</source>
        <translation>Réponse scellée</translation>
    </message>
    <message>
        <source>no secret</source>
        <translation>pas de secret</translation>
    </message>
    <message>
        <source>changed to a second map</source>
        <translation>une seconde fonction</translation>
    </message>
    <message>
        <source>second colour</source>
        <translation>seconde couleur</translation>
    </message>
    <message>
        <source>true colour</source>
        <translation>vraie couleur</translation>
    </message>
    <message>
        <source>she cannot see its colour</source>
        <translation>elle ne voit pas sa couleur</translation>
    </message>
    <message>
        <source>is said to have the colour</source>
        <translation>aurait la couleur</translation>
    </message>
    <message>
        <source>dashed: only a claim</source>
        <translation>tirets&#xa0;: simple affirmation</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>le document</translation>
    </message>
    <message>
        <source>he does not colour it</source>
        <translation>il ne le colore pas</translation>
    </message>
    <message>
        <source>he takes this on trust</source>
        <translation>il y croit sur parole</translation>
    </message>
    <message>
        <source>the point</source>
        <translation>le point</translation>
    </message>
    <message>
        <source>claimed colour</source>
        <translation>couleur affirmée</translation>
    </message>
    <message>
        <source>another document</source>
        <translation>un autre document</translation>
    </message>
    <message>
        <source>sent as her question</source>
        <translation>envoyé comme question</translation>
    </message>
    <message>
        <source>her question</source>
        <translation>la question</translation>
    </message>
    <message>
        <source>✓ as received</source>
        <translation>✓ comme reçu</translation>
    </message>
    <message>
        <source>✗ not as received</source>
        <translation>✗ pas comme reçu</translation>
    </message>
    <message>
        <source>his guess</source>
        <translation>son pari</translation>
    </message>
    <message>
        <source>its colour: his answer</source>
        <translation>sa couleur&#xa0;: la réponse</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>un pari</translation>
    </message>
    <message>
        <source>copies</source>
        <translation>copies</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>prédite</translation>
    </message>
    <message>
        <source>the gap</source>
        <translation>l’écart</translation>
    </message>
    <message>
        <source>to the power</source>
        <translation>puissance</translation>
    </message>
    <message>
        <source>his answers</source>
        <translation>ses réponses</translation>
    </message>
    <message>
        <source>his answer</source>
        <translation>sa réponse</translation>
    </message>
    <message>
        <source>not random</source>
        <translation>non aléatoire</translation>
    </message>
    <message>
        <source>random bytes</source>
        <translation>octets aléatoires</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>a random number
to disguise u</source>
        <translation>un nombre aléatoire
pour masquer u</translation>
    </message>
    <message>
        <source>copies of the
claimed point</source>
        <translation>copies du
point affirmé</translation>
    </message>
    <message>
        <source>copies of a
key point</source>
        <translation>copies d’un
point de la clé</translation>
    </message>
    <message>
        <source>Anyone can now work out %1</source>
        <translation>Chacun peut alors calculer %1</translation>
    </message>
    <message>
        <source>the envelope stays shut</source>
        <translation>l’enveloppe reste fermée</translation>
    </message>
    <message>
        <source>she hid</source>
        <translation>elle a caché</translation>
    </message>
    <message>
        <source>he found</source>
        <translation>il a trouvé</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Claimed colour</source>
        <translation>Couleur affirmée</translation>
    </message>
    <message>
        <source>Grey: these colours would give away a signature, so they are hidden.</source>
        <translation>En gris&#xa0;: ces couleurs trahiraient une signature, elles sont donc masquées.</translation>
    </message>
    <message>
        <source>Grey: he works this out in private.</source>
        <translation>En gris&#xa0;: il fait ce calcul en privé.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Anyone can hash the document to these points. A grey “?” is an unknown colour.</source>
        <translation>Chacun obtient ces points en hachant le document. Un «&#xa0;?&#xa0;» gris est une couleur inconnue.</translation>
    </message>
    <message>
        <source>Anyone knows these points. A grey “?” is an unknown colour.</source>
        <translation>Chacun connaît ces points. Un «&#xa0;?&#xa0;» gris est une couleur inconnue.</translation>
    </message>
    <message>
        <source>The signature spells a colour for each. Dashed means: claimed, not yet proved.</source>
        <translation>La signature donne à chacun une couleur. En tirets&#xa0;: affirmée, pas encore prouvée.</translation>
    </message>
    <message>
        <source>Grey: he never works these out, and takes the claims on trust.</source>
        <translation>En gris&#xa0;: il ne les calcule jamais et croit les affirmations sur parole.</translation>
    </message>
    <message>
        <source>Grey: without the secret, he cannot tell.</source>
        <translation>En gris&#xa0;: sans le secret, il ne peut pas savoir.</translation>
    </message>
    <message>
        <source>Every claim is true.</source>
        <translation>Toutes les affirmations sont vraies.</translation>
    </message>
    <message>
        <source>Wrong claims: %1 of %2. One is enough to make the signature false.</source>
        <translation>Affirmations fausses&#xa0;: %1 sur %2. Une seule suffit à rendre la signature fausse.</translation>
    </message>
    <message>
        <source>She asks</source>
        <translation>Elle demande</translation>
    </message>
    <message>
        <source>Each round has a question: a product of key points and claimed points that her coins pick.</source>
        <translation>À chaque tour sa question&#xa0;: un produit de points de la clé et de points affirmés, choisis par les aléas.</translation>
    </message>
    <message>
        <source>A liar may be lucky in one round, but hardly in all.</source>
        <translation>Un menteur peut avoir de la chance à un tour, mais difficilement à tous.</translation>
    </message>
    <message>
        <source>She hides</source>
        <translation>Elle cache</translation>
    </message>
    <message>
        <source>She predicts</source>
        <translation>Elle prédit</translation>
    </message>
    <message>
        <source>Each round asks about all %1 symbols with one λ. These are the questions for symbol %2.</source>
        <translation>Chaque tour porte sur les %1 symboles avec un seul λ. Voici les questions du symbole %2.</translation>
    </message>
    <message>
        <source>Each question has λ copies of the claimed point in it.</source>
        <translation>Chaque question contient λ copies du point affirmé.</translation>
    </message>
    <message>
        <source>He finds</source>
        <translation>Il trouve</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>L’écart</translation>
    </message>
    <message>
        <source>The error</source>
        <translation>L’erreur</translation>
    </message>
    <message>
        <source>Each gap is λ times its error, so a wrong symbol shows %1</source>
        <translation>Chaque écart vaut λ fois son erreur&#xa0;: un symbole faux révèle %1</translation>
    </message>
    <message>
        <source>No symbol is wrong, so there is no gap. He guesses %1</source>
        <translation>Aucun symbole n’est faux, donc aucun écart. Il parie sur %1</translation>
    </message>
    <message>
        <source>He guesses</source>
        <translation>Il parie</translation>
    </message>
    <message>
        <source>He cannot see the colours, so each answer is a guess.</source>
        <translation>Il ne voit pas les couleurs&#xa0;: chaque réponse est un pari.</translation>
    </message>
    <message>
        <source>His secret map gives each grey number its true colour.</source>
        <translation>Sa fonction secrète donne à chaque nombre gris sa vraie couleur.</translation>
    </message>
    <message>
        <source>The gap is λ times the error: %1</source>
        <translation>L’écart vaut λ fois l’erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>She asked</source>
        <translation>Elle a demandé</translation>
    </message>
    <message>
        <source>She sends the coins of every round: which points went in, and how often.</source>
        <translation>Elle envoie les aléas de chaque tour&#xa0;: quels points ont servi, et combien de fois.</translation>
    </message>
    <message>
        <source>She hid</source>
        <translation>Elle a caché</translation>
    </message>
    <message>
        <source>Her coins give</source>
        <translation>Les aléas donnent</translation>
    </message>
    <message>
        <source>Anyone can now work out the colours that she expects.</source>
        <translation>Chacun peut alors calculer les couleurs qu’elle attend.</translation>
    </message>
    <message>
        <source>He received</source>
        <translation>Il a reçu</translation>
    </message>
    <message>
        <source>Her coins give it</source>
        <translation>Les aléas le donnent</translation>
    </message>
    <message>
        <source>In every round her coins give exactly what she sent, so no question was a trick.</source>
        <translation>À chaque tour, ses aléas donnent exactement ce qu’elle a envoyé&#xa0;: aucune question n’était un piège.</translation>
    </message>
    <message>
        <source>Her coins do not give what she sent, so the envelope stays shut.</source>
        <translation>Ses aléas ne donnent pas ce qu’elle a envoyé&#xa0;: l’enveloppe reste fermée.</translation>
    </message>
    <message>
        <source>This is what he would have seen.</source>
        <translation>Voici ce qu’il aurait vu.</translation>
    </message>
    <message>
        <source>He found</source>
        <translation>Il a trouvé</translation>
    </message>
    <message>
        <source>Impostor</source>
        <translation>Imposteur</translation>
    </message>
    <message>
        <source>that he has no secret key</source>
        <translation>qu’il n’a pas de clé secrète</translation>
    </message>
    <message>
        <source>that two maps fit his key</source>
        <translation>que deux fonctions conviennent à sa clé</translation>
    </message>
    <message>
        <source>so he can colour any number</source>
        <translation>il peut donc tout colorer</translation>
    </message>
    <message>
        <source>her coins %1</source>
        <translation>ses aléas %1</translation>
    </message>
    <message>
        <source>that her question is a trick</source>
        <translation>que c’est une question piège</translation>
    </message>
    <message>
        <source>her hidden %1</source>
        <translation>%1, caché</translation>
    </message>
    <message>
        <source>the %1 of each round</source>
        <translation>le %1 de chaque tour</translation>
    </message>
    <message>
        <source>the colours %1 she expects</source>
        <translation>les couleurs %1 attendues</translation>
    </message>
    <message>
        <source>expects %1</source>
        <translation>attend %1</translation>
    </message>
    <message>
        <source>colour of g</source>
        <translation>couleur de g</translation>
    </message>
    <message>
        <source>colours of g₁, g₂</source>
        <translation>couleurs de g₁, g₂</translation>
    </message>
    <message>
        <source>his key: g</source>
        <translation>sa clé&#xa0;: g</translation>
    </message>
    <message>
        <source>his key: g₁, g₂</source>
        <translation>sa clé&#xa0;: g₁, g₂</translation>
    </message>
    <message>
        <source>signature: %1</source>
        <translation>signature&#xa0;: %1</translation>
    </message>
    <message>
        <source>the signature claims for x</source>
        <translation>couleur affirmée pour x</translation>
    </message>
    <message>
        <source>%1, altered</source>
        <translation>%1, modifié</translation>
    </message>
    <message>
        <source>No, and I will prove&#xa0;it.</source>
        <translation>Non, et je le prouve.</translation>
    </message>
    <message>
        <source>Yes, and I will prove&#xa0;it.</source>
        <translation>Oui, et je le prouve.</translation>
    </message>
    <message>
        <source>his answers %1</source>
        <translation>ses réponses %1</translation>
    </message>
    <message>
        <source>his answer %1</source>
        <translation>sa réponse %1</translation>
    </message>
    <message>
        <source>Cheating verifier</source>
        <translation>Vérificatrice tricheuse</translation>
    </message>
    <message>
        <source>nothing any more: she has shown her coins</source>
        <translation>plus rien&#xa0;: elle a montré ses aléas</translation>
    </message>
    <message>
        <source>d = %1 colours</source>
        <translation>d = %1 couleurs</translation>
    </message>
    <message>
        <source>the modulus</source>
        <translation>le module</translation>
    </message>
    <message>
        <source>in or out?</source>
        <translation>pris ou non&#xa0;?</translation>
    </message>
    <message>
        <source>how often?</source>
        <translation>combien&#xa0;?</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>omis</translation>
    </message>
    <message>
        <source>in</source>
        <translation>pris</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 fois</translation>
    </message>
    <message>
        <source>many times</source>
        <translation>maintes fois</translation>
    </message>
    <message>
        <source>a square</source>
        <translation>un carré</translation>
    </message>
    <message>
        <source>adds no colour</source>
        <translation>n’ajoute rien</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>original</source>
        <translation>original</translation>
    </message>
    <message>
        <source>one signature</source>
        <translation>même signature</translation>
    </message>
    <message>
        <source>altered</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>By chance, the points of both documents have the same colours.</source>
        <translation>Par hasard, les points des deux documents ont les mêmes couleurs.</translation>
    </message>
    <message>
        <source>That happens to about 1 document in %1.</source>
        <translation>Cela arrive à environ 1 document sur %1.</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>À vous&#xa0;: %1</translation>
    </message>
    <message>
        <source>Claimed point</source>
        <translation>Point affirmé</translation>
    </message>
    <message>
        <source>The error is %1. One wrong claim makes the signature false.</source>
        <translation>L’erreur est %1. Une seule affirmation fausse rend la signature fausse.</translation>
    </message>
    <message>
        <source>The error is %1. Every claim is true.</source>
        <translation>L’erreur est %1. Toutes les affirmations sont vraies.</translation>
    </message>
    <message>
        <source>Each question holds λ copies of its own point. One %1 serves them all.</source>
        <translation>Chaque question contient λ copies de son propre point. Un même %1 sert à toutes.</translation>
    </message>
    <message>
        <source>Random number</source>
        <translation>Nombre aléatoire</translation>
    </message>
    <message>
        <source>Copies of</source>
        <translation>Copies de</translation>
    </message>
    <message>
        <source>Each question has coins of its own, but they share %1.</source>
        <translation>Chaque question a ses propres aléas, mais toutes partagent %1.</translation>
    </message>
    <message>
        <source>with</source>
        <translation>avec</translation>
    </message>
    <message>
        <source>He builds every question again, all with the same λ.</source>
        <translation>Il reconstruit chaque question, toujours avec le même λ.</translation>
    </message>
    <message>
        <source>The signature claims a colour for each point.</source>
        <translation>La signature affirme une couleur pour chaque point.</translation>
    </message>
    <message>
        <source>Dashed means: claimed, not yet proved.</source>
        <translation>En tirets&#xa0;: affirmée, pas encore prouvée.</translation>
    </message>
    <message>
        <source>Each side hashes the digest %1 to the same points.</source>
        <translation>Du haché %1, chaque partie dérive les mêmes points.</translation>
    </message>
    <message>
        <source>The signature claims %1, that is, %2</source>
        <translation>La signature affirme %1, c’est-à-dire %2</translation>
    </message>
    <message>
        <source>These values would give away the key or a signature, so they are hidden.</source>
        <translation>Ces valeurs trahiraient la clé ou une signature, elles sont donc masquées.</translation>
    </message>
    <message>
        <source>He works this out in private.</source>
        <translation>Il fait ce calcul en privé.</translation>
    </message>
    <message>
        <source>Without %1 and %2 he cannot find a colour, so he takes the signature on trust.</source>
        <translation>Sans %1 et %2, il ne peut trouver aucune couleur&#xa0;: il croit la signature sur parole.</translation>
    </message>
    <message>
        <source>He never works out %1, so he does not know whether the claim is true.</source>
        <translation>Il ne calcule jamais %1&#xa0;: il ignore donc si l’affirmation est vraie.</translation>
    </message>
    <message>
        <source>%1 is 0 at his key&apos;s points, so both maps fit.</source>
        <translation>%1 vaut 0 aux points de sa clé&#xa0;: les deux fonctions conviennent.</translation>
    </message>
    <message>
        <source>The claim is true.</source>
        <translation>L’affirmation est vraie.</translation>
    </message>
    <message>
        <source>The claim is false, with this error.</source>
        <translation>L’affirmation est fausse, avec cette erreur.</translation>
    </message>
    <message>
        <source>His offer is not the one that her attack needs.</source>
        <translation>Cette annonce n’est pas celle qu’il faut à son attaque.</translation>
    </message>
    <message>
        <source>She gives no reason.</source>
        <translation>Elle ne dit pas pourquoi.</translation>
    </message>
    <message>
        <source>%1 is a point of the document that she wants signed.</source>
        <translation>%1 est un point du document qu’elle veut faire signer.</translation>
    </message>
    <message>
        <source>She does not know its colour, and cannot find coins that give it.</source>
        <translation>Elle ignore sa couleur et ne peut pas trouver d’aléas qui le donnent.</translation>
    </message>
    <message>
        <source>She mixes in her guess %1 as well, and sends %2</source>
        <translation>Elle y mêle aussi son essai %1, et envoie %2</translation>
    </message>
    <message>
        <source>No gap, whatever λ is. He guesses %1</source>
        <translation>Aucun écart, quel que soit λ. Il parie sur %1</translation>
    </message>
    <message>
        <source>This symbol is right, so he reads λ from symbol %1.</source>
        <translation>Ce symbole est juste&#xa0;: il lit donc λ sur le symbole %1.</translation>
    </message>
    <message>
        <source>no one λ fits all the wrong symbols</source>
        <translation>aucun λ ne convient à tous les symboles faux</translation>
    </message>
    <message>
        <source>No one λ fits all symbols. He goes on with %1</source>
        <translation>Aucun λ ne convient à tous les symboles. Il continue avec %1</translation>
    </message>
    <message>
        <source>He guesses %1</source>
        <translation>Il parie sur %1</translation>
    </message>
    <message>
        <source>H is SHA-256, and ctx is public. With a fixed ρ, only v is unknown.</source>
        <translation>H est SHA-256 et ctx est public. Avec un ρ fixe, seul v est inconnu.</translation>
    </message>
    <message>
        <source>The envelope is a hash. H is SHA-256, and ctx ties it to this run.</source>
        <translation>L’enveloppe est un haché. H est SHA-256, et ctx la lie à cette exécution.</translation>
    </message>
    <message>
        <source>as received</source>
        <translation>comme reçu</translation>
    </message>
    <message>
        <source>she sent </source>
        <extracomment>An equation such as &quot;u = 6&quot; follows.</extracomment>
        <translation>elle a envoyé </translation>
    </message>
    <message>
        <source>She needs no opening. She hashes each possible %1, until one fits:</source>
        <translation>L’ouverture lui est inutile. Elle hache chaque %1 possible jusqu’à trouver le bon&#xa0;:</translation>
    </message>
    <message>
        <source>He broke off the run, and never showed his answer.</source>
        <translation>Il a interrompu l’exécution sans jamais montrer sa réponse.</translation>
    </message>
    <message>
        <source>not as sealed</source>
        <translation>pas comme scellé</translation>
    </message>
    <message>
        <source>as sealed</source>
        <translation>comme scellé</translation>
    </message>
    <message>
        <source>equal in all %1 rounds</source>
        <translation>égaux aux %1 tours</translation>
    </message>
    <message>
        <source>not equal</source>
        <translation>différents</translation>
    </message>
    <message>
        <source>not equal in %1 of %2 rounds</source>
        <translation>différents dans %1 des %2 tours</translation>
    </message>
    <message>
        <source>his %1, her %2</source>
        <extracomment>%1 and %2 are equations: what he answered, and what she expected.</extracomment>
        <translation>lui&#xa0;: %1, elle&#xa0;: %2</translation>
    </message>
    <message>
        <source>When numbers multiply, their colours add.</source>
        <translation>Quand les nombres se multiplient, leurs couleurs s’ajoutent.</translation>
    </message>
    <message>
        <source>When numbers multiply, so do their RSA colours.</source>
        <translation>Quand les nombres se multiplient, leurs couleurs RSA aussi.</translation>
    </message>
    <message>
        <source>She builds a question whose answer she already knows</source>
        <translation>Elle construit une question dont elle connaît déjà la réponse</translation>
    </message>
    <message>
        <source>So she knows the colour w of u, if the signature is true. Random coins pick the factors. Any u can be made with a claimed point or without, so not even he can tell what went in.</source>
        <translation>Elle connaît donc la couleur w de u, si la signature est vraie. Des aléas choisissent les facteurs. Tout u s’obtient avec ou sans point affirmé&#xa0;: même lui ignore quels facteurs ont servi.</translation>
    </message>
    <message>
        <source>Asked about x directly, he could say whatever suited him. With x perhaps hidden in u, he cannot tell which answer she expects.</source>
        <translation>Interrogé directement sur x, il pourrait dire ce qui l’arrange. Comme x est peut-être caché dans u, il ne peut savoir quelle réponse elle attend.</translation>
    </message>
    <message>
        <source>She hides a secret number λ in her question</source>
        <translation>Elle cache un nombre secret λ dans sa question</translation>
    </message>
    <message>
        <source>She picks λ at random, and mixes in λ copies of a claimed point. She sends u with the colour w that the signature predicts, and dares him to find λ. He can do so only if the signature is false.</source>
        <translation>Elle tire λ au hasard et incorpore λ copies d’un point affirmé. Elle envoie u avec la couleur w que prédit la signature, et le défie de trouver λ. Il ne le peut que si la signature est fausse.</translation>
    </message>
    <message>
        <source>If λ entered w but not u, he could always read it, and so deny his own true signatures.</source>
        <translation>Si λ entrait dans w mais pas dans u, il pourrait toujours le lire, et donc désavouer ses propres signatures vraies.</translation>
    </message>
    <message>
        <source>He finds the colour of her question with his secret</source>
        <translation>Il trouve la couleur de la question grâce à son secret</translation>
    </message>
    <message>
        <source>If the signature is true, he finds exactly the colour w that she expects, though he has never seen it. If it is false, her w is off whenever the wrong point went in, and he cannot tell when.</source>
        <translation>Si la signature est vraie, il trouve exactement la couleur w qu’elle attend, sans l’avoir jamais vue. Sinon, w est décalé chaque fois que le mauvais point a servi, et il ne peut savoir quand.</translation>
    </message>
    <message>
        <source>He would have to guess w. A guess may pass one round, but hardly all of them.</source>
        <translation>Il devrait deviner w. Cela peut réussir à un tour, mais difficilement à tous.</translation>
    </message>
    <message>
        <source>He reads her λ from the gap between her colour and the true one</source>
        <translation>Il lit λ dans l’écart entre la couleur envoyée et la vraie</translation>
    </message>
    <message>
        <source>A false claim is wrong by an error δ. Each copy of its point brings one such error into her w, so the gap tells him how many went in. A true signature leaves no gap, and he could only guess.</source>
        <translation>Une affirmation fausse comporte une erreur δ. Chaque copie de son point ajoute cette erreur à w&#xa0;: l’écart lui dit combien il y en a. Une signature vraie ne laisse aucun écart, et il ne pourrait que deviner.</translation>
    </message>
    <message>
        <source>He would have to guess λ. If no λ fits, he picks one at random and carries on: stopping here would tell a dishonest verifier which symbols are right.</source>
        <translation>Il devrait deviner λ. Si aucun λ ne convient, il en tire un au hasard et continue&#xa0;: s’arrêter ici dirait à une vérificatrice malhonnête quels symboles sont justes.</translation>
    </message>
    <message>
        <source>His answer is the one she expected, so she accepts the signature</source>
        <translation>C’est la réponse qu’elle attendait&#xa0;: elle accepte la signature</translation>
    </message>
    <message>
        <source>He has found her λ, so the signature is false</source>
        <translation>Il a trouvé λ&#xa0;: la signature est donc fausse</translation>
    </message>
    <message>
        <source>He sealed his answer before he saw her coins, so a right one convinces her. It convinces nobody else: she knew the answer all along, and could have written every message herself.</source>
        <translation>Il a scellé sa réponse avant de voir les aléas&#xa0;: une réponse juste la convainc donc. Elle ne convainc personne d’autre&#xa0;: la vérificatrice la connaissait déjà et aurait pu écrire tous les messages.</translation>
    </message>
    <message>
        <source>If she did not check the envelope, he could work out the answer from her coins and show that. A failed check means no proof, never the opposite verdict.</source>
        <translation>Si elle ne vérifiait pas l’enveloppe, il pourrait déduire la réponse des aléas et la montrer. Un échec signifie «&#xa0;aucune preuve&#xa0;», jamais le verdict opposé.</translation>
    </message>
    <message>
        <source>She cannot check the signature alone, so she asks him</source>
        <translation>Elle ne peut pas vérifier seule la signature&#xa0;: elle l’interroge</translation>
    </message>
    <message>
        <source>His secret map Hom gives every number a colour, and his key shows a few. A signature claims colours for the document&apos;s points. Without his secret, true claims look just like false ones.</source>
        <translation>Sa fonction secrète Hom donne une couleur à chaque nombre, et sa clé en montre quelques-unes. Une signature affirme les couleurs des points du document. Sans le secret, rien ne distingue le vrai du faux.</translation>
    </message>
    <message>
        <source>Nobody could check the signature. That is the point: the signer decides who may verify.</source>
        <translation>Personne ne pourrait vérifier la signature. C’est le but&#xa0;: le signataire décide qui peut vérifier.</translation>
    </message>
    <message>
        <source>He finds the signature true, and offers to confirm it</source>
        <translation>Il voit que la signature est vraie et propose de la confirmer</translation>
    </message>
    <message>
        <source>He finds the signature false, and offers to deny it</source>
        <translation>Il voit que la signature est fausse et propose de la désavouer</translation>
    </message>
    <message>
        <source>He works out the true colours, and compares them with the claimed ones. His word alone is worth nothing, so the four moves that follow prove it.</source>
        <translation>Il calcule les vraies couleurs et les compare aux couleurs affirmées. Sa seule parole ne vaut rien&#xa0;: les quatre messages qui suivent en font la preuve.</translation>
    </message>
    <message>
        <source>He would have to offer a confirmation every time. Then she could send any wrong signature, and read the right one from his answers.</source>
        <translation>Il devrait proposer une confirmation à chaque fois. Elle pourrait alors envoyer n’importe quelle signature fausse et lire la vraie dans ses réponses.</translation>
    </message>
    <message>
        <source>He seals his answer in an envelope, and sends it</source>
        <translation>Il scelle sa réponse dans une enveloppe et l’envoie</translation>
    </message>
    <message>
        <source>Now he cannot change his answer, and she cannot read it. He must not show it yet, because u might be a point of another document, and its colour would sign that document.</source>
        <translation>Il ne peut plus changer sa réponse, et elle ne peut pas la lire. Il ne doit pas encore la montrer&#xa0;: u pourrait venir d’un autre document, et révéler sa couleur aiderait à le signer.</translation>
    </message>
    <message>
        <source>She could send another document&apos;s point as u and get it signed. Without the random ρ, she could find the short answer by hashing every possible one.</source>
        <translation>Elle pourrait envoyer comme u un point d’un autre document et le faire signer. Sans le ρ aléatoire, elle trouverait la courte réponse en hachant toutes les possibilités.</translation>
    </message>
    <message>
        <source>She shows the coins from which she built the question</source>
        <translation>Elle montre les aléas avec lesquels elle a construit la question</translation>
    </message>
    <message>
        <source>His answer is sealed, so her coins can no longer help him. They show that she built the question herself, and so could predict its answer.</source>
        <translation>Sa réponse étant scellée, les aléas ne peuvent plus l’aider. Ils montrent qu’elle a construit la question elle-même, et pouvait donc en prédire la réponse.</translation>
    </message>
    <message>
        <source>He could not tell an honest question from a trick, and would have to keep the envelope shut.</source>
        <translation>Il ne pourrait pas distinguer une question honnête d’un piège, et devrait garder l’enveloppe fermée.</translation>
    </message>
    <message>
        <source>He builds the question again, to see that it was honest</source>
        <translation>Il reconstruit la question pour voir si la vérificatrice a triché</translation>
    </message>
    <message>
        <source>If her coins give the same question, she could predict his answer. It gives her no new colour, so it is safe to open the envelope. On any mismatch he breaks off.</source>
        <translation>Si les aléas donnent la même question, elle pouvait prédire la réponse. Elle n’apprend aucune couleur nouvelle&#xa0;: il peut ouvrir l’enveloppe sans risque. À la moindre différence, il s’arrête.</translation>
    </message>
    <message>
        <source>He would be a signing machine: she could ask about any point, show made-up coins, and collect the signature of a document that he never saw.</source>
        <translation>Il serait une machine à signer&#xa0;: elle pourrait l’interroger sur tout point, montrer des aléas inventés et récolter la signature d’un document qu’il n’a jamais vu.</translation>
    </message>
    <message>
        <source>He opens the envelope</source>
        <translation>Il ouvre l’enveloppe</translation>
    </message>
    <message>
        <source>He sends his answer with the random bytes ρ. She can now compute the hash herself, and see that this is what he sealed.</source>
        <translation>Il envoie sa réponse avec les octets aléatoires ρ. Elle peut alors calculer elle-même le haché et voir que c’est bien ce qu’il a scellé.</translation>
    </message>
    <message>
        <source>The verdict would be no proof. A cheater knows by now that he has lost, so a broken line counts as a failed attempt.</source>
        <translation>Le verdict serait «&#xa0;aucune preuve&#xa0;». À ce stade, un tricheur sait qu’il a perdu&#xa0;: une ligne coupée compte donc comme un échec.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Sceller</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Multiply by %1 again and again until you reach the power that you found.</source>
        <translation>Multipliez par %1 encore et encore, jusqu’à atteindre la puissance trouvée.</translation>
    </message>
    <message>
        <source>%1&#xa0;means&#xa0;%2</source>
        <extracomment>%1 is a power, and %2 the colour that it stands for.</extracomment>
        <translation>%1 signifie %2</translation>
    </message>
    <message>
        <source>Modulo %1 the power is 1 or −1, which is %2. The power 1 means the colour 0, and −1 means the colour 1.</source>
        <translation>Modulo %1, la puissance vaut 1 ou −1, c’est-à-dire %2. La puissance 1 signifie la couleur 0, et −1 la couleur 1.</translation>
    </message>
    <message>
        <source>Modulo %1 the power is %2 raised to some exponent from 0 to %3. That exponent is the colour.</source>
        <translation>Modulo %1, la puissance vaut %2 élevé à un exposant compris entre 0 et %3. Cet exposant est la couleur.</translation>
    </message>
    <message>
        <source>Work out %1. Square again and again, and reduce after every product.</source>
        <translation>Calculez %1. Procédez par carrés successifs, en réduisant après chaque produit.</translation>
    </message>
    <message>
        <source>%1 mod %2</source>
        <translation>%1 mod %2</translation>
    </message>
    <message>
        <source>Divide %1 by %2, and take the remainder.</source>
        <translation>Divisez %1 par %2 et prenez le reste.</translation>
    </message>
    <message>
        <source>%1%2 mod %3</source>
        <translation>%1%2 mod %3</translation>
    </message>
    <message>
        <source>Add the two%1.</source>
        <extracomment>%1 is an ending such as &quot; (mod 4)&quot;, with its own space.</extracomment>
        <translation>Additionnez les deux%1.</translation>
    </message>
    <message>
        <source>Is the signature true?</source>
        <translation>La signature est-elle vraie&#xa0;?</translation>
    </message>
    <message>
        <source>The signature claims the colour %1 for %2. Find the true colour and the error %3.</source>
        <translation>La signature affirme la couleur %1 pour %2. Trouvez la vraie couleur et l’erreur %3.</translation>
    </message>
    <message>
        <source>Work out %1.</source>
        <translation>Calculez %1.</translation>
    </message>
    <message>
        <source>Work out %1: multiply by the inverse, which the extended Euclidean algorithm gives.</source>
        <translation>Calculez %1&#xa0;: multipliez par l’inverse, que donne l’algorithme d’Euclide étendu.</translation>
    </message>
    <message>
        <source>Build the question</source>
        <translation>Construisez la question</translation>
    </message>
    <message>
        <source>The verifier&apos;s coins are %1. Work out %2 and %3.</source>
        <translation>Les aléas de la vérificatrice sont %1. Calculez %2 et %3.</translation>
    </message>
    <message>
        <source>Answer the question</source>
        <translation>Répondez à la question</translation>
    </message>
    <message>
        <source>The verifier asks about %1. Find its colour.</source>
        <translation>La vérificatrice vous interroge sur %1. Trouvez sa couleur.</translation>
    </message>
    <message>
        <source>Find the hidden λ</source>
        <translation>Trouvez le λ caché</translation>
    </message>
    <message>
        <source>The verifier sends %1 and %2. Find the %3 below %4 with %5.</source>
        <extracomment>%1 and %2 are her numbers, %3 is the letter λ, %4 its bound, and %5 a congruence.</extracomment>
        <translation>La vérificatrice envoie %1 et %2. Trouvez le %3 strictement inférieur à %4 tel que %5.</translation>
    </message>
    <message>
        <source>Try each %1 in %2.</source>
        <translation>Essayez chaque %1 dans %2.</translation>
    </message>
    <message>
        <source>Was her question honest?</source>
        <translation>Sa question était-elle honnête&#xa0;?</translation>
    </message>
    <message>
        <source>She shows the coins %1. Work out %2.</source>
        <translation>Elle montre les aléas %1. Calculez %2.</translation>
    </message>
    <message>
        <source>She mixes the points of all the other documents into each question</source>
        <translation>Elle mêle à chaque question les points de tous les autres documents</translation>
    </message>
    <message>
        <source>One wrong symbol anywhere spoils a round as often as it would alone. So the odds are those of one run, and u, com and v do not grow.</source>
        <translation>Un symbole faux, où qu’il soit, fait échouer un tour aussi souvent que s’il était seul. Les chances sont donc celles d’une seule exécution, et u, com et v ne grossissent pas.</translation>
    </message>
    <message>
        <source>An item that she left out would not be confirmed.</source>
        <translation>Un élément qu’elle omettrait ne serait pas confirmé.</translation>
    </message>
    <message>
        <source>Each question mixes %1 points: the key&apos;s and those of %2 documents.</source>
        <translation>Chaque question mêle %1 points&#xa0;: ceux de la clé et ceux de %2 documents.</translation>
    </message>
    <message>
        <source>He finds the colours, and seals them</source>
        <translation>Il trouve les couleurs et les scelle</translation>
    </message>
    <message>
        <source>He evaluates Hom once a round, however many documents there are.</source>
        <translation>Il évalue Hom une fois par tour, quel que soit le nombre de documents.</translation>
    </message>
    <message>
        <source>A trick question would get a document signed.</source>
        <translation>Une question piège ferait signer un document.</translation>
    </message>
    <message>
        <source>She shows her coins</source>
        <translation>Elle montre ses aléas</translation>
    </message>
    <message>
        <source>Only this message grows with the batch: it has a coin for every point in every round.</source>
        <translation>Seul ce message grossit avec le lot&#xa0;: il contient un aléa par point et par tour.</translation>
    </message>
    <message>
        <source>He would not open.</source>
        <translation>Il n’ouvrirait pas.</translation>
    </message>
    <message>
        <source>He opens the envelope, and she compares</source>
        <translation>Il ouvre l’enveloppe, et elle compare</translation>
    </message>
    <message>
        <source>He has built the questions again, and she checks the envelope and the answers.</source>
        <translation>Il a reconstruit les questions, et elle vérifie l’enveloppe et les réponses.</translation>
    </message>
    <message>
        <source>There would be no proof.</source>
        <translation>Il n’y aurait aucune preuve.</translation>
    </message>
    <message>
        <source>equal to w</source>
        <translation>égal à w</translation>
    </message>
    <message>
        <source>A batch needs several documents, and By hand has none. Choose the example Classroom.</source>
        <translation>Un lot demande plusieurs documents, et l’exemple «&#xa0;À la main&#xa0;» n’en a aucun. Choisissez l’exemple «&#xa0;Jouet&#xa0;».</translation>
    </message>
    <message>
        <source>She brings five signatures at once</source>
        <translation>Elle apporte cinq signatures à la fois</translation>
    </message>
    <message>
        <source>The first is the one on the board, and the fourth has been tampered with. Each would cost one unit of a signer&apos;s budget.</source>
        <translation>La première est celle du tableau, et la quatrième a été altérée. Chacune coûterait une unité du budget d’un signataire.</translation>
    </message>
    <message>
        <source>She would need five runs.</source>
        <translation>Il lui faudrait cinq exécutions.</translation>
    </message>
    <message>
        <source>Each of the five documents comes with its signature.</source>
        <translation>Chacun des cinq documents est accompagné de sa signature.</translation>
    </message>
    <message>
        <source>Five signatures</source>
        <translation>Cinq signatures</translation>
    </message>
    <message>
        <source>He lists those that are false</source>
        <translation>Il dresse la liste de celles qui sont fausses</translation>
    </message>
    <message>
        <source>That is only his word. A listed item is not denied until he proves it in a run of its own.</source>
        <translation>Ce n’est que sa parole. Une signature de la liste n’est désavouée que s’il le prouve dans une exécution à part.</translation>
    </message>
    <message>
        <source>One false item would make the confirmation of all fail.</source>
        <translation>Une seule signature fausse ferait échouer la confirmation de toutes.</translation>
    </message>
    <message>
        <source>False, he says: number %1</source>
        <translation>Faux, selon lui&#xa0;: n° %1</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>That holds for %1 documents. Of the listed ones, nothing has been proved.</source>
        <translation>Cela vaut pour %1 documents. Pour ceux de la liste, rien n’est prouvé.</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>Prouver</translation>
    </message>
    <message>
        <source>He writes each point as a product of his key&apos;s points</source>
        <translation>Il écrit chaque point comme un produit de points de sa clé</translation>
    </message>
    <message>
        <source>The verifier builds a question from key points. He does the reverse: he is given x, and finds the coins that build it. That takes a root, and so p and q.</source>
        <translation>La vérificatrice construit une question avec les points de la clé. Lui fait l’inverse&#xa0;: à partir de x, il trouve les aléas qui le construisent. Il faut pour cela une racine, donc p et q.</translation>
    </message>
    <message>
        <source>He must always pick the same root for the same x: two different ones would factor n.</source>
        <translation>Il doit toujours choisir la même racine pour le même x&#xa0;: deux racines différentes factoriseraient n.</translation>
    </message>
    <message>
        <source>The point is a square times key points:</source>
        <translation>Le point est un carré fois des points de la clé&#xa0;:</translation>
    </message>
    <message>
        <source>The point is a d-th power times key points:</source>
        <translation>Le point est une puissance d-ième fois des points de la clé&#xa0;:</translation>
    </message>
    <message>
        <source>Proof, to everyone</source>
        <translation>Preuve, pour tous</translation>
    </message>
    <message>
        <source>Anyone checks it, with no help from him</source>
        <translation>Chacun la vérifie, sans l’aide du signataire</translation>
    </message>
    <message>
        <source>The first factor has the colour 0, and the key&apos;s colours are public. So if a Hom fits the key, the product shows Hom(x) to all, and says nothing of other points.</source>
        <translation>Le premier facteur a la couleur 0, et les couleurs de la clé sont publiques. Si un Hom convient à la clé, le produit montre donc Hom(x) à tous, sans rien dire des autres points.</translation>
    </message>
    <message>
        <source>This must never be used to deny: it shows the true colour, whatever was claimed.</source>
        <translation>Cela ne doit jamais servir à désavouer&#xa0;: la vraie couleur est révélée, quelle que soit l’affirmation.</translation>
    </message>
    <message>
        <source>Anyone can add the colours: %1</source>
        <translation>Chacun peut additionner les couleurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>as claimed</source>
        <translation>comme affirmé</translation>
    </message>
    <message>
        <source>the signature says %1</source>
        <translation>la signature dit %1</translation>
    </message>
    <message>
        <source>He proves that his key and the signature have the same exponent</source>
        <translation>Il prouve que sa clé et la signature ont le même exposant</translation>
    </message>
    <message>
        <source>This is Schnorr&apos;s proof, with a hash in place of the verifier. A long random t hides c·D in s.</source>
        <translation>C’est la preuve de Schnorr, où un haché remplace la vérificatrice. Un long t aléatoire cache c·D dans s.</translation>
    </message>
    <message>
        <source>With the same t in two proofs, anyone could solve for D.</source>
        <translation>Avec le même t dans deux preuves, chacun pourrait en déduire D.</translation>
    </message>
    <message>
        <source>If e and z are the D-th powers of g and x, these quotients are the two powers that went into the hash.</source>
        <translation>Si e et z sont les puissances D-ièmes de g et x, ces quotients sont les deux puissances qui ont été hachées.</translation>
    </message>
    <message>
        <source>A missing or failing proof shows nothing: anyone can damage one.</source>
        <translation>Une preuve absente ou invalide ne montre rien&#xa0;: n’importe qui peut en abîmer une.</translation>
    </message>
    <message>
        <source>they hash to c</source>
        <translation>leur haché est c</translation>
    </message>
    <message>
        <source>they do not hash to c</source>
        <translation>leur haché n’est pas c</translation>
    </message>
    <message>
        <source>He decides to give up control of one signature</source>
        <translation>Il décide de renoncer au contrôle d’une signature</translation>
    </message>
    <message>
        <source>A contract is to be published, or he will not be there to answer. Converting makes this signature an ordinary one, and leaves his others undeniable.</source>
        <translation>Un contrat doit être publié, ou bien il ne sera pas là pour répondre. La conversion rend cette signature ordinaire et laisse les autres indéniables.</translation>
    </message>
    <message>
        <source>He would have to confirm it to each reader in turn.</source>
        <translation>Il devrait la confirmer à chaque lecteur, l’un après l’autre.</translation>
    </message>
    <message>
        <source>dashed: only claimed so far</source>
        <translation>tirets&#xa0;: seulement affirmé</translation>
    </message>
    <message>
        <source>The signature claims %1</source>
        <translation>La signature affirme %1</translation>
    </message>
    <message>
        <source>He will add a proof that needs no questions.</source>
        <translation>Il va ajouter une preuve qui se passe de questions.</translation>
    </message>
    <message>
        <source>Everyone can see that he vouches for this document, for good. That his key is an honest one is not shown.</source>
        <translation>Chacun voit qu’il se porte garant de ce document, pour toujours. Rien ne montre que sa clé est honnête.</translation>
    </message>
    <message>
        <source>No proof</source>
        <translation>Aucune preuve</translation>
    </message>
    <message>
        <source>The proof is that of the true signature, and this one differs. Under an honest key, a false signature has no proof.</source>
        <translation>La preuve est celle de la vraie signature, et celle-ci diffère. Sous une clé honnête, une signature fausse n’a pas de preuve.</translation>
    </message>
    <message>
        <source>the answers</source>
        <translation>les réponses</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>la réponse</translation>
    </message>
    <message>
        <source>now anyone knows it</source>
        <translation>désormais connu de tous</translation>
    </message>
    <message>
        <source>The answer must be fixed before the coins arrive, or the proof convinces nobody.</source>
        <translation>La réponse doit être fixée avant l’arrivée des aléas, sinon la preuve ne convainc personne.</translation>
    </message>
    <message>
        <source>The simulator seals an empty list</source>
        <translation>Le simulateur scelle une liste vide</translation>
    </message>
    <message>
        <source>It has no key, and so no answer. That does not show: a random ρ makes every envelope look alike.</source>
        <translation>Il n’a pas de clé, donc pas de réponse. Cela ne se voit pas&#xa0;: avec un ρ aléatoire, toutes les enveloppes se ressemblent.</translation>
    </message>
    <message>
        <source>He seals his answer in her envelope</source>
        <translation>Il scelle sa réponse dans l’enveloppe de la vérificatrice</translation>
    </message>
    <message>
        <source>He does not have τ, so he can open it only to what he put in. This kind of envelope is called Pedersen&apos;s commitment.</source>
        <translation>N’ayant pas τ, il ne peut l’ouvrir que sur ce qu’il y a mis. Ce type d’enveloppe s’appelle l’engagement de Pedersen.</translation>
    </message>
    <message>
        <source>From outside, an empty envelope looks like any other.</source>
        <translation>Vue de l’extérieur, une enveloppe vide ressemble à toute autre.</translation>
    </message>
    <message>
        <source>He has no τ, so this envelope binds him.</source>
        <translation>Il n’a pas τ&#xa0;: cette enveloppe l’engage.</translation>
    </message>
    <message>
        <source>The simulator opens the envelope to the right answer</source>
        <translation>Le simulateur ouvre l’enveloppe sur la bonne réponse</translation>
    </message>
    <message>
        <source>h is 2 to the power τ, so a change of m is made up by a change of ρ. The envelope stays as it was.</source>
        <translation>h vaut 2 puissance τ&#xa0;: un changement de m se compense donc par un changement de ρ. L’enveloppe reste la même.</translation>
    </message>
    <message>
        <source>Without τ, finding that ρ is a discrete logarithm modulo M.</source>
        <translation>Sans τ, trouver ce ρ revient à calculer un logarithme discret modulo M.</translation>
    </message>
    <message>
        <source>He builds the question again, and opens the envelope</source>
        <translation>Il reconstruit la question et ouvre l’enveloppe</translation>
    </message>
    <message>
        <source>As in the ordinary proof, he opens only if her coins give her question.</source>
        <translation>Comme dans la preuve ordinaire, il n’ouvre que si les aléas redonnent la question.</translation>
    </message>
    <message>
        <source>He would be a signing machine.</source>
        <translation>Il serait une machine à signer.</translation>
    </message>
    <message>
        <source>the trapdoor</source>
        <translation>la trappe</translation>
    </message>
    <message>
        <source>Her coins gave the answer away, and τ puts it in afterwards.</source>
        <translation>Les aléas ont trahi la réponse, et τ l’y glisse après coup.</translation>
    </message>
    <message>
        <source>Out comes what he sealed before he saw her coins.</source>
        <translation>Il en sort ce qu’il a scellé avant de voir les aléas.</translation>
    </message>
    <message>
        <source>new</source>
        <extracomment>This is a subscript on a letter, so it must be short.</extracomment>
        <translation>nouv</translation>
    </message>
    <message>
        <source>She sends her question, for a confirmation</source>
        <translation>Elle envoie sa question, pour une confirmation</translation>
    </message>
    <message>
        <source>She sends her question with a hidden λ, for a denial</source>
        <translation>Elle envoie sa question avec un λ caché, pour un désaveu</translation>
    </message>
    <message>
        <source>It is the one of the ordinary proof. It may even come from someone behind her, who keeps the coins.</source>
        <translation>C’est celle de la preuve ordinaire. Elle peut même venir de quelqu’un qui se cache derrière la vérificatrice et garde les aléas.</translation>
    </message>
    <message>
        <source>With a hash as the envelope, that someone would be convinced.</source>
        <translation>Avec un haché pour enveloppe, ce quelqu’un serait convaincu.</translation>
    </message>
    <message>
        <source>From them anyone can build the question again, and work out its answer.</source>
        <translation>Avec eux, chacun peut reconstruire la question et en calculer la réponse.</translation>
    </message>
    <message>
        <source>She checks the envelope and the answer</source>
        <translation>Elle vérifie l’enveloppe et la réponse</translation>
    </message>
    <message>
        <source>She knows that she did not use τ, so she is convinced. Nobody else knows that.</source>
        <translation>Elle sait qu’elle n’a pas utilisé τ&#xa0;: elle est donc convaincue. Personne d’autre ne le sait.</translation>
    </message>
    <message>
        <source>The envelope would bind nobody.</source>
        <translation>L’enveloppe n’engagerait personne.</translation>
    </message>
    <message>
        <source>The opening fits the envelope, and the answer is hers.</source>
        <translation>L’ouverture correspond à l’enveloppe, et la réponse est celle qu’elle attend.</translation>
    </message>
    <message>
        <source>She asks him to use her own kind of envelope</source>
        <translation>Elle lui demande d’utiliser son type d’enveloppe à elle</translation>
    </message>
    <message>
        <source>Her public number h says how to seal, and her secret τ opens such an envelope to anything. He checks h, and should accept only one that is registered as hers.</source>
        <translation>Son nombre public h dit comment sceller, et son secret τ ouvre une telle enveloppe sur n’importe quoi. Il vérifie h, et ne devrait accepter qu’un h enregistré au nom de la vérificatrice.</translation>
    </message>
    <message>
        <source>With h = 1 the envelope would hide nothing. With a fresh h, she might not hold τ at all.</source>
        <translation>Avec h = 1, l’enveloppe ne cacherait rien. Avec un h nouveau, elle pourrait ne pas détenir τ du tout.</translation>
    </message>
    <message>
        <source>her secret trapdoor</source>
        <translation>sa trappe secrète</translation>
    </message>
    <message>
        <source>her kind of envelope</source>
        <translation>son type d’enveloppe</translation>
    </message>
    <message>
        <source>With τ it opens to any answer. Without τ, only to what was sealed.</source>
        <translation>Avec τ, elle s’ouvre sur toute réponse. Sans τ, seulement sur ce qui a été scellé.</translation>
    </message>
    <message>
        <source>%1, for a public prime %2 of 2048 bits</source>
        <translation>%1, pour un nombre premier public %2 de 2048 bits</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>She is convinced, since she knows that the envelope bound him.</source>
        <translation>Elle est convaincue, car elle sait que l’enveloppe l’engageait.</translation>
    </message>
    <message>
        <source>The holder of τ puts a simulator in the signer&apos;s place</source>
        <translation>La détentrice de τ met un simulateur à la place du signataire</translation>
    </message>
    <message>
        <source>A third party wants to be convinced through her, and tosses the coins himself. She runs a simulator in place of the signer, with τ and no signing key.</source>
        <translation>Un tiers veut être convaincu par son intermédiaire et tire lui-même les aléas. Elle remplace le signataire par un simulateur, qui a τ mais aucune clé de signature.</translation>
    </message>
    <message>
        <source>If she could not do this, he would know that the answers came from the signer.</source>
        <translation>Si elle ne le pouvait pas, le tiers saurait que les réponses viennent du signataire.</translation>
    </message>
    <message>
        <source>The signature is false, and the simulator will confirm it.</source>
        <translation>La signature est fausse, et le simulateur va la confirmer.</translation>
    </message>
    <message>
        <source>The signature is true, and the simulator will deny it.</source>
        <translation>La signature est vraie, et le simulateur va la désavouer.</translation>
    </message>
    <message>
        <source>it has the trapdoor</source>
        <translation>il a la trappe</translation>
    </message>
    <message>
        <source>but not</source>
        <translation>mais pas</translation>
    </message>
    <message>
        <source>Every check passes, for a lie and with no key. The trapdoor made that possible.</source>
        <translation>Tous les contrôles passent, pour un mensonge et sans clé. C’est la trappe qui l’a permis.</translation>
    </message>
    <message>
        <source>The product</source>
        <translation>Le produit</translation>
    </message>
    <message>
        <source>He writes each product in terms of his key&apos;s points</source>
        <translation>Il écrit chaque produit à l’aide des points de sa clé</translation>
    </message>
    <message>
        <source>That takes p and q. With an invalid key, at least half of all units cannot be written so.</source>
        <translation>Il faut pour cela p et q. Avec une clé invalide, au moins la moitié des unités ne s’écrivent pas ainsi.</translation>
    </message>
    <message>
        <source>He answers only once: knowing x, she could choose the product.</source>
        <translation>Il ne répond qu’une fois&#xa0;: connaissant x, elle pourrait choisir le produit.</translation>
    </message>
    <message>
        <source>Round 1: %1</source>
        <translation>Tour 1&#xa0;: %1</translation>
    </message>
    <message>
        <source>She checks the envelope and every equation</source>
        <translation>Elle vérifie l’enveloppe et chaque équation</translation>
    </message>
    <message>
        <source>A key file carries the same proof, with a hash in place of the verifier and so with more rounds.</source>
        <translation>Un fichier de clé porte la même preuve, avec un haché à la place de la vérificatrice, et donc plus de tours.</translation>
    </message>
    <message>
        <source>A signer with an invalid key could confirm and deny the same signature.</source>
        <translation>Avec une clé invalide, un signataire pourrait confirmer et désavouer la même signature.</translation>
    </message>
    <message>
        <source>He has built it</source>
        <translation>Il l’a construit</translation>
    </message>
    <message>
        <source>Each product is a square times key points.</source>
        <translation>Chaque produit est un carré fois des points de la clé.</translation>
    </message>
    <message>
        <source>Each product is a d-th power times key points.</source>
        <translation>Chaque produit est une puissance d-ième fois des points de la clé.</translation>
    </message>
    <message>
        <source>Some product is not what he wrote.</source>
        <translation>Un produit au moins n’est pas ce qu’il a écrit.</translation>
    </message>
    <message>
        <source>Key proof holds</source>
        <translation>Preuve de clé valide</translation>
    </message>
    <message numerus="yes">
        <source>A key that two maps fit would pass with a chance of at most 1 in %1. For a million to one, take %n rounds. Only a confirmation shows that one map does fit.</source>
        <comment>A key that two maps fit would pass with a chance of at most 1 in %1. For a million to one, take %n round. Only a confirmation shows that one map does fit.</comment>
        <translation>
            <numerusform>Une clé à deux fonctions aurait au plus 1 chance sur %1 de passer. Pour 1 sur un million, il faut %n tour. Seule une confirmation montre qu’une fonction convient.</numerusform>
            <numerusform>Une clé à deux fonctions aurait au plus 1 chance sur %1 de passer. Pour 1 sur un million, il faut %n tours. Seule une confirmation montre qu’une fonction convient.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some products cannot be written with his key&apos;s points</source>
        <translation>Certains produits ne s’écrivent pas avec les points de sa clé</translation>
    </message>
    <message>
        <source>The points of an invalid key reach at most half of all units, and he could not choose the products.</source>
        <translation>Les points d’une clé invalide atteignent au plus la moitié des unités, et il n’a pas pu choisir les produits.</translation>
    </message>
    <message>
        <source>Can he write it?</source>
        <translation>Peut-il l’écrire&#xa0;?</translation>
    </message>
    <message>
        <source>One product that he cannot write is enough to stop him.</source>
        <translation>Un seul produit qu’il ne peut pas écrire suffit à l’arrêter.</translation>
    </message>
    <message>
        <source>He could not prove his key, so she refuses it</source>
        <translation>Il n’a pas pu prouver sa clé&#xa0;: elle la refuse</translation>
    </message>
    <message>
        <source>A key file carries the same proof, and a key whose proof fails is never imported.</source>
        <translation>Un fichier de clé porte la même preuve, et une clé dont la preuve échoue n’est jamais importée.</translation>
    </message>
    <message>
        <source>Caught: he never opened his envelope.</source>
        <translation>Démasqué&#xa0;: il n’a jamais ouvert son enveloppe.</translation>
    </message>
    <message>
        <source>At most one map fits his key if every unit is a square times key points.</source>
        <translation>Si toute unité est un carré fois des points de la clé, au plus une fonction convient à celle-ci.</translation>
    </message>
    <message>
        <source>At most one map fits his key if every unit is a d-th power times key points.</source>
        <translation>Si toute unité est une puissance d-ième fois des points de la clé, au plus une fonction convient à celle-ci.</translation>
    </message>
    <message>
        <source>He seals a random unit for each round</source>
        <translation>Il scelle une unité aléatoire pour chaque tour</translation>
    </message>
    <message>
        <source>He will show that for random units, which both of them help to choose.</source>
        <translation>Il va le montrer pour des unités aléatoires, choisies à deux.</translation>
    </message>
    <message>
        <source>If she alone chose, she would send the d-th power of a root that she knows, get another root, and factor n.</source>
        <translation>Si elle choisissait seule, elle enverrait la puissance d-ième d’une racine connue, obtiendrait une autre racine et factoriserait n.</translation>
    </message>
    <message>
        <source>his units</source>
        <translation>ses unités</translation>
    </message>
    <message>
        <source>Can he build any unit from his key points? They will test that on random ones.</source>
        <translation>Peut-il construire toute unité avec les points de sa clé&#xa0;? Ils vont le tester au hasard.</translation>
    </message>
    <message>
        <source>Sealed units</source>
        <translation>Unités scellées</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>She sends units of her own</source>
        <translation>Elle envoie ses propres unités</translation>
    </message>
    <message>
        <source>His are sealed, so each product x·y is random as long as one of the two is honest.</source>
        <translation>Celles du signataire sont scellées&#xa0;: chaque produit x·y est donc aléatoire dès que l’un des deux est honnête.</translation>
    </message>
    <message>
        <source>If he alone chose, he would pick units that he can write.</source>
        <translation>S’il choisissait seul, il prendrait des unités qu’il sait écrire.</translation>
    </message>
    <message>
        <source>his units, sealed</source>
        <translation>ses unités à lui, scellées</translation>
    </message>
    <message>
        <source>her units</source>
        <translation>ses unités à elle</translation>
    </message>
    <message>
        <source>He must build each product of his unit and hers. Neither could choose it.</source>
        <translation>Il doit construire chaque produit de leurs deux unités. Aucun des deux n’a pu le choisir.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>his p and q</source>
        <translation>ses p et q</translation>
    </message>
    <message>
        <source>to be squared</source>
        <translation>à élever au carré</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>la racine</translation>
    </message>
    <message>
        <source>copies of %1</source>
        <translation>copies de %1</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulateur</translation>
    </message>
    <message>
        <source>Only it knows</source>
        <translation>Lui seul sait</translation>
    </message>
    <message>
        <source>nothing any more</source>
        <translation>plus rien</translation>
    </message>
    <message>
        <source>not as received</source>
        <translation>pas comme reçu</translation>
    </message>
    <message>
        <source>She draws one seed, and takes all her coins from it</source>
        <translation>Elle tire une seule graine et en dérive tous ses aléas</translation>
    </message>
    <message>
        <source>She says whether she wants a confirmation or a denial, and builds the ordinary question for it. Whoever has the seed can build it again.</source>
        <translation>Elle dit si elle veut une confirmation ou un désaveu, et construit la question ordinaire correspondante. Quiconque a la graine peut la reconstruire.</translation>
    </message>
    <message>
        <source>Her coins would need a move of their own.</source>
        <translation>Ses aléas demanderaient un message à part.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Enfermer</translation>
    </message>
    <message>
        <source>She locks the seed in a box that only the right answer opens</source>
        <translation>Elle enferme la graine dans une boîte que seule la bonne réponse ouvre</translation>
    </message>
    <message>
        <source>θ is the seed under her own RSA key N, which is a toy here. She could undo that herself, so the reply will convince nobody else.</source>
        <translation>θ est la graine chiffrée avec sa propre clé RSA N, ici une clé jouet. Elle pourrait la déchiffrer elle-même&#xa0;: la réponse ne convaincra donc personne d’autre.</translation>
    </message>
    <message>
        <source>Someone behind her could make the first move, and be convinced by the reply.</source>
        <translation>Quelqu’un, derrière elle, pourrait produire le premier message et être convaincu par la réponse.</translation>
    </message>
    <message>
        <source>%1 XOR %2</source>
        <translation>%1 XOR %2</translation>
    </message>
    <message>
        <source>“Confirm this”</source>
        <translation>«&#xa0;Confirmez&#xa0;»</translation>
    </message>
    <message>
        <source>“Deny this”</source>
        <translation>«&#xa0;Désavouez&#xa0;»</translation>
    </message>
    <message>
        <source>He finds the answer, and unlocks the seed</source>
        <translation>Il trouve la réponse et libère la graine</translation>
    </message>
    <message>
        <source>Only the right answer gives a seed that matches θ. He checks the signature first, as always.</source>
        <translation>Seule la bonne réponse donne une graine qui correspond à θ. Il vérifie d’abord la signature, comme toujours.</translation>
    </message>
    <message>
        <source>θ also lets a cheater test guesses at the answer, alone and at leisure. That is the price of two moves.</source>
        <translation>θ permet aussi à un tricheur de tester des réponses, seul et à loisir. C’est le prix des deux messages.</translation>
    </message>
    <message>
        <source>opens the box</source>
        <translation>ouvre la boîte</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, donc %2</translation>
    </message>
    <message>
        <source>He builds the question from the seed, and sends the seed</source>
        <translation>Il reconstruit la question avec la graine, puis envoie la graine</translation>
    </message>
    <message>
        <source>If it gives all her questions, she knew the answer. Every failure looks the same to her.</source>
        <translation>Si la graine redonne toutes ses questions, c’est qu’elle connaissait la réponse. Pour elle, tous les échecs se ressemblent.</translation>
    </message>
    <message>
        <source>She could lock a seed with a guess at any Hom(u), and learn whether it comes back.</source>
        <translation>Elle pourrait enfermer une graine avec une valeur supposée d’un Hom(u) quelconque, et voir si elle revient.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>She recognises her seed</source>
        <translation>Elle reconnaît sa graine</translation>
    </message>
    <message>
        <source>Only someone who found the answer, or she herself, could have unlocked it.</source>
        <translation>Pour la libérer, il fallait avoir trouvé la réponse, ou être la vérificatrice elle-même.</translation>
    </message>
    <message>
        <source>her own</source>
        <translation>la sienne</translation>
    </message>
    <message>
        <source>not her own</source>
        <translation>pas la sienne</translation>
    </message>
    <message numerus="yes">
        <source>A cheater can search, so real use takes %n rounds with this key, where four moves take %1.</source>
        <comment>A cheater can search, so real use takes %n round with this key, where four moves take %1.</comment>
        <translation>
            <numerusform>Un tricheur peut chercher&#xa0;: en pratique, il faut %n tour avec cette clé, contre %1 en quatre messages.</numerusform>
            <numerusform>Un tricheur peut chercher&#xa0;: en pratique, il faut %n tours avec cette clé, contre %1 en quatre messages.</numerusform>
        </translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>she hides</source>
        <translation>elle cache</translation>
    </message>
    <message>
        <source>Four moves</source>
        <translation>Quatre messages</translation>
    </message>
    <message>
        <source>Selective conversion</source>
        <translation>Conversion sélective</translation>
    </message>
    <message>
        <source>Batch confirmation</source>
        <translation>Confirmation par lot</translation>
    </message>
    <message>
        <source>Two moves</source>
        <translation>Deux messages</translation>
    </message>
    <message>
        <source>Designated verifier</source>
        <translation>Vérificatrice désignée</translation>
    </message>
    <message>
        <source>Live simulator</source>
        <translation>Simulateur en direct</translation>
    </message>
    <message>
        <source>Interactive key proof</source>
        <translation>Preuve de clé interactive</translation>
    </message>
    <message>
        <source>The other protocols are shown with every secret, so they need a throw-away key. Choose the example By hand or Classroom.</source>
        <translation>Les autres protocoles sont montrés avec tous les secrets&#xa0;: il leur faut une clé jetable. Choisissez l’exemple «&#xa0;À la main&#xa0;» ou «&#xa0;Jouet&#xa0;».</translation>
    </message>
    <message>
        <source>As he sees it</source>
        <translation>Vu par lui</translation>
    </message>
    <message>
        <source>As she sees it</source>
        <translation>Vu par elle</translation>
    </message>
    <message>
        <source>As an eavesdropper sees it</source>
        <translation>Vu par un espion</translation>
    </message>
    <message>
        <source>starts with a byte-order mark</source>
        <translation>commence par un indicateur d’ordre des octets (BOM)</translation>
    </message>
    <message>
        <source>has Windows line ends (CRLF)</source>
        <translation>a des fins de ligne Windows (CRLF)</translation>
    </message>
    <message>
        <source>has no-break or other unusual spaces</source>
        <translation>a des espaces insécables ou inhabituelles</translation>
    </message>
    <message>
        <source>has invisible characters</source>
        <translation>a des caractères invisibles</translation>
    </message>
    <message>
        <source>has blanks at the end of a line</source>
        <translation>a des blancs en fin de ligne</translation>
    </message>
    <message>
        <source>ends with a line break</source>
        <translation>finit par un saut de ligne</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <comment>%1 byte</comment>
        <translation>
            <numerusform>%1 octet</numerusform>
            <numerusform>%1 octets</numerusform>
        </translation>
    </message>
    <message>
        <source>digest %1</source>
        <translation>haché %1</translation>
    </message>
    <message>
        <source>A formula lacks its closing “%1”.</source>
        <translation>Il manque à une formule son «&#xa0;%1&#xa0;» fermant.</translation>
    </message>
    <message>
        <source>A formula ends too early.</source>
        <translation>Une formule se termine trop tôt.</translation>
    </message>
    <message>
        <source>A command in a formula lacks its “%1…%2”.</source>
        <translation>Il manque «&#xa0;%1…%2&#xa0;» à une commande dans une formule.</translation>
    </message>
    <message>
        <source>A formula may be nested at most %1 levels deep.</source>
        <translation>Une formule peut avoir au plus %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>A formula has a “%1” that belongs to nothing.</source>
        <translation>Une formule contient un «&#xa0;%1&#xa0;» qui ne se rattache à rien.</translation>
    </message>
    <message>
        <source>Formulas have no command “\%1”. The manual lists those that they have.</source>
        <translation>Les formules n’ont pas de commande «&#xa0;\%1&#xa0;». Le manuel donne la liste de celles qui existent.</translation>
    </message>
    <message>
        <source>A tile&apos;s colour is “?”, or a number below the count of colours, which is 2 unless it is given as in \tile[4]{14}{3}.</source>
        <translation>La couleur d’une tuile est «&#xa0;?&#xa0;» ou un nombre inférieur au nombre de couleurs, qui vaut 2 sauf s’il est donné comme dans \tile[4]{14}{3}.</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>Une formule peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>colour unknown</source>
        <translation>couleur inconnue</translation>
    </message>
    <message>
        <source>claimed value %1</source>
        <translation>valeur affirmée %1</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>valeur %1</translation>
    </message>
    <message>
        <source>claimed colour %1</source>
        <translation>couleur affirmée %1</translation>
    </message>
    <message>
        <source>a Gaussian prime factor of n</source>
        <translation>un facteur premier de Gauss de n</translation>
    </message>
    <message>
        <source>a hash that names the key</source>
        <translation>un haché qui désigne la clé</translation>
    </message>
    <message>
        <source>curve</source>
        <translation>courbe</translation>
    </message>
    <message>
        <source>with its security today</source>
        <translation>avec sa sécurité actuelle</translation>
    </message>
    <message numerus="yes">
        <source>%1-bit %2, %n-bit signatures</source>
        <comment>%1-bit %2, %n-bit signatures</comment>
        <extracomment>%2 is the letter of the number whose length is the key&apos;s size, as in &quot;2048-bit n&quot;.</extracomment>
        <translation>
            <numerusform>%2 de %1 bits, signatures de %n bit</numerusform>
            <numerusform>%2 de %1 bits, signatures de %n bits</numerusform>
        </translation>
    </message>
    <message>
        <source>the modulus, p·q</source>
        <translation>le module, p·q</translation>
    </message>
    <message>
        <source>how many values Hom has</source>
        <translation>le nombre de valeurs de Hom</translation>
    </message>
    <message>
        <source>symbols</source>
        <translation>symboles</translation>
    </message>
    <message>
        <source>in each signature</source>
        <translation>dans chaque signature</translation>
    </message>
    <message>
        <source>hashed to give the key points</source>
        <translation>graine, hachée pour donner les points de la clé</translation>
    </message>
    <message>
        <source>the key points</source>
        <translation>les points de la clé</translation>
    </message>
    <message>
        <source>their values under Hom</source>
        <translation>leurs valeurs par Hom</translation>
    </message>
    <message>
        <source>none</source>
        <comment>key proof</comment>
        <translation>aucune</translation>
    </message>
    <message>
        <source>%1 equations, all hold</source>
        <translation>%1 équations, toutes vérifiées</translation>
    </message>
    <message>
        <source>so the primes must be trusted</source>
        <translation>il faut donc se fier aux premiers</translation>
    </message>
    <message>
        <source>shows that at most one Hom fits</source>
        <translation>montre qu’au plus un Hom convient</translation>
    </message>
    <message>
        <source>a prime factor of n</source>
        <translation>un facteur premier de n</translation>
    </message>
    <message>
        <source>the other factor</source>
        <translation>l’autre facteur</translation>
    </message>
    <message>
        <source>defines Hom</source>
        <translation>définit Hom</translation>
    </message>
    <message>
        <source>picks the roots that a proof shows</source>
        <translation>choisit les racines que montre une preuve</translation>
    </message>
    <message>
        <source>Example key</source>
        <translation>Clé d’exemple</translation>
    </message>
    <message>
        <source>Unnamed key</source>
        <translation>Clé sans nom</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«&#xa0;%1&#xa0;» (%2)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 (broken)</source>
        <translation>%1 (cassé)</translation>
    </message>
    <message>
        <source>MOVA, %1</source>
        <translation>MOVA, %1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>Legendre</source>
        <translation>Legendre</translation>
    </message>
    <message>
        <source>Hom(x) says whether x is a square modulo the secret prime p. One bit a symbol.</source>
        <translation>Hom(x) dit si x est un carré modulo le nombre premier secret p. Un bit par symbole.</translation>
    </message>
    <message>
        <source>Euler&apos;s criterion: a square modulo p gives 1, so colour 0. Any other unit gives −1, so colour 1.</source>
        <translation>Critère d’Euler&#xa0;: un carré modulo p donne 1, donc la couleur 0. Toute autre unité donne −1, donc la couleur 1.</translation>
    </message>
    <message>
        <source>Quartic, π</source>
        <translation>Quartique, π</translation>
    </message>
    <message>
        <source>Hom(x) is the quartic residue symbol of x modulo a secret Gaussian prime π. Two bits a symbol.</source>
        <translation>Hom(x) est le symbole de résidu quartique de x modulo un premier de Gauss secret π. Deux bits par symbole.</translation>
    </message>
    <message>
        <source>The last base is −Re π / Im π, which stands for i modulo p: its square is −1. The colour is the bold exponent.</source>
        <translation>La dernière base est −Re π / Im π, qui représente i modulo p&#xa0;: son carré vaut −1. La couleur est l’exposant en gras.</translation>
    </message>
    <message>
        <source>Quartic, πσ</source>
        <translation>Quartique, πσ</translation>
    </message>
    <message>
        <source>Hom(x) is the quartic residue symbol modulo πσ. One of its two bits is public, so a symbol is the other.</source>
        <translation>Hom(x) est le symbole de résidu quartique modulo πσ. L’un de ses deux bits est public&#xa0;: le symbole de la signature est donc l’autre.</translation>
    </message>
    <message>
        <source>The last bases, −Re π / Im π and −Re σ / Im σ, stand for i modulo p and q. The colour is the sum of the bold exponents.</source>
        <translation>Les dernières bases, −Re π / Im π et −Re σ / Im σ, représentent i modulo p et q. La couleur est la somme des exposants en gras.</translation>
    </message>
    <message>
        <source>A symbol is the high bit of z. The low bit is the Jacobi symbol of x, which anyone can compute.</source>
        <translation>Un symbole est le bit de poids fort de z. Le bit de poids faible est le symbole de Jacobi de x, que chacun peut calculer.</translation>
    </message>
    <message>
        <source>Discrete log</source>
        <translation>Log discret</translation>
    </message>
    <message>
        <source>Hom(x) is a discrete logarithm in a small subgroup modulo the secret prime p. Up to 20 bits a symbol.</source>
        <translation>Hom(x) est un logarithme discret dans un petit sous-groupe modulo le nombre premier secret p. Jusqu’à 20 bits par symbole.</translation>
    </message>
    <message>
        <source>This power is always a power of the secret γ, which has order d. The colour is the bold exponent.</source>
        <translation>Cette puissance est toujours une puissance du secret γ, qui est d’ordre d. La couleur est l’exposant en gras.</translation>
    </message>
    <message>
        <source>RSA</source>
        <translation>RSA</translation>
    </message>
    <message>
        <source>Hom(x) is x to a secret power modulo n. The signature is as long as n, and has no words.</source>
        <translation>Hom(x) est x élevé à une puissance secrète modulo n. La signature est aussi longue que n, et n’a pas de mots.</translation>
    </message>
    <message>
        <source>The colour is the secret power itself. So colours multiply here, where those of the other kinds add.</source>
        <translation>La couleur est la puissance secrète elle-même. Ici les couleurs se multiplient donc, alors que celles des autres types s’additionnent.</translation>
    </message>
    <message>
        <source>The proofs use the squares of the point and of the signature, so that a sign cannot be used to cheat.</source>
        <translation>Les preuves utilisent les carrés du point et de la signature, pour qu’on ne puisse pas tricher sur un signe.</translation>
    </message>
    <message>
        <source>An RSA key has no key proof: a verifier must trust that n is made of two safe primes of equal length.</source>
        <translation>Une clé RSA n’a pas de preuve de clé&#xa0;: la vérificatrice doit admettre que n est formé de deux premiers sûrs de même longueur.</translation>
    </message>
    <message>
        <source>Confirm a false signature</source>
        <translation>Confirmer une signature fausse</translation>
    </message>
    <message>
        <source>He answers each question with its true colour, and bets that the signature&apos;s error has dropped out of it. Where he has a choice of errors, he takes the best.</source>
        <translation>Il répond à chaque question par sa vraie couleur, et parie que l’erreur de la signature en a disparu. S’il a le choix de l’erreur, il prend la meilleure.</translation>
    </message>
    <message>
        <source>Her coins decide whether the error drops out, and the question hides them from him.</source>
        <translation>Les aléas décident si l’erreur disparaît, et la question les lui cache.</translation>
    </message>
    <message>
        <source>Confirm a clumsy forgery</source>
        <translation>Confirmer un faux maladroit</translation>
    </message>
    <message>
        <source>He bets that the signature&apos;s error drops out of her question, but takes the first error at hand. With four colours that is an odd one, which drops out half as often as an error of 2.</source>
        <translation>Il parie que l’erreur de la signature disparaît de la question, mais prend la première erreur venue. Avec quatre couleurs, elle est impaire et disparaît deux fois moins souvent qu’une erreur de 2.</translation>
    </message>
    <message>
        <source>Deny a true signature</source>
        <translation>Désavouer une signature vraie</translation>
    </message>
    <message>
        <source>To deny, he must read her hidden number λ off the gap between the claim and the truth. A true signature leaves no gap, so he guesses λ = 0 in every round.</source>
        <translation>Pour désavouer, il doit lire le nombre caché λ dans l’écart entre l’affirmation et la vérité. Une signature vraie ne laisse aucun écart&#xa0;: il parie donc sur λ = 0 à chaque tour.</translation>
    </message>
    <message>
        <source>Her question looks the same whatever number she hid, so even his secret does not help him.</source>
        <translation>La question a le même aspect quel que soit le nombre caché&#xa0;: même son secret ne l’aide pas.</translation>
    </message>
    <message>
        <source>Confirm without the key</source>
        <translation>Confirmer sans la clé</translation>
    </message>
    <message>
        <source>An impostor has only the public key. He cannot find the colour of her question, so he guesses whatever part of it is not public.</source>
        <translation>Un imposteur n’a que la clé publique. Il ne peut pas trouver la couleur de la question&#xa0;: il en devine donc la part qui n’est pas publique.</translation>
    </message>
    <message>
        <source>Her coins make every colour equally likely, and he must seal his guess in the envelope before he sees them.</source>
        <translation>Les aléas rendent toutes les couleurs équiprobables, et il doit sceller son pari dans l’enveloppe avant de les voir.</translation>
    </message>
    <message>
        <source>Confirm and deny, with an invalid key</source>
        <translation>Confirmer et désavouer (clé invalide)</translation>
    </message>
    <message>
        <source>His key points fit two different secret maps. He confirms the signature with one, and denies it with the other.</source>
        <translation>Deux fonctions secrètes différentes conviennent aux points de sa clé. Il confirme la signature avec l’une et la désavoue avec l’autre.</translation>
    </message>
    <message>
        <source>No number of rounds catches him. The key proof does: he cannot give one, so such a key is refused when it is imported.</source>
        <translation>Aucun nombre de tours ne le démasque. La preuve de clé, si&#xa0;: il ne peut pas la fournir, et une telle clé est refusée à l’importation.</translation>
    </message>
    <message>
        <source>Pass the key proof with an invalid key</source>
        <translation>Réussir la preuve de clé (clé invalide)</translation>
    </message>
    <message>
        <source>He can write only half of the units in terms of his key points. He follows the key proof, and hopes that every number he is asked about falls in that half.</source>
        <translation>Il ne peut écrire que la moitié des unités avec les points de sa clé. Il suit la preuve de clé, en espérant que chaque nombre demandé tombe dans cette moitié.</translation>
    </message>
    <message>
        <source>Each number is his times hers, and he seals his before he sees hers.</source>
        <translation>Chaque nombre est le produit du sien et de celui de la vérificatrice, et il scelle le sien avant de voir l’autre.</translation>
    </message>
    <message>
        <source>Deny in two moves, by search</source>
        <translation>Désavouer en deux messages, par recherche</translation>
    </message>
    <message>
        <source>With only two messages, he can test guesses at her hidden numbers λ in private, before he answers. Here he tries 16 of them for a true signature.</source>
        <translation>Avec deux messages seulement, il peut tester en privé des valeurs des nombres cachés λ avant de répondre. Ici, il fait 16 essais, pour une signature vraie.</translation>
    </message>
    <message>
        <source>Two moves need so many rounds that no search can cover the answers: 128 where four moves need 20.</source>
        <translation>En deux messages, il faut tant de tours qu’aucune recherche ne couvre les réponses&#xa0;: 128, contre 20 en quatre messages.</translation>
    </message>
    <message>
        <source>Ask about another document</source>
        <translation>Interroger sur un autre document</translation>
    </message>
    <message>
        <source>She has a true signature confirmed, but sends another document&apos;s points as her questions, and shows made-up coins.</source>
        <translation>Elle fait confirmer une signature vraie, mais envoie comme questions les points d’un autre document, et montre des aléas inventés.</translation>
    </message>
    <message>
        <source>He builds the question again from her coins, sees that it differs, and keeps the envelope sealed.</source>
        <translation>Il reconstruit la question avec les aléas, voit qu’elle diffère et garde l’enveloppe scellée.</translation>
    </message>
    <message>
        <source>He rebuilds the question</source>
        <translation>Il reconstruit la question</translation>
    </message>
    <message>
        <source>Have a wrong guess confirmed</source>
        <translation>Faire confirmer un essai faux</translation>
    </message>
    <message>
        <source>She asks about a guess of all zeros, with coins that make each question one of the document&apos;s points. Her coins do give her questions, so rebuilding them finds nothing.</source>
        <translation>Elle soumet un essai tout à zéro, avec des aléas qui font de chaque question un point du document. Ses aléas donnent bien ses questions&#xa0;: les reconstruire ne révèle rien.</translation>
    </message>
    <message>
        <source>He checks the signature first and offers only to deny it. A denial never shows a colour.</source>
        <translation>Il vérifie d’abord la signature et ne propose que de la désavouer. Un désaveu ne montre jamais de couleur.</translation>
    </message>
    <message>
        <source>He checks the signature first</source>
        <translation>Il vérifie d’abord la signature</translation>
    </message>
    <message>
        <source>Search the envelope</source>
        <translation>Fouiller l’enveloppe</translation>
    </message>
    <message>
        <source>She sends another document&apos;s point as her question. She needs no opening: she hashes every possible answer until one matches the envelope.</source>
        <translation>Elle envoie comme question un point d’un autre document. L’ouverture lui est inutile&#xa0;: elle hache chaque réponse possible jusqu’à retrouver l’enveloppe.</translation>
    </message>
    <message>
        <source>The envelope also holds 32 random bytes ρ, so she has 2²⁵⁶ times as many answers to try.</source>
        <translation>L’enveloppe contient aussi 32 octets aléatoires ρ&#xa0;: elle a donc 2²⁵⁶ fois plus de réponses à essayer.</translation>
    </message>
    <message>
        <source>He seals with a random ρ</source>
        <translation>Il scelle avec un ρ aléatoire</translation>
    </message>
    <message>
        <source>Watch where he breaks off</source>
        <translation>Guetter où il s’arrête</translation>
    </message>
    <message>
        <source>She has a guess denied, and slips one guessed symbol into one question. A signer who breaks off when no λ fits tells her that this symbol is wrong.</source>
        <translation>Elle fait désavouer un essai, et glisse un symbole supposé dans une question. Un signataire qui s’arrête quand aucun λ ne convient lui apprend que ce symbole est faux.</translation>
    </message>
    <message>
        <source>He seals some λ whether or not one fits, and breaks off only after her coins. Right and wrong guesses look alike.</source>
        <translation>Il scelle un λ, qu’il convienne ou non, et ne s’arrête qu’après les aléas. Essais justes et faux se ressemblent.</translation>
    </message>
    <message>
        <source>He carries on when no λ fits</source>
        <translation>Il continue si aucun λ ne convient</translation>
    </message>
    <message>
        <source>A hundred liars have one plan: “%1”</source>
        <translation>Cent menteurs, un seul plan&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Round %1 catches the last liar</source>
        <translation>Le tour %1 démasque le dernier menteur</translation>
    </message>
    <message>
        <source>Round %1 catches all who were left</source>
        <translation>Le tour %1 démasque tous ceux qui restaient</translation>
    </message>
    <message>
        <source>Every one of them passed all %1 rounds</source>
        <translation>Tous ont passé les %1 tours</translation>
    </message>
    <message numerus="yes">
        <source>%n of the hundred passed all %1 rounds</source>
        <comment>%n of the hundred passed all %1 rounds</comment>
        <translation>
            <numerusform>Sur les cent, %n a passé les %1 tours</numerusform>
            <numerusform>Sur les cent, %n ont passé les %1 tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 catches nobody, which leaves %2</source>
        <translation>Le tour %1 ne démasque personne&#xa0;; il en reste %2</translation>
    </message>
    <message>
        <source>Round %1 catches %2 of %3, which leaves %4</source>
        <translation>Le tour %1 en démasque %2 sur %3&#xa0;; il en reste %4</translation>
    </message>
    <message>
        <source>Each plays a real run against an honest verifier.</source>
        <translation>Chacun joue une exécution réelle face à une vérificatrice honnête.</translation>
    </message>
    <message>
        <source>Each denies a signature that he could confirm just as well.</source>
        <translation>Chacun désavoue une signature qu’il pourrait tout aussi bien confirmer.</translation>
    </message>
    <message>
        <source>So his chance in each round is 1 in %1, and the theory expects %2 to be left.</source>
        <translation>Il a donc 1 chance sur %1 à chaque tour, et la théorie prévoit qu’il en reste %2.</translation>
    </message>
    <message>
        <source>Liar %1 was caught in round %2</source>
        <translation>Menteur %1&#xa0;: démasqué au tour %2</translation>
    </message>
    <message>
        <source>Liar %1 was believed</source>
        <translation>Le menteur %1 a été cru</translation>
    </message>
    <message>
        <source>Liar %1 is still standing</source>
        <translation>Le menteur %1 tient encore</translation>
    </message>
    <message>
        <source>under 0.01</source>
        <translation>moins de 0.01</translation>
    </message>
    <message numerus="yes">
        <source>In %n runs she gets “%1”, which he confirms.</source>
        <comment>In one run she gets “%1”, which he confirms.</comment>
        <translation>
            <numerusform>En %n exécution, elle obtient «&#xa0;%1&#xa0;», qu’il confirme.</numerusform>
            <numerusform>En %n exécutions, elle obtient «&#xa0;%1&#xa0;», qu’il confirme.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n runs she has a blind guess, which he denies.</source>
        <comment>After one run she has a blind guess, which he denies.</comment>
        <translation>
            <numerusform>Après %n exécution, elle n’a qu’un essai à l’aveugle, qu’il désavoue.</numerusform>
            <numerusform>Après %n exécutions, elle n’a qu’un essai à l’aveugle, qu’il désavoue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n runs she has nothing.</source>
        <comment>After one run she has nothing.</comment>
        <translation>
            <numerusform>Après %n exécution, elle n’a rien.</numerusform>
            <numerusform>Après %n exécutions, elle n’a rien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Is %1 the signature?</source>
        <translation>La signature est-elle %1&#xa0;?</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Annonce</translation>
    </message>
    <message>
        <source>I will confirm it.</source>
        <translation>Je vais la confirmer.</translation>
    </message>
    <message>
        <source>No secret map fits this key, and yet it passes the key proof</source>
        <translation>Aucune fonction ne convient à cette clé, qui passe pourtant la preuve de clé</translation>
    </message>
    <message>
        <source>His Discrete log key has d = %1 colours, but %1 divides neither p − 1 nor q − 1. So every unit is a d-th power and must have the colour 0. His key says otherwise of its point g.</source>
        <translation>Sa clé Log discret a d = %1 couleurs, mais %1 ne divise ni p − 1 ni q − 1. Toute unité est donc une puissance d-ième et doit avoir la couleur 0. Sa clé dit autre chose de son point g.</translation>
    </message>
    <message>
        <source>a d-th power has the colour 0</source>
        <translation>une puissance d-ième a la couleur 0</translation>
    </message>
    <message>
        <source>A converted signature shows only that he vouches for the document. To know that it has no second signature, ask for a live confirmation.</source>
        <translation>Une signature convertie montre seulement qu’il se porte garant du document. Pour savoir que celui-ci n’a pas de seconde signature, demandez une confirmation en direct.</translation>
    </message>
    <message>
        <source>Two exponents fit this RSA key, so he can confirm and deny one signature</source>
        <translation>Deux exposants pour une clé RSA&#xa0;: il peut confirmer et désavouer une signature</translation>
    </message>
    <message>
        <source>His prime p is not a safe one: %1 divides p − 1. He tried keys until the point g was a power of that degree. Two exponents now agree at g, and differ at the document&apos;s point x.</source>
        <translation>Son p n’est pas un premier sûr&#xa0;: %1 divise p − 1. Il a essayé des clés jusqu’à ce que le point g soit une puissance de ce degré. Deux exposants coïncident alors en g et diffèrent au point x du document.</translation>
    </message>
    <message>
        <source>No number of rounds catches him, and RSA keys have no key proof. A verdict under such a key is only as good as your trust in how it was made.</source>
        <translation>Aucun nombre de tours ne le démasque, et les clés RSA n’ont pas de preuve de clé. Sous une telle clé, un verdict ne vaut que ce que vaut votre confiance dans sa fabrication.</translation>
    </message>
    <message>
        <source>A key that no secret map fits</source>
        <translation>Une clé sans aucune fonction secrète</translation>
    </message>
    <message>
        <source>An RSA key with two exponents</source>
        <translation>Une clé RSA à deux exposants</translation>
    </message>
    <message>
        <source>Publish the key</source>
        <translation>Publier la clé</translation>
    </message>
    <message>
        <source>Convert signature %1</source>
        <translation>Convertir la signature %1</translation>
    </message>
    <message>
        <source>Convert signature %1 as well</source>
        <translation>Convertir aussi la signature %1</translation>
    </message>
    <message>
        <source>Confirm signature %1</source>
        <translation>Confirmer la signature %1</translation>
    </message>
    <message>
        <source>Deny the same signature %1</source>
        <translation>Désavouer la même signature %1</translation>
    </message>
    <message>
        <source>Deny signature %1</source>
        <translation>Désavouer la signature %1</translation>
    </message>
    <message>
        <source>None of her checks shows whether the primes are safe.</source>
        <translation>Aucun contrôle ne montre si les premiers sont sûrs.</translation>
    </message>
    <message>
        <source>All %1 equations of its key proof hold.</source>
        <translation>Les %1 équations de sa preuve de clé sont vraies.</translation>
    </message>
    <message>
        <source>He publishes a proof that anyone can check alone.</source>
        <translation>Il publie une preuve que chacun peut vérifier seul.</translation>
    </message>
    <message>
        <source>He can prove any colour for any point.</source>
        <translation>Il peut prouver toute couleur pour tout point.</translation>
    </message>
    <message>
        <source>Her question hides its colour even from him.</source>
        <translation>La question cache sa couleur, même à lui.</translation>
    </message>
    <message>
        <source>He answers with the first exponent.</source>
        <translation>Il répond avec le premier exposant.</translation>
    </message>
    <message>
        <source>Neither exponent gives B, so he can only bet.</source>
        <translation>Aucun des deux ne donne B&#xa0;: il ne peut que parier.</translation>
    </message>
    <message>
        <source>Under the second exponent, A is false.</source>
        <translation>Avec le second exposant, A est fausse.</translation>
    </message>
    <message>
        <source>Her question hides λ even from him.</source>
        <translation>La question cache λ, même à lui.</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 fois sur %2</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Acceptée</translation>
    </message>
    <message>
        <source>one by one</source>
        <translation>un par un</translation>
    </message>
    <message>
        <source>batch, rescheduled</source>
        <translation>lot, réordonné</translation>
    </message>
    <message>
        <source>batch, buckets</source>
        <translation>lot, par seaux</translation>
    </message>
    <message>
        <source>find the bad ones</source>
        <translation>trouver les mauvais</translation>
    </message>
    <message>
        <source>all good</source>
        <translation>tous bons</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échec</translation>
    </message>
    <message numerus="yes">
        <source>%n bad</source>
        <comment>%n bad</comment>
        <translation>
            <numerusform>%n mauvais</numerusform>
            <numerusform>%n mauvais</numerusform>
        </translation>
    </message>
    <message>
        <source>The rescheduled batch was %1 as fast as one by one, and the buckets %2.</source>
        <extracomment>%1 and %2 are factors such as &quot;3.5×&quot;.</extracomment>
        <translation>Par rapport au contrôle un par un, la vitesse du lot réordonné a été de %1, et celle des seaux de %2.</translation>
    </message>
    <message numerus="yes">
        <source>All %n ballots are valid.</source>
        <comment>The ballot is valid.</comment>
        <translation>
            <numerusform>Le bulletin est valide.</numerusform>
            <numerusform>Les %n bulletins sont tous valides.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and others</source>
        <translation>%1 et d’autres</translation>
    </message>
    <message numerus="yes">
        <source>The batch fails. Halving it took %1 checks to find the %n bad among %2: number %3.</source>
        <comment>The batch fails. Halving it took %1 checks to find the %n bad among %2: number %3.</comment>
        <extracomment>%2 is the count of all ballots, and %3 lists the numbers of the bad ones.</extracomment>
        <translation>
            <numerusform>Le lot échoue. Par dichotomie, il a fallu %1 contrôles pour trouver le mauvais bulletin parmi %2&#xa0;: numéro %3.</numerusform>
            <numerusform>Le lot échoue. Par dichotomie, il a fallu %1 contrôles pour trouver les %n mauvais bulletins parmi %2&#xa0;: numéros %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>odd</source>
        <extracomment>&quot;odd&quot; and &quot;even&quot; stand for a weight in a product.</extracomment>
        <translation>impair</translation>
    </message>
    <message>
        <source>even</source>
        <translation>pair</translation>
    </message>
    <message>
        <source>Under fresh weights each time, the lenient test passed %1 of %3 times, and the strict one %2.</source>
        <translation>Avec de nouveaux poids à chaque essai, le test laxiste a accepté le lot %1 fois sur %3, et le test strict %2 fois.</translation>
    </message>
    <message>
        <source>The picture shows weights that let the bad batch through.</source>
        <translation>L’image montre des poids qui laissent passer le mauvais lot.</translation>
    </message>
    <message>
        <source>Eve sees one signature:</source>
        <translation>Eve voit une signature&#xa0;:</translation>
    </message>
    <message>
        <source>She wants the secret exponent:</source>
        <translation>Elle veut l’exposant secret&#xa0;:</translation>
    </message>
    <message>
        <source>Eve sees only the public key:</source>
        <translation>Eve ne voit que la clé publique&#xa0;:</translation>
    </message>
    <message>
        <source>She wants the secret prime:</source>
        <translation>Elle veut le premier secret&#xa0;:</translation>
    </message>
    <message>
        <source>Eve sees one signature, and divides:</source>
        <translation>Eve voit une signature, et divise&#xa0;:</translation>
    </message>
    <message>
        <source>The secret is far from that:</source>
        <translation>Le secret en est loin&#xa0;:</translation>
    </message>
    <message>
        <source>Safe from this attack</source>
        <translation>À l’abri de cette attaque</translation>
    </message>
    <message>
        <source>The quotient is z + k/e, and k/e has %1 bits here. Counting down %2 steps found nothing.</source>
        <translation>Le quotient vaut z + k/e, et k/e a ici %1 bits. Un décompte de %2 pas n’a rien donné.</translation>
    </message>
    <message>
        <source>That is the secret itself:</source>
        <translation>C’est le secret lui-même&#xa0;:</translation>
    </message>
    <message>
        <source>She counts down by %1, and has the secret:</source>
        <translation>Elle retranche %1 et obtient le secret&#xa0;:</translation>
    </message>
    <message>
        <source>One signature gave Eve the key in %1. Her own signature on another document verifies.</source>
        <translation>Une seule signature a livré la clé à Eve en %1. La signature qu’elle produit pour un autre document est acceptée.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>No lift that Eve tried showed p. Try another key.</source>
        <translation>Aucun relèvement essayé par Eve n’a révélé p. Essayez une autre clé.</translation>
    </message>
    <message>
        <source>She lifts %1 to %2, and takes one power. That form starts with %3:</source>
        <translation>Elle relève %1 à %2 et en prend une puissance. Cette forme commence par %3&#xa0;:</translation>
    </message>
    <message>
        <source>To get z too, she must solve:</source>
        <translation>Pour obtenir aussi z, elle doit résoudre&#xa0;:</translation>
    </message>
    <message>
        <source>Factored</source>
        <translation>Factorisé</translation>
    </message>
    <message>
        <source>The public key gave Eve p in %1. Only a logarithm modulo this %2-bit prime still guards z.</source>
        <translation>La clé publique a livré p à Eve en %1. Seul un logarithme modulo ce premier de %2 bits protège encore z.</translation>
    </message>
    <message>
        <source>No win in %1 means a chance below about %2, not of 0.</source>
        <extracomment>%1 is the number of runs, and %2 a percentage.</extracomment>
        <translation>Aucun succès sur %1 indique une probabilité inférieure à environ %2, pas une probabilité nulle.</translation>
    </message>
    <message>
        <source>The signer refused each of them once his budget was spent.</source>
        <translation>Le signataire a éconduit chacun d’eux une fois son budget épuisé.</translation>
    </message>
    <message>
        <source>One of them hit on “%1” at guess %2.</source>
        <translation>L’un d’eux a trouvé «&#xa0;%1&#xa0;» à l’essai %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>Guess a %n-bit signature online</source>
        <comment>Guess a %n-bit signature online</comment>
        <translation>
            <numerusform>Deviner en ligne une signature de %n bit</numerusform>
            <numerusform>Deviner en ligne une signature de %n bits</numerusform>
        </translation>
    </message>
    <message>
        <source>guesses answered</source>
        <translation>essais traités</translation>
    </message>
    <message>
        <source>about 2^%1</source>
        <translation>environ 2^%1</translation>
    </message>
    <message>
        <source>theory: 1 in %1 for each guess</source>
        <translation>théorie&#xa0;: 1 sur %1 par essai</translation>
    </message>
    <message>
        <source>theory: %1 tries at 1 in %2 for each round</source>
        <translation>théorie&#xa0;: %1 essais, à 1 sur %2 par tour</translation>
    </message>
    <message>
        <source>theory: always</source>
        <translation>théorie&#xa0;: toujours</translation>
    </message>
    <message>
        <source>theory: 1 in %1 for each round</source>
        <translation>théorie&#xa0;: 1 sur %1 par tour</translation>
    </message>
    <message numerus="yes">
        <source>%n real runs for each point, against an honest verifier.</source>
        <comment>%n real run for each point, against an honest verifier.</comment>
        <translation>
            <numerusform>%n exécution réelle par point, face à une vérificatrice honnête.</numerusform>
            <numerusform>%n exécutions réelles par point, face à une vérificatrice honnête.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n forgers sent real requests; each point counts the same forgers.</source>
        <comment>%n forger sent real requests; each point counts the same forger.</comment>
        <translation>
            <numerusform>%n faussaire a envoyé de vraies demandes&#xa0;; chaque point compte le même faussaire.</numerusform>
            <numerusform>%n faussaires ont envoyé de vraies demandes&#xa0;; chaque point compte les mêmes faussaires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Graine %1.</translation>
    </message>
    <message>
        <source>No runs yet.</source>
        <translation>Aucune exécution pour l’instant.</translation>
    </message>
    <message>
        <source>Key: %1. Whiskers show where the true chance may lie (95%, Wilson).</source>
        <translation>Clé&#xa0;: %1. Les barres d’erreur montrent où peut se trouver la vraie probabilité (95&#xa0;%, Wilson).</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 forgers succeeded within %n guesses; theory expects %3.</source>
        <comment>%1 of %2 forgers succeeded within %n guess; theory expects %3.</comment>
        <translation>
            <numerusform>Faussaires ayant réussi en %n essai&#xa0;: %1 sur %2&#xa0;; la théorie en prévoit %3.</numerusform>
            <numerusform>Faussaires ayant réussi en %n essais au plus&#xa0;: %1 sur %2&#xa0;; la théorie en prévoit %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the last point he won %1 of %n runs; theory expects %2.</source>
        <comment>At the last point he won %1 of %n run; theory expects %2.</comment>
        <translation>
            <numerusform>Au dernier point, il a gagné %1 fois sur %n&#xa0;; la théorie prévoit %2.</numerusform>
            <numerusform>Au dernier point, il a gagné %1 fois sur %n&#xa0;; la théorie prévoit %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theory lies within %1 of the %2 intervals; about one in twenty should miss.</source>
        <translation>Intervalles qui contiennent la valeur théorique&#xa0;: %1 sur %2&#xa0;; environ un sur vingt devrait l’exclure.</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>exécutions</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>succès</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>…ਊll&#xa0;%1</source>
        <translation>…&#xa0;les&#xa0;%1</translation>
    </message>
    <message>
        <source>(%1਋its)</source>
        <translation>(%1&#xa0;bits)</translation>
    </message>
    <message>
        <source>the hash of the key, the nonce&apos;s power and the document</source>
        <translation>le haché de la clé, de la puissance du nonce et du document</translation>
    </message>
    <message>
        <source>XTR</source>
        <translation>XTR</translation>
    </message>
    <message>
        <source>An ordinary signature: Schnorr&apos;s, in a field of p⁶ elements, with each element cut to a third.</source>
        <translation>Une signature ordinaire&#xa0;: celle de Schnorr, dans un corps à p⁶ éléments, chaque élément étant réduit au tiers de sa taille.</translation>
    </message>
    <message>
        <source>The verifier computes the trace at s − h·k from the public key, and hashes it to get h again.</source>
        <translation>La vérificatrice calcule la trace en s − h·k à partir de la clé publique, et la hache pour retrouver h.</translation>
    </message>
    <message>
        <source>the field&apos;s prime</source>
        <translation>la caractéristique du corps</translation>
    </message>
    <message>
        <source>the group&apos;s prime order</source>
        <translation>l’ordre premier du groupe</translation>
    </message>
    <message>
        <source>the trace of the generator g</source>
        <translation>la trace du générateur g</translation>
    </message>
    <message>
        <source>the trace of g to the k − 1</source>
        <translation>la trace de g puissance k − 1</translation>
    </message>
    <message>
        <source>the trace of g to the k</source>
        <translation>la trace de g puissance k</translation>
    </message>
    <message>
        <source>the trace of g to the k + 1</source>
        <translation>la trace de g puissance k + 1</translation>
    </message>
    <message>
        <source>the exponent</source>
        <translation>l’exposant</translation>
    </message>
    <message>
        <source>the nonce plus k·h, modulo q</source>
        <translation>le nonce plus k·h, modulo q</translation>
    </message>
    <message>
        <source>An ordinary signature: Schnorr&apos;s, in a class group where the signer has a shortcut.</source>
        <translation>Une signature ordinaire&#xa0;: celle de Schnorr, dans un groupe de classes où le signataire a un raccourci.</translation>
    </message>
    <message>
        <source>Broken: the public key alone gives away the secret p, as the cheating lab shows.</source>
        <translation>Cassé&#xa0;: la clé publique suffit à révéler le secret p, comme le montre le labo de triche.</translation>
    </message>
    <message>
        <source>The verifier computes g to the s over A to the e with quadratic forms, and hashes it to get e again.</source>
        <translation>La vérificatrice calcule g puissance s sur A puissance e avec des formes quadratiques, et hache le résultat pour retrouver e.</translation>
    </message>
    <message>
        <source>the discriminant, Δ·p²</source>
        <translation>le discriminant, Δ·p²</translation>
    </message>
    <message>
        <source>a reduced form (a, b) of order q</source>
        <translation>une forme réduite (a, b) d’ordre q</translation>
    </message>
    <message>
        <source>g to the z</source>
        <translation>g puissance z</translation>
    </message>
    <message>
        <source>the length of q</source>
        <translation>la longueur de q</translation>
    </message>
    <message>
        <source>the conductor</source>
        <translation>le conducteur</translation>
    </message>
    <message>
        <source>a prime factor of p − 1</source>
        <translation>un facteur premier de p − 1</translation>
    </message>
    <message>
        <source>stands for ω modulo p</source>
        <translation>représente ω modulo p</translation>
    </message>
    <message>
        <source>stands for g modulo p</source>
        <translation>représente g modulo p</translation>
    </message>
    <message>
        <source>z·e plus a nonce that is long enough to hide it</source>
        <translation>z·e plus un nonce assez long pour le masquer</translation>
    </message>
    <message>
        <source>ZSS (pairings)</source>
        <translation>ZSS (couplages)</translation>
    </message>
    <message>
        <source>An ordinary signature: one coordinate of a point on a curve, checked with a pairing.</source>
        <translation>Une signature ordinaire&#xa0;: une coordonnée d’un point d’une courbe, vérifiée par un couplage.</translation>
    </message>
    <message>
        <source>The verifier finds a point S whose first coordinate is s, and pairs it with h·Q + V. That must give e(P, Q) or its inverse.</source>
        <translation>La vérificatrice trouve un point S de première coordonnée s, et le couple avec h·Q + V. Cela doit donner e(P, Q) ou son inverse.</translation>
    </message>
    <message>
        <source>the point x·Q, on the curve&apos;s twist</source>
        <translation>le point x·Q, sur la tordue de la courbe</translation>
    </message>
    <message>
        <source>the secret in V = x·Q</source>
        <translation>le secret dans V = x·Q</translation>
    </message>
    <message>
        <source>the first coordinate of P/(h + x)</source>
        <translation>la première coordonnée de P/(h + x)</translation>
    </message>
    <message>
        <source>%1: no security</source>
        <translation>%1&#xa0;: aucune sécurité</translation>
    </message>
    <message>
        <source>%1: about %2 bits of security</source>
        <translation>%1&#xa0;: environ %2 bits de sécurité</translation>
    </message>
    <message>
        <source>The signature fits this document and this public key. The signer took no part in the check.</source>
        <translation>La signature correspond à ce document et à cette clé publique. Le signataire n’a pas pris part à la vérification.</translation>
    </message>
    <message>
        <source>No point of the key&apos;s curve has the signature&apos;s s as its first coordinate.</source>
        <translation>Aucun point de la courbe de la clé n’a pour première coordonnée le s de la signature.</translation>
    </message>
    <message>
        <source>The signature&apos;s point is on the curve, but outside the subgroup of order r.</source>
        <translation>Le point de la signature est sur la courbe, mais hors du sous-groupe d’ordre r.</translation>
    </message>
    <message>
        <source>This document has no signature under this key: its hash h makes h + x = 0. That gives x away, so the key should be retired.</source>
        <translation>Ce document n’a pas de signature avec cette clé&#xa0;: son haché h donne h + x = 0. Cela révèle x&#xa0;: il convient donc d’abandonner cette clé.</translation>
    </message>
    <message>
        <source>The signature does not fit this document and this public key. One of the three was changed.</source>
        <translation>La signature ne correspond pas à ce document et à cette clé publique. L’un des trois a été modifié.</translation>
    </message>
    <message>
        <source>A picture stands on a line of its own in a page&apos;s text, as in ![A clock](clock.png).</source>
        <translation>Une image occupe seule sa ligne dans le texte d’une page, comme dans&#xa0;![Une horloge](horloge.png).</translation>
    </message>
    <message>
        <source>%1 confirmed, %2 denied, %3 refused, %4 other. Addresses: %5.</source>
        <translation>Confirmées&#xa0;: %1, désavouées&#xa0;: %2, refusées&#xa0;: %3, autres&#xa0;: %4. Adresses&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Rounds against the liar: %1.</source>
        <translation>Tours contre le menteur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>another key&apos;s signature</source>
        <translation>la signature d’une autre clé</translation>
    </message>
    <message>
        <source>the public key</source>
        <translation>la clé publique</translation>
    </message>
    <message>
        <source>nothing valid</source>
        <translation>rien de valide</translation>
    </message>
    <message>
        <source>%1 for digest %2…</source>
        <translation>%1 pour le haché %2…</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>%1 pour «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>simulated student %1</source>
        <translation>étudiant simulé %1</translation>
    </message>
    <message>
        <source>%1, student %2</source>
        <translation>%1, étudiant %2</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>waits for you</source>
        <translation>vous attend</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>dans la file</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>confirmée</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>désavouée</translation>
    </message>
    <message>
        <source>the liar got through</source>
        <translation>le menteur est passé</translation>
    </message>
    <message>
        <source>the liar was caught</source>
        <translation>le menteur a été démasqué</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>envoyée</translation>
    </message>
    <message>
        <source>refused: %1</source>
        <translation>refusée&#xa0;: %1</translation>
    </message>
    <message>
        <source>broken off</source>
        <translation>interrompue</translation>
    </message>
    <message>
        <source>dropped: silent or too slow</source>
        <translation>coupée&#xa0;: muette ou trop lente</translation>
    </message>
    <message>
        <source>dropped: stood still while others waited</source>
        <translation>coupée&#xa0;: n’avançait pas alors que d’autres attendaient</translation>
    </message>
    <message>
        <source>dropped: sent far more than a run needs</source>
        <translation>coupée&#xa0;: bien plus de données qu’il n’en faut</translation>
    </message>
    <message>
        <source>%1 spent, with no limit for a classroom key.</source>
        <translation>Dépensé&#xa0;: %1, sans limite pour une clé jouet.</translation>
    </message>
    <message>
        <source>%1 of %2 spent. Every request is refused until the budget is renewed.</source>
        <translation>Dépensé&#xa0;: %1 sur %2. Toute demande est refusée jusqu’au renouvellement du budget.</translation>
    </message>
    <message>
        <source>%1 of %2 spent.</source>
        <translation>Dépensé&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>textbook algorithm</source>
        <translation>algorithme classique</translation>
    </message>
    <message>
        <source>GMP&apos;s algorithm</source>
        <translation>algorithme de GMP</translation>
    </message>
    <message>
        <source>tuned</source>
        <translation>optimisé</translation>
    </message>
    <message>
        <source>basic algorithm</source>
        <translation>algorithme de base</translation>
    </message>
    <message>
        <source>Damgård&apos;s algorithm</source>
        <translation>algorithme de Damgård</translation>
    </message>
    <message>
        <source>mixed algorithm</source>
        <translation>algorithme mixte</translation>
    </message>
    <message>
        <source>by powers</source>
        <translation>par puissances</translation>
    </message>
    <message>
        <source>full table</source>
        <translation>table complète</translation>
    </message>
    <message>
        <source>baby-step giant-step</source>
        <translation>pas de bébé, pas de géant</translation>
    </message>
    <message>
        <source>one power modulo n</source>
        <translation>une puissance modulo n</translation>
    </message>
    <message>
        <source>tuned, modulo each prime</source>
        <translation>optimisé, modulo chaque premier</translation>
    </message>
    <message>
        <source>Equal sizes</source>
        <translation>Tailles égales</translation>
    </message>
    <message>
        <source>Long α</source>
        <translation>α long</translation>
    </message>
    <message>
        <source>tuned, in a batch</source>
        <translation>optimisé, par lot</translation>
    </message>
    <message>
        <source>basic, unoptimised</source>
        <translation>de base, non optimisé</translation>
    </message>
    <message>
        <source>Damgård&apos;s, rough norm</source>
        <translation>Damgård, norme approchée</translation>
    </message>
    <message>
        <source>Jacobi: textbook algorithm</source>
        <translation>Jacobi&#xa0;: algorithme classique</translation>
    </message>
    <message>
        <source>Jacobi: GMP&apos;s algorithm</source>
        <translation>Jacobi&#xa0;: algorithme de GMP</translation>
    </message>
    <message>
        <source>Jacobi: tuned</source>
        <translation>Jacobi&#xa0;: optimisé</translation>
    </message>
    <message>
        <source>Jacobi: tuned, in a batch</source>
        <translation>Jacobi&#xa0;: optimisé, par lot</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>the power alone</source>
        <translation>la puissance seule</translation>
    </message>
    <message>
        <source>rho, split by size</source>
        <translation>rho, partage par taille</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Make primary</source>
        <translation>Rendre primaire</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>Norme</translation>
    </message>
    <message>
        <source>unoptimised</source>
        <translation>non optimisé</translation>
    </message>
    <message>
        <source>optimised</source>
        <translation>optimisé</translation>
    </message>
    <message>
        <source>plain integers</source>
        <translation>entiers ordinaires</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>calcul exact</translation>
    </message>
    <message>
        <source>approximate</source>
        <translation>calcul approché</translation>
    </message>
    <message>
        <source>Safe prime</source>
        <translation>Premier sûr</translation>
    </message>
    <message>
        <source>confirm, signer</source>
        <translation>confirmer, signataire</translation>
    </message>
    <message>
        <source>confirm, verifier</source>
        <translation>confirmer, vérificatrice</translation>
    </message>
    <message>
        <source>deny, signer</source>
        <translation>désavouer, signataire</translation>
    </message>
    <message>
        <source>deny, verifier</source>
        <translation>désavouer, vérificatrice</translation>
    </message>
    <message>
        <source>building questions, plain</source>
        <translation>calcul des questions, simple</translation>
    </message>
    <message>
        <source>building questions, tuned</source>
        <translation>calcul des questions, optimisé</translation>
    </message>
    <message>
        <source>confirm</source>
        <translation>confirmer</translation>
    </message>
    <message>
        <source>deny</source>
        <translation>désavouer</translation>
    </message>
    <message>
        <source>confirm, two moves</source>
        <translation>confirmer, deux messages</translation>
    </message>
    <message>
        <source>deny, two moves</source>
        <translation>désavouer, deux messages</translation>
    </message>
    <message>
        <source>confirm, designated</source>
        <translation>confirmer, vérif. désignée</translation>
    </message>
    <message>
        <source>deny, designated</source>
        <translation>désavouer, vérif. désignée</translation>
    </message>
    <message>
        <source>batch of 100</source>
        <translation>lot de 100</translation>
    </message>
    <message>
        <source>convert</source>
        <translation>convertir</translation>
    </message>
    <message>
        <source>verify converted</source>
        <translation>vérifier une conversion</translation>
    </message>
    <message>
        <source>Double power, appendix</source>
        <translation>Puissance double, annexe</translation>
    </message>
    <message>
        <source>Double power, short appendix</source>
        <translation>Puissance double, annexe courte</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nouvelle clé</translation>
    </message>
    <message>
        <source>Decrypt, with its check</source>
        <translation>Déchiffrer, avec contrôle</translation>
    </message>
    <message>
        <source>RSA: new key</source>
        <translation>RSA&#xa0;: nouvelle clé</translation>
    </message>
    <message>
        <source>RSA: secret power, by primes</source>
        <translation>RSA&#xa0;: puissance secrète, par premiers</translation>
    </message>
    <message>
        <source>RSA: secret power</source>
        <translation>RSA&#xa0;: puissance secrète</translation>
    </message>
    <message>
        <source>RSA: public power</source>
        <translation>RSA&#xa0;: puissance publique</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Double power</source>
        <translation>Puissance double</translation>
    </message>
    <message>
        <source>Rules only</source>
        <translation>Règles seules</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Préparer</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Chiffrer</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>Déchiffrer</translation>
    </message>
    <message>
        <source>Diffie-Hellman</source>
        <translation>Diffie-Hellman</translation>
    </message>
    <message>
        <source>%1, Algorithm %2</source>
        <translation>%1, algorithme %2</translation>
    </message>
    <message>
        <source>%1, plain %2</source>
        <extracomment>%1 is an operation, and %2 the number of an algorithm, here without its optional steps.</extracomment>
        <translation>%1, %2 simple</translation>
    </message>
    <message>
        <source>%1: power</source>
        <translation>%1&#xa0;: puissance</translation>
    </message>
    <message>
        <source>%1: prepared power</source>
        <translation>%1&#xa0;: puissance préparée</translation>
    </message>
    <message>
        <source>%1: double power</source>
        <translation>%1&#xa0;: puissance double</translation>
    </message>
    <message>
        <source>Modular power</source>
        <translation>Puissance modulaire</translation>
    </message>
    <message>
        <source>Ideal arithmetic</source>
        <translation>Calcul sur les idéaux</translation>
    </message>
    <message>
        <source>ate pairing</source>
        <translation>couplage ate</translation>
    </message>
    <message>
        <source>Tate, by Miller</source>
        <translation>Tate, par Miller</translation>
    </message>
    <message>
        <source>Tate, by nets</source>
        <translation>Tate, par réseaux</translation>
    </message>
    <message>
        <source>Weil pairing</source>
        <translation>couplage de Weil</translation>
    </message>
    <message>
        <source>split last power</source>
        <translation>puissance finale scindée</translation>
    </message>
    <message>
        <source>plain last power</source>
        <translation>puissance finale simple</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>préparation</translation>
    </message>
    <message>
        <source>new key</source>
        <translation>nouvelle clé</translation>
    </message>
    <message>
        <source>verify</source>
        <translation>vérifier</translation>
    </message>
    <message>
        <source>%1, add</source>
        <translation>%1, addition</translation>
    </message>
    <message>
        <source>%1, double</source>
        <translation>%1, doublement</translation>
    </message>
    <message>
        <source>%1, multiply</source>
        <translation>%1, multiple</translation>
    </message>
    <message>
        <source>%1, fixed point</source>
        <translation>%1, point fixé</translation>
    </message>
    <message>
        <source>%1, random point</source>
        <translation>%1, point aléatoire</translation>
    </message>
    <message>
        <source>Separate powers</source>
        <translation>Puissances séparées</translation>
    </message>
    <message>
        <source>Shared squarings</source>
        <translation>Carrés partagés</translation>
    </message>
    <message>
        <source>Rescheduled, no tables</source>
        <translation>Réordonné, sans tables</translation>
    </message>
    <message>
        <source>Chunked tables</source>
        <translation>Tables par blocs</translation>
    </message>
    <message>
        <source>Rescheduled tables</source>
        <translation>Tables réordonnées</translation>
    </message>
    <message>
        <source>Pippenger&apos;s buckets</source>
        <translation>Seaux de Pippenger</translation>
    </message>
    <message>
        <source>Domain test</source>
        <translation>Test d’appartenance</translation>
    </message>
    <message>
        <source>Chaum</source>
        <translation>Chaum</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>cassé</translation>
    </message>
    <message>
        <source>insecure size</source>
        <translation>taille non sûre</translation>
    </message>
    <message numerus="yes">
        <source>%1 bits</source>
        <comment>%1 bit</comment>
        <translation>
            <numerusform>%1 bit</numerusform>
            <numerusform>%1 bits</numerusform>
        </translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 sur %1</translation>
    </message>
    <message>
        <source>the paper
printed</source>
        <translation>selon
l’article</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>The error bounds a lying signer&apos;s chance (for RSA, under an honest key).</source>
        <translation>L’erreur majore les chances d’un signataire menteur (pour RSA, avec une clé honnête).</translation>
    </message>
    <message>
        <source>sends on
the wire</source>
        <translation>envoi sur
le réseau</translation>
    </message>
    <message>
        <source>sends, before
encoding</source>
        <translation>envoi, avant
encodage</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>mémoire</translation>
    </message>
    <message>
        <source>signature
length</source>
        <translation>longueur de
signature</translation>
    </message>
    <message>
        <source>public
key file</source>
        <translation>fichier de
clé publique</translation>
    </message>
    <message>
        <source>strength
online</source>
        <translation>sécurité
en ligne</translation>
    </message>
    <message>
        <source>Strength online counts a forger&apos;s tries, each of which takes a run with the signer.</source>
        <translation>La sécurité en ligne compte les essais d’un faussaire, dont chacun exige une exécution avec le signataire.</translation>
    </message>
    <message>
        <source>strength
offline</source>
        <translation>sécurité
hors ligne</translation>
    </message>
    <message>
        <source>Strength offline counts the steps of a forger who works alone.</source>
        <translation>La sécurité hors ligne compte les opérations d’un faussaire qui travaille seul.</translation>
    </message>
    <message>
        <source>the paper&apos;s
%1</source>
        <translation>%1
(article)</translation>
    </message>
    <message>
        <source>The paper printed %1 for a signature twice as long; the halving to %2 is ours.</source>
        <translation>L’article donne %1 pour une signature deux fois plus longue&#xa0;; c’est nous qui divisons par deux, d’où %2.</translation>
    </message>
    <message>
        <source>The paper printed %1; we take that for a misprint of about %2.</source>
        <translation>L’article donne %1&#xa0;; nous y voyons une coquille pour environ %2.</translation>
    </message>
    <message>
        <source>In the paper, %1 took %2.</source>
        <extracomment>%1 is a case in quotation marks, and %2 a ratio such as &quot;0.6×&quot;.</extracomment>
        <translation>Dans l’article, le rapport pour %1 était de %2.</translation>
    </message>
    <message>
        <source>Here the order is the other way round.</source>
        <translation>Ici, le classement est inversé.</translation>
    </message>
    <message>
        <source>The newer algorithm reverses that order.</source>
        <translation>L’algorithme plus récent inverse ce classement.</translation>
    </message>
    <message>
        <source>%1 and d = %2</source>
        <translation>%1 et d = %2</translation>
    </message>
    <message>
        <source>At %1, %2 against %3: no difference measured (%4).</source>
        <extracomment>%1 is a size such as &quot;1024 bits&quot;. %2 and %3 are cases in quotation marks, and %4 is an interval.</extracomment>
        <translation>Pour %1, %2 contre %3&#xa0;: pas d’écart mesuré (%4).</translation>
    </message>
    <message>
        <source>At %1, %2 takes %3 the time of %4.</source>
        <translation>Pour %1, %2 prend %3 le temps de %4.</translation>
    </message>
    <message>
        <source>One sample of each case, so there are no intervals.</source>
        <translation>Un seul échantillon par cas, donc pas d’intervalles.</translation>
    </message>
    <message>
        <source>Medians of %1 samples, with %2 intervals.</source>
        <translation>Médianes de %1 échantillons, avec intervalles à %2.</translation>
    </message>
    <message>
        <source>Medians of %1 samples. An interval has up to %2 confidence, and one sample gives none.</source>
        <translation>Médianes de %1 échantillons. Le niveau de confiance d’un intervalle va jusqu’à %2&#xa0;; un échantillon seul ne donne pas d’intervalle.</translation>
    </message>
    <message>
        <source>Medians of %1 samples. An interval has %2 confidence, or with few samples as little as %3.</source>
        <translation>Médianes de %1 échantillons. Le niveau de confiance d’un intervalle est de %2, et descend jusqu’à %3 avec peu d’échantillons.</translation>
    </message>
    <message>
        <source>The proofs are not equally sure: a liar&apos;s chance is from 1 in %1 to 1 in %2.</source>
        <translation>Les preuves ne sont pas également sûres&#xa0;: les chances d’un menteur vont de 1 sur %1 à 1 sur %2.</translation>
    </message>
    <message>
        <source>From d = %1 on, a full table would not fit in memory, so these cases stop before that: %2.</source>
        <translation>À partir de d = %1, une table complète ne tiendrait pas en mémoire&#xa0;; ces cas s’arrêtent donc avant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>run %1: %2, %3</source>
        <translation>exécution %1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>MOVA without its hashing, as in the paper</source>
        <translation>MOVA sans son hachage, comme dans l’article</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <translation>%1&#xa0;; %2.</translation>
    </message>
    <message>
        <source>Measured with MOVA Lab %1 on %2 under %3, built by %4 with %5, using %6 and the code path “%7”.</source>
        <translation>Mesuré avec MOVA Lab %1 sur %2 sous %3, compilé par %4 avec %5, en utilisant %6 et la variante de code «&#xa0;%7&#xa0;».</translation>
    </message>
    <message>
        <source>What is timed: %1 Size is the %2.</source>
        <translation>Ce qui est mesuré&#xa0;: %1 Sens de la taille&#xa0;: %2.</translation>
    </message>
    <message>
        <source>After a warm-up, the cases were interleaved on one thread, on varying inputs. A sample repeats an operation for about 2 ms. Set-up is off the clock, as is the check of every result.</source>
        <translation>Après une mise en route, les cas ont été entrelacés sur un seul fil d’exécution, avec des entrées variées. Un échantillon répète une opération pendant environ 2 ms. Ni la préparation ni le contrôle de chaque résultat ne sont chronométrés.</translation>
    </message>
    <message>
        <source>Each case used %1 keys in turn.</source>
        <translation>Chaque cas a utilisé %1 clés à tour de rôle.</translation>
    </message>
    <message>
        <source>The intervals come from order statistics, and a ratio&apos;s interval from those of its two medians. To repeat it: %1</source>
        <translation>Les intervalles viennent des statistiques d’ordre, et celui d’un rapport vient de ceux de ses deux médianes. Pour reproduire la mesure&#xa0;: %1</translation>
    </message>
    <message>
        <source>The machine was busy: other programs had the processor for %1% of the run, so these times may be too long.</source>
        <translation>La machine était chargée&#xa0;: d’autres programmes ont occupé le processeur pendant %1&#xa0;% de l’exécution. Ces temps sont donc peut-être trop longs.</translation>
    </message>
    <message>
        <source>The machine&apos;s speed changed during the run, as it does when it is busy, so the intervals may be too narrow.</source>
        <translation>La vitesse de la machine a varié pendant l’exécution, comme lorsqu’elle est chargée. Les intervalles sont donc peut-être trop étroits.</translation>
    </message>
    <message>
        <source>run</source>
        <translation>exécution</translation>
    </message>
    <message>
        <source>size</source>
        <translation>taille</translation>
    </message>
    <message>
        <source>median</source>
        <translation>médiane</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>intervalle</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>rapport</translation>
    </message>
    <message>
        <source>the paper&apos;s time
over today&apos;s</source>
        <translation>temps de l’article
sur temps actuel</translation>
    </message>
    <message>
        <source>id</source>
        <translation>id</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>multiplications</source>
        <translation>multiplications</translation>
    </message>
    <message>
        <source>%1 to %2, at %3</source>
        <extracomment>%1 and %2 are the ends of an interval, and %3 is its confidence, such as &quot;93%&quot;.</extracomment>
        <translation>%1 à %2, niveau %3</translation>
    </message>
    <message>
        <source>no difference measured</source>
        <translation>pas d’écart mesuré</translation>
    </message>
    <message>
        <source>our tuned algorithm</source>
        <translation>notre algorithme optimisé</translation>
    </message>
    <message>
        <source>Which homomorphism signs fastest?</source>
        <translation>Quel homomorphisme signe le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>MOVA&apos;s fastest kind is %1</source>
        <translation>Le type le plus rapide de MOVA est %1</translation>
    </message>
    <message>
        <source>ordinary RSA</source>
        <translation>RSA ordinaire</translation>
    </message>
    <message>
        <source>Ed25519</source>
        <translation>Ed25519</translation>
    </message>
    <message>
        <source>confirm: signer</source>
        <translation>confirmer&#xa0;: signataire</translation>
    </message>
    <message>
        <source>confirm: verifier</source>
        <translation>confirmer&#xa0;: vérificatrice</translation>
    </message>
    <message>
        <source>deny: signer</source>
        <translation>désavouer&#xa0;: signataire</translation>
    </message>
    <message>
        <source>deny: verifier</source>
        <translation>désavouer&#xa0;: vérificatrice</translation>
    </message>
    <message>
        <source>What does a proof cost each party?</source>
        <translation>Que coûte une preuve à chaque partie&#xa0;?</translation>
    </message>
    <message>
        <source>A denial costs the verifier least with %1</source>
        <translation>Un désaveu coûte le moins à la vérificatrice avec %1</translation>
    </message>
    <message>
        <source>confirm:
rounds</source>
        <translation>confirmer&#xa0;:
tours</translation>
    </message>
    <message>
        <source>confirm:
error</source>
        <translation>confirmer&#xa0;:
erreur</translation>
    </message>
    <message>
        <source>deny:
rounds</source>
        <translation>désaveu&#xa0;:
tours</translation>
    </message>
    <message>
        <source>deny:
error</source>
        <translation>désaveu&#xa0;:
erreur</translation>
    </message>
    <message>
        <source>deny: the
verifier sends</source>
        <translation>désaveu&#xa0;: envoi de
la vérificatrice</translation>
    </message>
    <message>
        <source>confirm in four moves</source>
        <translation>confirmer en quatre messages</translation>
    </message>
    <message>
        <source>in two moves</source>
        <translation>en deux messages</translation>
    </message>
    <message>
        <source>to a designated verifier</source>
        <translation>à une vérificatrice désignée</translation>
    </message>
    <message>
        <source>a batch of 100</source>
        <translation>un lot de 100</translation>
    </message>
    <message>
        <source>verify a converted one</source>
        <translation>vérifier une conversion</translation>
    </message>
    <message>
        <source>What do the other protocols cost?</source>
        <translation>Que coûtent les autres protocoles&#xa0;?</translation>
    </message>
    <message>
        <source>A four-move confirmation is quickest with %1</source>
        <translation>La confirmation en quatre messages est la plus rapide avec %1</translation>
    </message>
    <message>
        <source>four moves:
rounds</source>
        <translation>4 messages&#xa0;:
tours</translation>
    </message>
    <message>
        <source>four moves:
error</source>
        <translation>4 messages&#xa0;:
erreur</translation>
    </message>
    <message>
        <source>two moves:
rounds</source>
        <translation>2 messages&#xa0;:
tours</translation>
    </message>
    <message>
        <source>two moves:
error</source>
        <translation>2 messages&#xa0;:
erreur</translation>
    </message>
    <message>
        <source>one key with its proof</source>
        <translation>une clé avec sa preuve</translation>
    </message>
    <message>
        <source>How long does a new key take?</source>
        <translation>Combien de temps pour créer une clé&#xa0;?</translation>
    </message>
    <message>
        <source>A new key is made fastest with %1</source>
        <translation>Une clé se crée le plus vite avec %1</translation>
    </message>
    <message>
        <source>The signer refused the request: it is for another key. You asked about the key %1, and he did not say which key is his. Check the address, or ask him for his public key.</source>
        <translation>Le signataire a refusé la demande&#xa0;: elle concerne une autre clé. Votre demande portait sur la clé %1, et il n’a pas dit quelle est la sienne. Vérifiez l’adresse, ou demandez-lui sa clé publique.</translation>
    </message>
    <message>
        <source>The signer refused the request: it is for another key. You asked about the key %1, and he answers for %2. If he is the signer you mean, fetch his key (get-key on the command line), compare its fingerprint with the one he shows, and ask again. If not, check the address.</source>
        <translation>Le signataire a refusé la demande&#xa0;: elle concerne une autre clé. Votre demande portait sur la clé %1, et il répond pour %2. Si c’est bien le signataire voulu, obtenez sa clé (get-key en ligne de commande), comparez son empreinte à celle qu’il affiche, et redemandez. Sinon, vérifiez l’adresse.</translation>
    </message>
    <message>
        <source>1&#xa0;in&#xa0;%1</source>
        <translation>1&#xa0;sur&#xa0;%1</translation>
    </message>
    <message>
        <source>This key&apos;s modulus is weak, so nothing is claimed about a lying signer&apos;s chance.</source>
        <translation>Le module de cette clé est faible&#xa0;: rien n’est donc affirmé sur les chances d’un signataire menteur.</translation>
    </message>
    <message>
        <source>If n is made of two safe primes of equal length, which this key does not prove, a lying signer would pass with a chance of at most %1.</source>
        <translation>Si n est formé de deux premiers sûrs de même longueur, ce que cette clé ne prouve pas, un signataire menteur passerait avec une probabilité d’au plus %1.</translation>
    </message>
    <message>
        <source>A lying signer would pass with a chance of at most %1.</source>
        <translation>Un signataire menteur passerait avec une probabilité d’au plus %1.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmée</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Désavouée</translation>
    </message>
    <message>
        <source>The signer proved that this is the signature of this document.</source>
        <translation>Le signataire a prouvé que c’est la signature de ce document.</translation>
    </message>
    <message>
        <source>The signer proved that this is not the signature of this document.</source>
        <translation>Le signataire a prouvé que ce n’est pas la signature de ce document.</translation>
    </message>
    <message>
        <source>The run stopped before the signer opened his answer.</source>
        <translation>L’exécution s’est arrêtée avant que le signataire n’ouvre sa réponse.</translation>
    </message>
    <message>
        <source>The signer refused the request.</source>
        <translation>Le signataire a refusé la demande.</translation>
    </message>
    <message>
        <source>One party broke off the run.</source>
        <translation>L’une des parties a interrompu l’exécution.</translation>
    </message>
    <message>
        <source>A message was out of order or out of range.</source>
        <translation>Un message n’était pas à sa place, ou était hors limites.</translation>
    </message>
    <message>
        <source>The verifier&apos;s coins do not give the question that she sent.</source>
        <translation>Les aléas de la vérificatrice ne donnent pas la question qu’elle a envoyée.</translation>
    </message>
    <message>
        <source>The signer opened something other than what he had sealed.</source>
        <translation>Le signataire a ouvert autre chose que ce qu’il avait scellé.</translation>
    </message>
    <message>
        <source>The signer&apos;s answer was wrong.</source>
        <translation>La réponse du signataire était fausse.</translation>
    </message>
    <message>
        <source>The signer refused the request: %1.</source>
        <translation>Le signataire a refusé la demande&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Key: %1. Signer: this computer, which played both parties.</source>
        <translation>Clé&#xa0;: %1. Signataire&#xa0;: cet ordinateur, qui a joué les deux rôles.</translation>
    </message>
    <message>
        <source>Key: %1. Signer: asked at %2.</source>
        <translation>Clé&#xa0;: %1. Signataire&#xa0;: interrogé à l’adresse %2.</translation>
    </message>
    <message>
        <source>Key: %1. Signer: not asked.</source>
        <translation>Clé&#xa0;: %1. Signataire&#xa0;: non interrogé.</translation>
    </message>
    <message>
        <source>Every byte of a document counts. A final line break, Windows line ends (CRLF), a byte-order mark or a no-break space makes it another document, though it looks the same. Compare its size and digest with the signer&apos;s.</source>
        <translation>Chaque octet d’un document compte. Un saut de ligne final, des fins de ligne Windows (CRLF), un indicateur d’ordre des octets (BOM) ou une espace insécable en font un autre document, même s’il paraît identique. Comparez sa taille et son haché à ceux du signataire.</translation>
    </message>
    <message>
        <source>it is for another key</source>
        <translation>elle concerne une autre clé</translation>
    </message>
    <message>
        <source>the budget, or this address&apos;s share of it, is spent</source>
        <translation>le budget, ou la part qui revient à cette adresse, est épuisé</translation>
    </message>
    <message>
        <source>it is malformed</source>
        <translation>elle est mal formée</translation>
    </message>
    <message>
        <source>the signer is too busy just now, or the proof would be too large</source>
        <translation>le signataire est trop occupé pour l’instant, ou la preuve serait trop grande</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>il ne souhaite pas répondre</translation>
    </message>
    <message>
        <source>The signer vouches for this document: he converted this signature, and its proof holds.</source>
        <translation>Le signataire se porte garant de ce document&#xa0;: il a converti cette signature, et la preuve est valide.</translation>
    </message>
    <message>
        <source>The signature has no conversion proof that holds for this document. That does not make it false: only the signer can deny it.</source>
        <translation>La signature n’a pas de preuve de conversion valide pour ce document. Elle n’est pas fausse pour autant&#xa0;: seul le signataire peut la désavouer.</translation>
    </message>
    <message>
        <source>Whoever has this file can verify the signature and convince others. That cannot be withdrawn.</source>
        <translation>Quiconque a ce fichier peut vérifier la signature et en convaincre d’autres. C’est irrévocable.</translation>
    </message>
    <message>
        <source>The messages are consistent, not proof: anyone can write such a transcript, for any claim, without the secret key.</source>
        <translation>Les messages sont cohérents, mais ne prouvent rien&#xa0;: n’importe qui peut écrire une telle transcription, pour toute affirmation, sans la clé secrète.</translation>
    </message>
    <message>
        <source>By chance, the altered document has the same signature, so the signer rightly confirms it.</source>
        <translation>Par hasard, le document modifié a la même signature&#xa0;: le signataire la confirme donc à juste titre.</translation>
    </message>
    <message numerus="yes">
        <source>With %n-bit signatures that happens to about 1 document in %1.</source>
        <comment>With %n-bit signatures that happens to about 1 document in %1.</comment>
        <translation>
            <numerusform>Avec des signatures de %n bit, cela arrive à environ 1 document sur %1.</numerusform>
            <numerusform>Avec des signatures de %n bits, cela arrive à environ 1 document sur %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A liar who bets on the coins would pass with a chance of at most %1.</source>
        <translation>Un menteur qui parie sur les aléas passerait avec une probabilité d’au plus %1.</translation>
    </message>
    <message>
        <source>She was not after a proof.</source>
        <translation>Elle ne cherchait pas une preuve.</translation>
    </message>
    <message>
        <source>She believes a cheater.</source>
        <translation>Elle croit un tricheur.</translation>
    </message>
    <message>
        <source>The signature is true.</source>
        <translation>La signature est vraie.</translation>
    </message>
    <message>
        <source>The signature is false.</source>
        <translation>La signature est fausse.</translation>
    </message>
    <message>
        <source>Weak modulus: this key&apos;s n has a factor below 65,536, which anyone can find. Do not rely on a verdict under this key.</source>
        <translation>Module faible&#xa0;: le n de cette clé a un facteur inférieur à 65 536, que chacun peut trouver. Ne vous fiez pas à un verdict obtenu avec cette clé.</translation>
    </message>
    <message>
        <source>Weak modulus: this key&apos;s n is a power of a smaller number, which anyone can find. Do not rely on a verdict under this key.</source>
        <translation>Module faible&#xa0;: le n de cette clé est une puissance d’un nombre plus petit, que chacun peut trouver. Ne vous fiez pas à un verdict obtenu avec cette clé.</translation>
    </message>
    <message>
        <source>Weak modulus: this key&apos;s primes are very close together, so they may be easy to find from the square root of n.</source>
        <translation>Module faible&#xa0;: les nombres premiers de cette clé sont très proches, et peuvent donc être faciles à trouver à partir de la racine carrée de n.</translation>
    </message>
    <message>
        <source>Weak modulus: one of this key&apos;s primes is much shorter than the other, so n may be far easier to factor than its length suggests.</source>
        <translation>Module faible&#xa0;: l’un des nombres premiers de cette clé est bien plus court que l’autre&#xa0;; n peut donc être bien plus facile à factoriser que sa longueur ne le suggère.</translation>
    </message>
    <message>
        <source>Classroom size: anyone can factor this n and forge signatures.</source>
        <translation>Taille jouet&#xa0;: n’importe qui peut factoriser ce n et contrefaire des signatures.</translation>
    </message>
    <message>
        <source>Classroom size: anyone can find the secret and forge signatures.</source>
        <translation>Taille jouet&#xa0;: n’importe qui peut trouver le secret et contrefaire des signatures.</translation>
    </message>
    <message>
        <source>Teaching size: about %1 bits of security today.</source>
        <translation>Taille pédagogique&#xa0;: environ %1 bits de sécurité aujourd’hui.</translation>
    </message>
    <message>
        <source>Weak size: this key&apos;s n has %1 bits, below the usual minimum of %2. Whoever factors n can forge signatures.</source>
        <translation>Taille faible&#xa0;: le n de cette clé a %1 bits, moins que le minimum usuel de %2. Qui factorise n peut contrefaire des signatures.</translation>
    </message>
    <message>
        <source>A conversion shows that the signer vouches for this document. Only a live confirmation shows that his key gives each document just one signature.</source>
        <translation>Une conversion montre que le signataire se porte garant de ce document. Seule une confirmation en direct montre que sa clé ne donne qu’une signature à chaque document.</translation>
    </message>
    <message>
        <source>This signature is for another key. It was made with the key %1, but is being checked with the key %2. Choose the key that made it. If you do not have that key, ask the signer for its public file.</source>
        <translation>Cette signature concerne une autre clé. Elle a été faite avec la clé %1, mais elle est vérifiée avec la clé %2. Choisissez la clé qui l’a produite. Si vous ne l’avez pas, demandez son fichier public au signataire.</translation>
    </message>
    <message>
        <source>This is the signature&apos;s own file. Name the document that was signed.</source>
        <translation>C’est le fichier de la signature elle-même. Indiquez le document qui a été signé.</translation>
    </message>
    <message>
        <source>This is a public key, and a public key alone cannot tell a true undeniable signature from a false one. That is the point of the scheme: the signer must take part, and so decides who may check.</source>
        <translation>C’est une clé publique, et une clé publique seule ne permet pas de distinguer une signature indéniable vraie d’une fausse. C’est tout l’intérêt du schéma&#xa0;: le signataire doit participer, et décide donc qui peut vérifier.</translation>
    </message>
    <message>
        <source>Ask him over the network, or play both parties here with the secret key, which ends in .smova.</source>
        <translation>Interrogez-le par le réseau, ou jouez ici les deux rôles avec la clé secrète, dont l’extension est .smova.</translation>
    </message>
    <message>
        <source>A signature of the kind %1 is too long for words. Choose its file.</source>
        <translation>Une signature de type %1 est trop longue pour s’écrire en mots. Choisissez son fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Impossible de lire le fichier (%1).</translation>
    </message>
    <message>
        <source>Standard input cannot be read.</source>
        <translation>Impossible de lire l’entrée standard.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>A key of the kind %1 has no curve to choose.</source>
        <translation>Une clé de type %1 n’a pas de courbe à choisir.</translation>
    </message>
    <message>
        <source>The size of a key of the kind %1 follows from its curve: %2.</source>
        <translation>La taille d’une clé de type %1 découle de sa courbe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only a MOVA key can be made from your own p, q or d, and %1 is an ordinary scheme.</source>
        <translation>Seule une clé MOVA peut être créée à partir de vos propres p, q ou d, et %1 est un schéma ordinaire.</translation>
    </message>
    <message>
        <source>The size of n follows from p and q. Give either the primes or the number of bits.</source>
        <translation>La taille de n découle de p et q. Donnez soit les nombres premiers, soit le nombre de bits.</translation>
    </message>
    <message>
        <source>The length of a signature of the kind %1 follows from its key.</source>
        <translation>La longueur d’une signature de type %1 découle de sa clé.</translation>
    </message>
    <message>
        <source>Not opened: %1</source>
        <translation>Non ouvert&#xa0;: %1</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>The clipboard holds no key. Copy the whole text of a .pmova file, from its first “{” to its last “}”, and paste again.</source>
        <translation>Le presse-papiers ne contient pas de clé. Copiez tout le texte d’un fichier .pmova, du premier «&#xa0;{ » au dernier « }&#xa0;», et collez de nouveau.</translation>
    </message>
    <message>
        <source>A run has either “advanced” or “cheat”, not both.</source>
        <translation>Une exécution a soit «&#xa0;advanced&#xa0;», soit «&#xa0;cheat&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>A run with a keyring key cannot be prepared: repeating the signer&apos;s coins would give the key away. Choose the example By hand or Classroom.</source>
        <translation>Une exécution avec une clé du trousseau ne peut pas être préparée&#xa0;: répéter les aléas du signataire révélerait la clé. Choisissez l’exemple «&#xa0;À la main&#xa0;» ou «&#xa0;Jouet&#xa0;».</translation>
    </message>
    <message>
        <source>This run would give away the key or a signature, so it needs a throw-away key. Choose the example By hand or Classroom.</source>
        <translation>Cette exécution révélerait la clé ou une signature&#xa0;: il lui faut donc une clé jetable. Choisissez l’exemple «&#xa0;À la main&#xa0;» ou «&#xa0;Jouet&#xa0;».</translation>
    </message>
    <message>
        <source>A key of the kind %1 signs in one way only. To compare its algorithms, use bench.</source>
        <translation>Une clé de type %1 ne signe que d’une seule façon. Pour comparer ses algorithmes, utilisez bench.</translation>
    </message>
    <message>
        <source>bit length of n</source>
        <translation>longueur de n en bits</translation>
    </message>
    <message>
        <source>bit length of p</source>
        <translation>longueur de p en bits</translation>
    </message>
    <message>
        <source>One signature, from points already hashed to its symbols, as in the paper. A MOVA signature has the stated length, which for rsa is that of n. OpenSSL and libsodium sign a 32-byte digest, under one key.</source>
        <translation>Une signature, des points déjà hachés jusqu’à ses symboles, comme dans l’article. Une signature MOVA a la longueur indiquée, qui pour rsa est celle de n. OpenSSL et libsodium signent un haché de 32 octets, avec une seule clé.</translation>
    </message>
    <message>
        <source>One signature, from the document&apos;s digest to its symbols, with the hashing to points. A MOVA signature has the stated length, which for rsa is that of n. OpenSSL and libsodium sign a 32-byte digest, under one key.</source>
        <translation>Une signature, du haché du document jusqu’à ses symboles, hachage vers les points compris. Une signature MOVA a la longueur indiquée, qui pour rsa est celle de n. OpenSSL et libsodium signent un haché de 32 octets, avec une seule clé.</translation>
    </message>
    <message>
        <source>One signature</source>
        <translation>Une signature</translation>
    </message>
    <message>
        <source>Oswald&apos;s report of 2005 found the quartic symbol too slow to compete; see how far tuning moves it. The tuned logarithm saves memory and not time: it needs 1 MiB, where the full table needs 64 MiB.</source>
        <translation>Le rapport d’Oswald (2005) jugeait le symbole quartique trop lent pour rivaliser&#xa0;; voyez ce que l’optimisation y change. Le logarithme optimisé économise de la mémoire, non du temps&#xa0;: il lui faut 1 Mio, contre 64 Mio pour la table complète.</translation>
    </message>
    <message>
        <source>One residue symbol</source>
        <translation>Un symbole de résidu</translation>
    </message>
    <message>
        <source>Tables 2 to 4. The paper&apos;s algorithms are far slower than GMP&apos;s Jacobi symbol, but the cause is their big-number step, not the Gaussian integers: batch the steps, and the gap is gone.</source>
        <translation>Tableaux 2 à 4. Les algorithmes de l’article sont bien plus lents que le symbole de Jacobi de GMP, mais la cause en est leur étape sur de grands nombres, non les entiers de Gauss&#xa0;: groupez les étapes, et l’écart disparaît.</translation>
    </message>
    <message>
        <source>One symbol, with its first reduction. Plain cases take β = π of norm p and a rational α twice as long as p, and batches are timed per symbol. In equal, long and pisigma each part of β has the given size, and each part of α the same or twice that.</source>
        <translation>Un symbole, avec sa première réduction. Les cas simples prennent β = π de norme p et un α rationnel deux fois plus long que p, et les lots sont mesurés par symbole. Dans «&#xa0;Tailles égales&#xa0;», «&#xa0;α long&#xa0;» et «&#xa0;β = πσ&#xa0;», chaque partie de β a la taille donnée, et chaque partie de α la même ou le double.</translation>
    </message>
    <message>
        <source>One logarithm, or one table</source>
        <translation>Un logarithme, ou une table</translation>
    </message>
    <message>
        <source>Oswald&apos;s Table 5. Every method first pays for the same power. Finding its logarithm then takes time, or memory for a table. Press “Sweep d” and then Run to see the time grow with d, and choose the view Figure to set it against the memory.</source>
        <translation>Tableau 5 d’Oswald. Chaque méthode paie d’abord la même puissance. Trouver son logarithme demande ensuite du temps, ou de la mémoire pour une table. Cliquez sur «&#xa0;Balayer d&#xa0;» puis sur Lancer pour voir le temps croître avec d, et choisissez la vue Figure pour le comparer à la mémoire.</translation>
    </message>
    <message>
        <source>One exponentiation and its logarithm, or for the build cases one table, with the stated d. Passes are counted under a 128-bit p.</source>
        <translation>Une exponentiation et son logarithme ou, pour les cas «&#xa0;Préparation&#xa0;», une table, avec le d indiqué. Les itérations sont comptées avec un p de 128 bits.</translation>
    </message>
    <message>
        <source>Gaussian subroutines</source>
        <translation>Calculs sur les entiers de Gauss</translation>
    </message>
    <message>
        <source>Oswald&apos;s Table 1. A better method, in divide and primarise, gains far more than tidier code does in multiply and modulo.</source>
        <translation>Tableau 1 d’Oswald. Une meilleure méthode, dans «&#xa0;Division&#xa0;» et «&#xa0;Rendre primaire&#xa0;», gagne bien plus qu’un code plus soigné dans «&#xa0;Produit&#xa0;» et «&#xa0;Reste&#xa0;».</translation>
    </message>
    <message>
        <source>bit length of each part</source>
        <translation>longueur de chaque partie en bits</translation>
    </message>
    <message>
        <source>One operation, with the allocation of its result. The unoptimised cases are reconstructions from the paper&apos;s outline, and the divisor is a power of 1+i from 1 to 8.</source>
        <translation>Une opération, avec l’allocation de son résultat. Les cas non optimisés sont reconstitués d’après l’esquisse de l’article, et le diviseur est une puissance de 1+i d’exposant 1 à 8.</translation>
    </message>
    <message>
        <source>One key, or one safe prime</source>
        <translation>Une clé, ou un premier sûr</translation>
    </message>
    <message>
        <source>The residue kinds spend their time on the 128 roots of the key proof, and RSA on luck: see the spread of its search for safe primes.</source>
        <translation>Les types à résidus passent leur temps sur les 128 racines de la preuve de clé, et RSA s’en remet à la chance&#xa0;: voyez la dispersion de sa recherche de premiers sûrs.</translation>
    </message>
    <message>
        <source>One key with its key proof, or one safe prime of half the size.</source>
        <translation>Une clé avec sa preuve de clé, ou un premier sûr de taille moitié.</translation>
    </message>
    <message>
        <source>Confirming and denying</source>
        <translation>Confirmer et désavouer</translation>
    </message>
    <message>
        <source>A denial asks one question for each symbol in each round, so a kind with one large symbol sends far fewer of them.</source>
        <translation>Un désaveu pose une question par symbole et par tour&#xa0;: un type à un seul grand symbole en envoie donc bien moins.</translation>
    </message>
    <message>
        <source>One party&apos;s turns in a run with the stated rounds; or the verifier&apos;s products for one confirmation and one denial, with the key&apos;s own tables ready. The bytes on the wire are that party&apos;s messages in the network format.</source>
        <translation>Le travail d’une partie dans une exécution au nombre de tours indiqué&#xa0;; ou les produits de la vérificatrice pour une confirmation et un désaveu, les tables de la clé étant prêtes. Les octets sur le réseau sont les messages de cette partie au format réseau.</translation>
    </message>
    <message>
        <source>The other protocols</source>
        <translation>Les autres protocoles</translation>
    </message>
    <message>
        <source>A two-move proof saves messages but needs far more rounds, since a liar can try answers in private. A batch shares one proof among 100 signatures.</source>
        <translation>Une preuve en deux messages économise des échanges mais demande bien plus de tours, car un menteur peut essayer des réponses en privé. Un lot partage une preuve entre 100 signatures.</translation>
    </message>
    <message>
        <source>One whole run with the stated rounds, with the work of both parties and no network. A batch confirms 100 signatures. Converting includes signing. In two moves, the verifier&apos;s RSA key is as long as n.</source>
        <translation>Une exécution entière au nombre de tours indiqué, avec le travail des deux parties et sans réseau. Un lot confirme 100 signatures. La conversion inclut la signature. En deux messages, la clé RSA de la vérificatrice est aussi longue que n.</translation>
    </message>
    <message>
        <source>Stam and Lenstra&apos;s Tables 1 and 2. One chain (Algorithm 3.1) does the work of two ladders (Algorithm 2.5). For Table 1, type sizes from 60 to 300; for Figure 1, choose the view Figure.</source>
        <translation>Tableaux 1 et 2 de Stam et Lenstra. Une chaîne (algorithme 3.1) fait le travail de deux échelles (algorithme 2.5). Pour le tableau 1, saisissez des tailles de 60 à 300&#xa0;; pour la figure 1, choisissez la vue Figure.</translation>
    </message>
    <message>
        <source>One exponentiation, or one operation of Table 2, with q as long as p; keygen takes the shorter q of a real key. The paper&apos;s old methods had slower field arithmetic than 2.4 and 2.5 have here. A chain case only chooses the rules. RSA has a modulus six times as long. The counts of 3.1 are of its steps 4 and 5.</source>
        <translation>Une exponentiation, ou une opération du tableau 2, avec q aussi long que p&#xa0;; «&#xa0;Nouvelle clé&#xa0;» prend le q plus court d’une clé réelle. Les anciennes méthodes de l’article avaient une arithmétique de corps plus lente que 2.4 et 2.5 ici. Un cas «&#xa0;Règles seules&#xa0;» ne fait que choisir les règles. RSA a un module six fois plus long. Les décomptes de 3.1 portent sur ses étapes 4 et 5.</translation>
    </message>
    <message>
        <source>Stam and Lenstra, 2001</source>
        <translation>Stam et Lenstra, 2001</translation>
    </message>
    <message>
        <source>Hühnlein&apos;s Table 1. The Gen methods are the signer&apos;s shortcuts; the verifier must compute with ideals, which is slow. The scheme is broken: see the cheating lab.</source>
        <translation>Tableau 1 de Hühnlein. Les méthodes Gen sont les raccourcis du signataire&#xa0;; la vérificatrice doit calculer avec des idéaux, ce qui est lent. Le schéma est cassé&#xa0;: voyez le Labo de triche.</translation>
    </message>
    <message>
        <source>bit length of the discriminant</source>
        <translation>longueur du discriminant en bits</translation>
    </message>
    <message>
        <source>One power with a 160-bit exponent. The gen cases include the way back to a reduced form, and modular has a modulus as long as the discriminant.</source>
        <translation>Une puissance avec un exposant de 160 bits. Les cas Gen incluent le retour à une forme réduite, et «&#xa0;Puissance modulaire&#xa0;» a un module aussi long que le discriminant.</translation>
    </message>
    <message>
        <source>Hühnlein, 2001</source>
        <translation>Hühnlein, 2001</translation>
    </message>
    <message>
        <source>Pairings and ZSS</source>
        <translation>Couplages et ZSS</translation>
    </message>
    <message>
        <source>Both tables of Markel and Nemirovskiy&apos;s slides. They find elliptic nets ten times faster than Miller&apos;s loop; here both run on the same arithmetic.</source>
        <translation>Les deux tableaux des diapositives de Markel et Nemirovskiy. Ils trouvent les réseaux elliptiques dix fois plus rapides que la boucle de Miller&#xa0;; ici, les deux reposent sur la même arithmétique.</translation>
    </message>
    <message>
        <source>bit length of q</source>
        <translation>longueur de q en bits</translation>
    </message>
    <message>
        <source>One operation, with its conversions from and to plain integers. A Tate or ate pairing includes the split final exponent. G2 is kept on a twist, which the slides seem not to use, and their curves are not ours.</source>
        <translation>Une opération, avec ses conversions depuis et vers des entiers ordinaires. Un couplage de Tate ou ate inclut l’exponentiation finale scindée. G2 est représenté sur une tordue, ce que les diapositives ne semblent pas faire, et leurs courbes ne sont pas les nôtres.</translation>
    </message>
    <message>
        <source>Markel and Nemirovskiy, 2014</source>
        <translation>Markel et Nemirovskiy, 2014</translation>
    </message>
    <message>
        <source>Products of many powers</source>
        <translation>Produits de nombreuses puissances</translation>
    </message>
    <message>
        <source>Hoshino and Abe&apos;s Table 1. Rescheduling is as quick as the chunked tables, in memory that does not grow. The paper goes on to 100000 and 1000000 bases, which take minutes.</source>
        <translation>Tableau 1 de Hoshino et Abe. Réordonner est aussi rapide que les tables par blocs, avec une mémoire qui ne croît pas. L’article va jusqu’à 100000 et 1000000 de bases, ce qui prend des minutes.</translation>
    </message>
    <message>
        <source>number of bases</source>
        <translation>nombre de bases</translation>
    </message>
    <message>
        <source>One sum of that many multiples, by 183-bit factors, on the curve E1; or that many domain tests. Tables take 5 bases, or 1 in rescheduled-1. Memory is that of the tables and accumulators, and of the input if a method must keep it.</source>
        <translation>Une somme d’autant de multiples, par des facteurs de 183 bits, sur la courbe E1&#xa0;; ou autant de tests d’appartenance. Les tables prennent 5 bases, ou 1 dans «&#xa0;Réordonné, sans tables&#xa0;». La mémoire est celle des tables et des accumulateurs, et de l’entrée si la méthode doit la garder.</translation>
    </message>
    <message>
        <source>Hoshino and Abe</source>
        <translation>Hoshino et Abe</translation>
    </message>
    <message>
        <source>%1 bases</source>
        <translation>%1 bases</translation>
    </message>
    <message>
        <source>All schemes together</source>
        <translation>Tous les schémas</translation>
    </message>
    <message>
        <source>Pairings halve the length of a signature, and pay with a slow check. MOVA cuts it to 20 bits, and pays with a conversation. Chaum&apos;s scheme needs a conversation too, and its signature is as long as RSA&apos;s.</source>
        <translation>Les couplages divisent par deux la longueur d’une signature, au prix d’une vérification lente. MOVA la réduit à 20 bits, au prix d’un dialogue. Le schéma de Chaum exige aussi un dialogue, et sa signature est aussi longue que celle de RSA.</translation>
    </message>
    <message>
        <source>One signature from a digest, or one check of it under a key that is already read. For MOVA and Chaum the check is a confirmation, with the work of both parties and no network. Chaum&apos;s p is the shortest standard safe prime that is as long as n. NICE&apos;s D is as long as n, and XTR&apos;s p a sixth of that; the curves do not depend on the size.</source>
        <translation>Une signature à partir d’un haché, ou sa vérification avec une clé déjà lue. Pour MOVA et Chaum, la vérification est une confirmation, avec le travail des deux parties et sans réseau. Le p de Chaum est le plus court premier sûr normalisé qui soit aussi long que n. Le D de NICE est aussi long que n, et le p de XTR six fois plus court&#xa0;; les courbes ne dépendent pas de la taille.</translation>
    </message>
    <message>
        <source>Oswald, 2005</source>
        <translation>Oswald, 2005</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>itérations</translation>
    </message>
    <message>
        <source>“%1” is not an experiment. Choose from %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une expérience. Choisissez parmi %2.</translation>
    </message>
    <message>
        <source>“%1” is not a case of this experiment. Choose from %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un cas de cette expérience. Choisissez parmi %2.</translation>
    </message>
    <message>
        <source>The case %2 cannot have the size %1. Choose a size from %3 to %4.</source>
        <translation>Le cas %2 ne peut pas avoir la taille %1. Choisissez une taille de %3 à %4.</translation>
    </message>
    <message>
        <source>The case %1 runs only at its curve&apos;s size, %2. Add that size, or name none.</source>
        <translation>Le cas %1 ne s’exécute qu’à la taille de sa courbe, %2. Ajoutez cette taille, ou n’en indiquez aucune.</translation>
    </message>
    <message>
        <source>The experiment %1 has no d to choose. The experiment dlog has one.</source>
        <translation>L’expérience %1 n’a pas de d à choisir. L’expérience dlog en a un.</translation>
    </message>
    <message>
        <source>d cannot be %1. Choose a prime from 3 to 2^%2.</source>
        <translation>d ne peut pas valoir %1. Choisissez un nombre premier de 3 à 2^%2.</translation>
    </message>
    <message>
        <source>d must be a prime, and %1 is not. The next prime below it is %2.</source>
        <translation>d doit être premier, et %1 ne l’est pas. Le nombre premier immédiatement inférieur est %2.</translation>
    </message>
    <message>
        <source>The experiment %1 has no rounds or error to choose. The experiments protocols and variants do.</source>
        <translation>L’expérience %1 n’a ni tours ni erreur à choisir. Les expériences protocols et variants en ont.</translation>
    </message>
    <message>
        <source>The experiment %1 has no signature length to choose. The experiments signing, protocols, variants and schemes do.</source>
        <translation>L’expérience %1 n’a pas de longueur de signature à choisir. Les expériences signing, protocols, variants et schemes en ont une.</translation>
    </message>
    <message>
        <source>With d = %2 the case %1 needs %3 MiB for its tables, and may use %4 MiB, which is half of this computer&apos;s memory. Choose a smaller d, or leave that case out.</source>
        <translation>Avec d = %2, le cas %1 demande %3 Mio pour ses tables, et n’a droit qu’à %4 Mio, la moitié de la mémoire de cet ordinateur. Choisissez un d plus petit, ou retirez ce cas.</translation>
    </message>
    <message>
        <source>“%1” is not a value for d. Give a prime, such as 65521, or from 2^2 to 2^%2 for the largest prime below that power.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de d. Donnez un nombre premier, comme 65521, ou une puissance de 2^2 à 2^%2 pour le plus grand nombre premier qui lui est inférieur.</translation>
    </message>
    <message>
        <source>between “low” and “high”</source>
        <translation>entre «&#xa0;low&#xa0;» et «&#xa0;high&#xa0;»</translation>
    </message>
    <message>
        <source>at least 1</source>
        <translation>au moins 1</translation>
    </message>
    <message>
        <source>Cases times sizes may be at most %1. Choose fewer.</source>
        <translation>Le nombre de cas multiplié par celui des tailles ne peut dépasser %1. Choisissez-en moins.</translation>
    </message>
    <message>
        <source>This key is locked, and its public part alone cannot tell a true signature from a false one. To play the signer&apos;s part here, check again and give the passphrase.</source>
        <translation>Cette clé est verrouillée, et sa partie publique ne suffit pas à distinguer une signature vraie d’une fausse. Pour jouer ici le rôle du signataire, vérifiez de nouveau et donnez la phrase secrète.</translation>
    </message>
    <message>
        <source>The key is still locked. Check my signature needs its passphrase, or another key.</source>
        <translation>La clé est toujours verrouillée. «&#xa0;Vérifiez ma signature&#xa0;» demande sa phrase secrète, ou une autre clé.</translation>
    </message>
    <message>
        <source>Round %1: caught by %2 of %3 so far; still to toss: %4</source>
        <extracomment>%4 is a number of students.</extracomment>
        <translation>Tour %1&#xa0;: démasqué par %2 sur %3&#xa0;; encore à tirer&#xa0;: %4</translation>
    </message>
    <message>
        <source>Lock now</source>
        <translation>Verrouiller maintenant</translation>
    </message>
    <message>
        <source>First give the present passphrase of %1.</source>
        <translation>Donnez d’abord la phrase secrète actuelle de la clé %1.</translation>
    </message>
    <message>
        <source>Remove the passphrase…</source>
        <translation>Retirer la phrase secrète…</translation>
    </message>
    <message>
        <source>Give the passphrase of %1. The keyring will then keep its secret unencrypted.</source>
        <translation>Donnez la phrase secrète de la clé %1. Le trousseau gardera ensuite son secret en clair.</translation>
    </message>
    <message>
        <source>Replace the keyring&apos;s copy?</source>
        <translation>Remplacer la copie du trousseau&#xa0;?</translation>
    </message>
    <message>
        <source>Use the imported copy</source>
        <translation>Utiliser la copie importée</translation>
    </message>
    <message>
        <source>Give the passphrase of the imported copy.</source>
        <translation>Donnez la phrase secrète de la copie importée.</translation>
    </message>
    <message>
        <source>The key is in your keyring, still locked. Its public part passed every check; its secret is checked when you unlock it.</source>
        <translation>La clé est dans votre trousseau, toujours verrouillée. Sa partie publique a passé tous les contrôles&#xa0;; son secret sera contrôlé au déverrouillage.</translation>
    </message>
    <message>
        <source>Your key stays locked, so this run uses the example key.</source>
        <translation>Votre clé reste verrouillée&#xa0;: cette exécution utilise la clé d’exemple.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Part %1, in English: %2</source>
        <translation>Partie %1, en anglais&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your %1 follows correctly from an earlier slip, so it keeps its point. Without the slip:</source>
        <extracomment>%1 is the number that the student gave.</extracomment>
        <translation>Votre réponse %1 découle correctement d’une erreur antérieure&#xa0;: elle est comptée juste. Sans cette erreur&#xa0;:</translation>
    </message>
    <message>
        <source>Skipped a row of %1. %2</source>
        <translation>Une ligne de %1 a été ignorée. %2</translation>
    </message>
    <message>
        <source>Note it to make the same sheets again.</source>
        <translation>Notez-la pour refaire les mêmes feuilles.</translation>
    </message>
    <message>
        <source>Columns beside the marks</source>
        <translation>Colonnes de chiffres</translation>
    </message>
    <message>
        <source>Without the columns, the axis is longer.</source>
        <translation>Sans les colonnes, l’axe est plus long.</translation>
    </message>
    <message>
        <source>Your keyring has %1 already, but the two copies differ in their passphrase, or one of them is damaged.

The imported copy can take its place, once its secret has been checked. From then on, only the imported copy&apos;s passphrase counts.</source>
        <translation>Votre trousseau a déjà la clé %1, mais les deux copies n’ont pas la même phrase secrète, ou l’une d’elles est endommagée.

La copie importée peut la remplacer, une fois son secret vérifié. Dès lors, seule la phrase secrète de la copie importée comptera.</translation>
    </message>
    <message>
        <source>The key is locked with the imported copy&apos;s passphrase. Any other that it had no longer opens it.</source>
        <translation>La clé est verrouillée par la phrase secrète de la copie importée. Aucune autre ne l’ouvre plus.</translation>
    </message>
    <message>
        <source>This needs the secret of the key %1, which is locked with a passphrase. The key stays unlocked until you quit MOVA Lab, or choose Passphrase &gt; Lock now in the panel Keys.</source>
        <extracomment>%1 is the key&apos;s name and fingerprint.</extracomment>
        <translation>Il faut ici le secret de la clé %1, verrouillée par une phrase secrète. La clé restera déverrouillée jusqu’à la fermeture de MOVA Lab, sauf si vous choisissez Phrase secrète &gt; Verrouiller maintenant dans le panneau Clés.</translation>
    </message>
    <message>
        <source>This must be a whole number, with no point or comma. It was not changed.</source>
        <translation>Il faut un nombre entier, sans virgule ni point. La valeur n’a pas changé.</translation>
    </message>
    <message>
        <source>For the students: give each their own file from the folder “tasks” (to fill in with MOVA Lab) or “sheets” (a PDF), or print all-sheets.pdf. Keep the rest to yourself, since it holds the answers.</source>
        <translation>Pour les étudiants&#xa0;: donnez à chacun son fichier du dossier «&#xa0;tasks&#xa0;» (à remplir dans MOVA Lab) ou «&#xa0;sheets&#xa0;» (un PDF), ou imprimez all-sheets.pdf. Gardez le reste pour vous, car il contient les réponses.</translation>
    </message>
    <message>
        <source>MOVA&apos;s kind</source>
        <translation>type de MOVA</translation>
    </message>
    <message>
        <source>n/a</source>
        <extracomment>Short for &quot;not applicable&quot;, under &quot;strength online&quot;. The signature is too long to guess.</extracomment>
        <translation>s. o.</translation>
    </message>
    <message>
        <source>the best algorithm in Oswald&apos;s 2005 report</source>
        <translation>le meilleur algorithme du rapport d’Oswald (2005)</translation>
    </message>
</context>
</TS>
