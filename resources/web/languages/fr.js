// The page in French. docs/dev/french.md has the style and the terms.

/** @type {import("../language.js").Catalogue} */
export const french = {
  name: "Français",
  note: "Traduction faite par un modèle de langage.",
  texts: {
    // index.html
    "MOVA Lab: lecture hall": "MOVA Lab : amphi",
    "No connection to the lecturer's computer. This page keeps trying, and will carry on where it was.":
      "Pas de connexion à l’ordinateur de l’enseignant. Cette page continue d’essayer, et reprendra là où elle en était.",
    "Loading… If this stays, switch JavaScript on, or use a newer browser.":
      "Chargement… Si ce message reste affiché, activez JavaScript ou utilisez un navigateur plus récent.",
    "This is a demonstration.": "Ceci est une démonstration.",
    "Your phone does the checking, but the code for it came from the signer's computer, over a line that is not encrypted. He, or anyone on the way, could have changed it. For an independent check, use MOVA Lab installed on your own computer.":
      "C’est votre téléphone qui vérifie, mais avec un code venu de l’ordinateur du signataire, par une connexion non chiffrée. Le signataire, ou n’importe qui sur le trajet, a pu le modifier. Pour une vérification indépendante, utilisez MOVA Lab installé sur votre propre ordinateur.",

    // page/check_view.js
    "Its n is below the usual minimum of %1 bits.": "Son module n est en dessous du minimum habituel de %1 bits.",
    "That is classroom size: anyone can factor it and forge signatures.":
      "C’est une clé jouet : n’importe qui peut la factoriser et contrefaire des signatures.",
    "✓ Your phone has checked the signer's key: it is well formed. To be sure that it is his, compare this fingerprint with the one that he shows:":
      "✓ Votre téléphone a vérifié la clé du signataire : elle est bien formée. Pour vous assurer que c’est la sienne, comparez cette empreinte à celle qu’il affiche :",
    "Check my signature": "Vérifiez ma signature",
    "Are these signatures true? Nobody can tell by looking. Ask the signer, and make him prove it.":
      "Ces signatures sont-elles vraies ? Personne ne peut le dire en les regardant. Interrogez le signataire, et exigez une preuve.",
    "Ask again": "Redemander",
    "Ask the signer": "Interroger le signataire",
    "The signer has not published a document yet.": "Le signataire n’a pas encore publié de document.",
    "← All documents": "← Tous les documents",
    "(an empty text)": "(un texte vide)",
    "This cannot be a signature under the signer's key.":
      "Ceci ne peut pas être une signature pour la clé du signataire.",

    // page/elements.js
    // These two are spoken for the lamp under each of the signer's answers.
    right: "juste",
    wrong: "faux",
    "an open envelope": "une enveloppe ouverte",
    "a sealed envelope": "une enveloppe scellée",
    "Signature:": "Signature :",

    // page/hall.js
    "The lecturer has closed the door, so nobody new can join just now.":
      "L’enseignant a fermé la porte : plus personne ne peut entrer pour l’instant.",
    "The hall is full.": "L’amphi est plein.",
    "A nickname needs at least one letter, digit or sign, and may have up to 24.":
      "Un pseudo doit compter au moins une lettre, un chiffre ou un signe, et 24 au plus.",
    "The lecturer has removed you from the hall.": "L’enseignant vous a fait sortir de l’amphi.",
    "The lecturer has moved on to something else.": "L’enseignant est passé à autre chose.",
    "The signer stopped waiting for your phone, perhaps because it was asleep or offline.":
      "Le signataire a cessé d’attendre votre téléphone, qui était peut-être en veille ou hors ligne.",
    "The lecturer's computer refused the request (%1).": "L’ordinateur de l’enseignant a refusé la demande (%1).",

    // page/join_view.js
    "Join the lecture": "Rejoindre le cours",
    "Your phone will be a verifier: it questions the signer, and judges his proof by itself.":
      "Votre téléphone jouera le rôle de la vérificatrice : il interroge le signataire, et juge lui-même sa preuve.",
    "Your nickname": "Votre pseudo",
    "The class may see it on the projector, and the lecturer can save what you answer.":
      "La classe pourra le voir au projecteur, et l’enseignant peut enregistrer vos réponses.",
    Join: "Rejoindre",

    // page/keys.js
    "Fetching the signer's public key…": "Récupération de la clé publique du signataire…",
    "Your phone is checking the key…": "Votre téléphone vérifie la clé…",
    "It is another key than the one that was announced.": "Ce n’est pas la clé qui a été annoncée.",
    "Your phone cannot use the signer's key, so it can check nothing.":
      "Votre téléphone ne peut pas utiliser la clé du signataire, et ne peut donc rien vérifier.",

    // page/language_choice.js
    Language: "Langue",

    // page/liar_view.js
    "Caught him!": "Démasqué !",
    "In round %1, his answer is not the one that a true signature would give.":
      "Au tour %1, sa réponse n’est pas celle que donnerait une signature vraie.",
    "The first dashed tile in step 3 is his lie, and your coin put it into your question.":
      "La première tuile en pointillé de l’étape 3 est son mensonge, et votre aléa l’a fait entrer dans votre question.",
    "He got through": "Il est passé",
    "The first dashed tile in step 3 is his lie, but your coin left it out of your question.":
      "La première tuile en pointillé de l’étape 3 est son mensonge, mais votre aléa l’a laissée hors de votre question.",
    "A liar gets this far with a chance of %1.": "Un menteur a %1 d’arriver jusqu’ici.",
    // In these two, %1 is the number of a round.
    "%1: fooled": "%1 : il passe",
    "%1: caught him": "%1 : démasqué",
    "Catch the liar": "Démasquez le menteur",
    "The signer has made a throw-away key. This signature is false, but he says that it is true. Each round is one chance to catch him.":
      "Le signataire a créé une clé jetable. Cette signature est fausse, mais il affirme qu’elle est vraie. Chaque tour est une occasion de le démasquer.",
    "You are done. Watch the projector to see how long the others take.":
      "Vous avez terminé. Regardez au projecteur combien de temps mettent les autres.",
    "Toss my coins for round %1": "Tirer mes aléas pour le tour %1",
    "Wait for the lecturer to open round %1.": "Attendez que l’enseignant ouvre le tour %1.",

    // page/moves.js
    "Only he can work out a number's colour.": "Seul le signataire peut calculer la couleur d’un nombre.",
    "In each you hid a secret number, which he can find only if the signature is false. You hid:":
      "Dans chaque tour, vous avez caché un nombre secret, qu’il ne peut trouver que si la signature est fausse. Vous avez caché :",
    "But your coins tell you what he must find, if the signature is true. You keep that to yourself:":
      "Mais vos aléas vous disent ce qu’il doit trouver si la signature est vraie. Vous le gardez pour vous :",
    "You cannot see inside, and he can no longer change what is there. The seal is %1…":
      "Vous ne pouvez pas voir le contenu, et il ne peut plus le changer. Le sceau est %1…",
    "Only now does he see your coins, and he checks that you played fair.":
      "C’est seulement maintenant qu’il voit vos aléas, et il vérifie que vous n’avez pas triché.",
    "Each tile is the colour of a point: the key's first, and then, dashed, the signature's.":
      "Chaque tuile est la couleur d’un point : d’abord ceux de la clé, puis, en pointillé, ceux de la signature.",
    "Its coin says how often it went into your question.":
      "Son aléa indique combien de fois le point est entré dans votre question.",
    "Its coin says how often it went into your first question.":
      "Son aléa indique combien de fois le point est entré dans votre première question.",
    "Your phone compares what it expects, above, with his answer, below.":
      "Votre téléphone compare ce qu’il attend, en haut, à la réponse du signataire, en bas.",
    "Colour.": "Couleur.",
    "The signer's secret gives each number a colour, which is itself a number. Nobody else can work it out.":
      "Le secret du signataire donne à chaque nombre une couleur, qui est elle-même un nombre. Personne d’autre ne peut la calculer.",
    "Point.": "Point.",
    "A number that the key or the document stands for. The key tells the colours of its own points.":
      "Un nombre associé à la clé ou au document. La clé donne les couleurs de ses propres points.",
    "Signature.": "Signature.",
    "The colours that are claimed for the document's points, written as words.":
      "Les couleurs affirmées pour les points du document, écrites sous forme de mots.",
    "Question.": "Question.",
    "Some of those points, multiplied together with a random number. Its colour follows from theirs.":
      "Le produit de certains de ces points et d’un nombre aléatoire. Sa couleur se déduit des leurs.",
    "Coins.": "Aléas.",
    "Your random choices of which points go in. He cannot see them until he has sealed his answers.":
      "Vos choix, faits au hasard, des points qui entrent dans une question. Il ne les voit qu’après avoir scellé ses réponses.",
    "What do the words mean?": "Que signifient ces termes ?",
    "1. You send questions": "1. Vous envoyez des questions",
    "2. He seals his answers": "2. Il scelle ses réponses",
    "3. You show your coins": "3. Vous montrez vos aléas",
    "4. He opens the envelope": "4. Il ouvre l’enveloppe",
    "“Yes, that is my signature, and I will prove it.”": "« Oui, c’est ma signature, et je vais le prouver. »",
    "“No, that is not my signature, and I will prove it.”":
      "« Non, ce n’est pas ma signature, et je vais le prouver. »",
    "The signer says:": "Le signataire dit :",

    // page/own_document.js
    "Every byte of a document counts.": "Chaque octet d’un document compte.",
    "Your text begins or ends with a space or a line break.":
      "Votre texte commence ou finit par une espace ou un saut de ligne.",
    "Your text has a curly quotation mark or apostrophe, where the signer's may be straight.":
      "Votre texte contient un guillemet ou une apostrophe courbe, là où celui du signataire en a peut-être de droits.",
    "This file is too large to be a signature.": "Ce fichier est trop gros pour être une signature.",
    "Choose the signature's file.": "Choisissez le fichier de la signature.",
    "Type the signature's words, or choose its file.": "Tapez les mots de la signature, ou choisissez son fichier.",
    "Ask the signer about this": "Soumettre au signataire",
    "Your phone is reading the file…": "Votre téléphone lit le fichier…",
    "Check a document of your own": "Vérifier un document personnel",
    "The text": "Le texte",
    "or the file": "ou le fichier",
    "The signature's words": "Les mots de la signature",
    "The signature's file": "Le fichier de la signature",
    "or the signature's file": "ou le fichier de la signature",
    "The document stays on your phone. The signer gets its digest, and can recognise a document that he has or can guess.":
      "Le document reste sur votre téléphone. Le signataire en reçoit le haché, et peut reconnaître un document qu’il possède ou qu’il peut deviner.",

    // page/run.js
    "Waiting for the signer…": "En attente du signataire…",
    "Waiting for the signer, who may have a queue, or want to approve each request…":
      "En attente du signataire, qui a peut-être une file d’attente, ou veut approuver chaque demande…",
    "Your phone is building the questions…": "Votre téléphone construit les questions…",

    // page/verdicts.js
    "The signer proved that this is the signature of this document.":
      "Le signataire a prouvé que c’est la signature de ce document.",
    "The signer proved that this is not the signature of this document.":
      "Le signataire a prouvé que ce n’est pas la signature de ce document.",
    "The run stopped before the signer opened his answer.":
      "L’exécution s’est arrêtée avant que le signataire n’ouvre sa réponse.",
    "The signer refused the request.": "Le signataire a refusé la demande.",
    "The signer broke off the run.": "Le signataire a interrompu l’exécution.",
    "A message of the signer's was out of order or out of range.":
      "Un message du signataire était inattendu ou hors limites.",
    "The signer opened something other than what he had sealed.":
      "Le signataire a ouvert autre chose que ce qu’il avait scellé.",
    "The signer's answer was wrong.": "La réponse du signataire était fausse.",
    "The signer refused the request: he has answered as many as his budget allows.":
      "Le signataire a refusé la demande : il a déjà répondu à autant de demandes que son budget le permet.",
    "The signer refused the request: he is too busy just now. Try again in a moment.":
      "Le signataire a refusé la demande : il est trop occupé pour l’instant. Réessayez dans un moment.",
    "The signer declined the request.": "Le signataire a décliné la demande.",
    Confirmed: "Confirmée",
    Denied: "Désavouée",
    "No proof": "Aucune preuve",
    // This is the %1 of each sentence about "a chance of %1".
    "1\u00a0in\u00a0%1": "1 chance sur %1",
    "This key's modulus is weak, so nothing is claimed about a lying signer's chance.":
      "Le module de cette clé est faible : rien n’est donc affirmé sur les chances d’un signataire qui ment.",
    "If n is made of two safe primes of equal length, which this key does not prove, a lying signer would pass with a chance of at most %1.":
      "Si n est le produit de deux premiers sûrs de même longueur, ce que cette clé ne prouve pas, un signataire qui ment aurait au plus %1 de passer.",
    "A lying signer would pass with a chance of at most %1.": "Un signataire qui ment aurait au plus %1 de passer.",
    "The key is of classroom size, so anyone could find its secret.":
      "C’est une clé jouet : n’importe qui pourrait trouver son secret.",
    "That says nothing about the signature, either way.":
      "Cela ne dit rien de la signature, ni dans un sens ni dans l’autre.",

    // page/vote_view.js
    "✓ Right": "✓ Bonne réponse",
    "Your vote is in. You can change it until the lecturer reveals the result.":
      "Votre vote est enregistré. Vous pouvez le changer jusqu’à ce que l’enseignant dévoile le résultat.",
    "Tap your answer.": "Touchez votre réponse.",
    "The vote is over.": "Le vote est terminé.",
    "You were right.": "Vous aviez raison.",
    "Your answer was not the right one.": "Votre réponse n’était pas la bonne.",
    Vote: "Vote",
    "Wait for the lecturer's question.": "Attendez la question de l’enseignant.",

    // mova/fields.js
    // These three are the %1 of the sentences with "must be".
    "The JSON": "Le JSON",
    "The item of the field “%1”": "L’élément du champ « %1 »",
    "The field “%1”": "Le champ « %1 »",
    "%1 must be an object.": "%1 doit être un objet.",
    "%1 must be a list.": "%1 doit être une liste.",
    "%1 must be text.": "%1 doit être du texte.",
    "%1 must be a whole number.": "%1 doit être un nombre entier.",
    "%1 must be a decimal number.": "%1 doit être un nombre décimal.",
    "%1 must be %2 hexadecimal digits.": "%1 doit compter %2 chiffres hexadécimaux.",
    "This is not a MOVA Lab signature file.": "Ce n’est pas un fichier de signature de MOVA Lab.",
    "This is not a MOVA Lab public-key file.": "Ce n’est pas un fichier de clé publique de MOVA Lab.",
    "This page can read only version 1 of the format.": "Cette page ne lit que la version 1 du format.",

    // mova/public_key.js
    "The length of a signature is out of range.": "La longueur d’une signature est hors limites.",
    "The colours of the key points are out of range.": "Les couleurs des points de la clé sont hors limites.",
    "This is not one of MOVA's five kinds of key.": "Ce n’est pas l’un des cinq types de clé de MOVA.",
    "n has more than %1 bits.": "n a plus de %1 bits.",
    "n must be odd and composite.": "n doit être impair et composé.",
    "The number of colours d does not fit the key's kind.":
      "Le nombre de couleurs d ne convient pas au type de la clé.",
    "The key point gives a factor of n away.": "Le point de la clé révèle un facteur de n.",
    "The key hides nothing: anyone could compute its colours, or their low bits.":
      "La clé ne cache rien : n’importe qui pourrait calculer ses couleurs, ou leurs bits de poids faible.",
    "The key proof has the wrong length.": "La preuve de clé n’a pas la bonne longueur.",
    "A number in the key proof is out of range.": "Un nombre de la preuve de clé est hors limites.",
    "An equation of the key proof fails.": "Une équation de la preuve de clé n’est pas satisfaite.",

    // mova/signature.js
    "A signature of this kind is too long for words. Choose its file.":
      "Une signature de ce type est trop longue pour s’écrire en mots. Choisissez son fichier.",
    "The number of words is %1, but a signature has %2.": "Le nombre de mots est %1, mais une signature en compte %2.",
    "“%1” is not one of the words that signatures use.":
      "« %1 » ne fait pas partie des mots utilisés par les signatures.",
    "No signature under this key has these words.": "Aucune signature pour cette clé ne s’écrit avec ces mots.",
    "This is not a signature file, or it was damaged, as by pasting it into an e-mail.":
      "Ce n’est pas un fichier de signature, ou il a été endommagé, par exemple en étant collé dans un e-mail.",
    "This signature was made with another key than %1.": "Cette signature a été faite avec une autre clé que %1.",
    "The field “kind” must be %1, as the key's is.": "Le champ « kind » doit valoir %1, comme celui de la clé.",
    "The symbols in this file do not fit the key.": "Les symboles de ce fichier ne conviennent pas à la clé.",
  },
  plurals: {
    "It has %n bits.": { one: "La clé fait %n bit.", other: "La clé fait %n bits." },
    "Your phone tossed coins to build %n numbers.": {
      one: "Votre téléphone a tiré des aléas pour construire un nombre.",
      other: "Votre téléphone a tiré des aléas pour construire %n nombres.",
    },
    "They make %n rounds.": { one: "Ils forment %n tour.", other: "Ils forment %n tours." },
    "%n votes": { one: "%n vote", other: "%n votes" },
  },
};
