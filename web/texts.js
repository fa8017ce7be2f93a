const english = {
    yourName: "Your name", joinCode: "Join code", join: "Join", joinAgain: "Join again", leave: "Leave the table",
    connecting: "Connecting…", reconnecting: "Reconnecting… Your seat is kept.",
    hostAway: "The host has left the game for now. It goes on when they are back.",
    youAreIn: "You’re in!", waitForStart: "Waiting for the host to start the game.", players: "Players",
    you: "you", away: "away", ai: "AI", level: "Level {0}",
    forger: "Word Forger race", wrestle: "Word Wrestle", roundCount: "Rounds: {0}",
    forgerRules: "Make words from the tiles. Each letter scores a point, and five letters or more score 5 extra. " +
        "A wrong word costs 2.",
    wrestleRules: "Start your word with the end of the chain. The overlap, squared, is your score. " +
        "Only root words count: play, not played.",
    round: "Round {0} of {1}", place: "Place {0} of {1}", seconds: "{0} s", points: "Points: {0}",
    triesLeft: "Tries left: {0}", waitingFor: "Waiting for {0}…", waitingForMany: "Waiting for {0} players…",
    late: "You join in the next round.", makeWord: "Make a word from the tiles",
    wouldScore: "{0} points, if it is a word", noSpare: "The rack has no spare {0}",
    clue: "Clue: {0}", letterCount: "Letters: {0}", listWord: "The word from the list: {0}",
    yourLetters: "Your letters: {0}", onRack: "{0}, on the rack", inWord: "{0}, in your word",
    submit: "Submit", clear: "Clear", shuffle: "Shuffle", endRound: "End round", erase: "Erase",
    roundOver: "Round {0}: everyone’s words", target: "Target: {0}", nextRound: "Next round",
    nextRoundSoon: "The next round starts in a moment.", noWord: "No word", wrongWord: "a wrong word",
    yourTurn: "Your turn, {0}", startWord: "Start a word with the end of the chain.",
    chainEnds: "The chain ends with {0}.", startWith: "Start the word with {0}",
    overlap: "An overlap of {0} scores {1}", overlapSoFar: "“{0}…” would score {1}", noOverlap: "No overlap, 0 points",
    played: "{0} played {1}: +{2}", passed: "{0} passed", start: "start", playWord: "Play word",
    remove: "Remove", flip: "Flip", mirror: "Mirror", used: "Used", wholeChain: "The whole chain",
    youWin: "You win!", wins: "{0} wins", sharedWin: "A shared win", endedEarly: "Game ended early",
    playAgain: "Play again", waitForRematch: "Waiting for the others…",
    tapForMeaning: "Tap a word for its meaning.", noMeaning: "There is no definition for it.", close: "Close",
    meaningOf: "What does “{0}” mean?", noCost: "That cost nothing.", "not-on-list": "Not on this list",
    "not-letters": "Only letters count", "not-on-rack": "Uses a letter that the rack lacks",
    "not-in-dictionary": "Not in the dictionary", "inflection": "A form of {0}. Only root words count",
    "repeated": "Already played", "card-unavailable": "That card can’t be used now",
    "wrong-code": "That join code is wrong. Check it on the host’s screen.",
    "too-many-tries": "Too many wrong codes were tried. Wait a minute and try again.",
    "table-full": "The table is full or locked, or its game has begun.",
    "handed-over": "The host has handed your seat to an AI.", "removed": "The host has taken your seat away.",
    "replaced": "Your seat is now being played from another tab.", "closed": "The table has closed, or plays on without you.",
};

/** @type {typeof english} */
const german = {
    yourName: "Dein Name", joinCode: "Beitrittscode", join: "Beitreten", joinAgain: "Wieder beitreten",
    leave: "Tisch verlassen", connecting: "Verbinde…", reconnecting: "Verbinde neu… Dein Platz bleibt dir.",
    hostAway: "Der Gastgeber hat das Spiel vorerst verlassen. Es geht weiter, sobald er zurück ist.",
    youAreIn: "Du bist dabei!", waitForStart: "Gleich startet der Gastgeber das Spiel.", players: "Am Tisch",
    you: "du", away: "abwesend", ai: "KI", level: "Stufe {0}",
    forger: "Word-Forger-Rennen", wrestle: "Word Wrestle", roundCount: "Runden: {0}",
    forgerRules: "Bilde Wörter aus den Steinen. Jeder Buchstabe bringt einen Punkt, ab fünf Buchstaben gibt es 5 " +
        "dazu. Ein falsches Wort kostet 2.",
    wrestleRules: "Beginne dein Wort mit dem Ende der Kette. Die Überlappung zählt im Quadrat. " +
        "Nur Grundformen gelten: play, nicht played.",
    round: "Runde {0} von {1}", place: "Platz {0} von {1}", seconds: "{0} s", points: "Punkte: {0}",
    triesLeft: "Versuche übrig: {0}", waitingFor: "Warte auf {0}…", waitingForMany: "Warte auf {0} Personen…",
    late: "Du spielst ab der nächsten Runde mit.", makeWord: "Bilde ein Wort aus den Steinen",
    wouldScore: "{0} Punkte, wenn es ein Wort ist", noSpare: "Auf der Bank ist kein {0} übrig",
    clue: "Hinweis: {0}", letterCount: "Buchstaben: {0}", listWord: "Das Wort aus der Liste: {0}",
    yourLetters: "Deine Buchstaben: {0}", onRack: "{0}, auf der Bank", inWord: "{0}, in deinem Wort",
    submit: "Abgeben", clear: "Leeren", shuffle: "Mischen", endRound: "Runde beenden", erase: "Löschen",
    roundOver: "Runde {0}: alle Wörter", target: "Ziel: {0}", nextRound: "Nächste Runde",
    nextRoundSoon: "Gleich beginnt die nächste Runde.", noWord: "Kein Wort", wrongWord: "ein falsches Wort",
    yourTurn: "Du bist dran, {0}", startWord: "Beginne ein Wort mit dem Ende der Kette.",
    chainEnds: "Die Kette endet mit {0}.", startWith: "Das Wort mit {0} beginnen",
    overlap: "Überlappung {0} bringt {1}", overlapSoFar: "„{0}…“ brächte {1}", noOverlap: "Keine Überlappung, 0 Punkte",
    played: "{0} spielt {1}: +{2}", passed: "{0} passt", start: "Start", playWord: "Wort spielen",
    remove: "Kürzen", flip: "Wenden", mirror: "Spiegeln", used: "Verbraucht", wholeChain: "Die ganze Kette",
    youWin: "Du gewinnst!", wins: "{0} gewinnt", sharedWin: "Geteilter Sieg", endedEarly: "Spiel vorzeitig beendet",
    playAgain: "Nochmal", waitForRematch: "Warte auf die anderen…",
    tapForMeaning: "Tippe ein Wort an, um es nachzuschlagen.", noMeaning: "Dazu gibt es keine Erklärung.",
    meaningOf: "Was heißt „{0}“?",
    close: "Schließen", noCost: "Das kostet nichts.", "not-on-list": "Nicht auf dieser Liste",
    "not-letters": "Nur Buchstaben gelten", "not-on-rack": "Nutzt einen Buchstaben, der auf der Bank fehlt",
    "not-in-dictionary": "Nicht im Wörterbuch", "inflection": "Eine Form von {0}. Nur Grundformen gelten",
    "repeated": "Schon gespielt", "card-unavailable": "Diese Karte geht gerade nicht",
    "wrong-code": "Dieser Code ist falsch. Vergleiche ihn mit dem Bildschirm des Gastgebers.",
    "too-many-tries": "Zu viele falsche Codes. Warte eine Minute und versuche es erneut.",
    "table-full": "Der Tisch ist voll oder gesperrt, oder das Spiel läuft schon.",
    "handed-over": "Der Gastgeber hat deinen Platz einer KI gegeben.",
    "removed": "Der Gastgeber hat dir den Platz genommen.",
    "replaced": "Dein Platz wird jetzt in einem anderen Tab gespielt.",
    "closed": "Der Tisch ist geschlossen oder spielt ohne dich weiter.",
};

/** @type {typeof english} */
const french = {
    yourName: "Votre nom", joinCode: "Code d’accès", join: "Rejoindre", joinAgain: "Rejoindre de nouveau",
    leave: "Quitter la table", connecting: "Connexion…", reconnecting: "Reconnexion… Votre place est gardée.",
    hostAway: "L’hôte a quitté la partie pour l’instant. Elle reprendra à son retour.",
    youAreIn: "Vous y êtes !", waitForStart: "L’hôte va lancer la partie.", players: "Joueurs",
    you: "vous", away: "absent", ai: "IA", level: "Niveau {0}",
    forger: "Course Word Forger", wrestle: "Word Wrestle", roundCount: "Manches : {0}",
    forgerRules: "Formez des mots avec les tuiles. Chaque lettre vaut un point, et 5 de plus à partir de cinq " +
        "lettres. Un mot faux en coûte 2.",
    wrestleRules: "Commencez votre mot par la fin de la chaîne. Le chevauchement compte au carré. " +
        "Seules les formes de base comptent : play, pas played.",
    round: "Manche {0} sur {1}", place: "Place {0} sur {1}", seconds: "{0} s", points: "Points : {0}",
    triesLeft: "Essais restants : {0}", waitingFor: "On attend {0}…", waitingForMany: "On attend {0} joueurs…",
    late: "Vous jouez dès la prochaine manche.", makeWord: "Formez un mot avec les tuiles",
    wouldScore: "{0} points, si c’est un mot", noSpare: "Plus de {0} sur le chevalet",
    clue: "Indice : {0}", letterCount: "Lettres : {0}", listWord: "Le mot de la liste : {0}",
    yourLetters: "Vos lettres : {0}", onRack: "{0}, sur le chevalet", inWord: "{0}, dans votre mot",
    submit: "Valider", clear: "Effacer", shuffle: "Mélanger", endRound: "Finir la manche", erase: "Retour arrière",
    roundOver: "Manche {0} : tous les mots", target: "Objectif : {0}", nextRound: "Manche suivante",
    nextRoundSoon: "La manche suivante va commencer.", noWord: "Aucun mot", wrongWord: "un mot faux",
    yourTurn: "À vous, {0}", startWord: "Commencez un mot par la fin de la chaîne.",
    chainEnds: "La chaîne finit par {0}.", startWith: "Commencer le mot par {0}",
    overlap: "Un chevauchement de {0} rapporte {1}", overlapSoFar: "« {0}… » rapporterait {1}",
    noOverlap: "Aucun chevauchement, 0 point",
    played: "{0} a joué {1} : +{2}", passed: "{0} a passé", start: "départ", playWord: "Jouer le mot",
    remove: "Retirer", flip: "Inverser", mirror: "Miroir", used: "Utilisée", wholeChain: "Toute la chaîne",
    youWin: "Vous gagnez !", wins: "{0} gagne", sharedWin: "Victoire partagée", endedEarly: "Partie interrompue",
    playAgain: "Rejouer", waitForRematch: "On attend les autres…",
    tapForMeaning: "Touchez un mot pour sa définition.", noMeaning: "Il n’a pas de définition.", close: "Fermer",
    meaningOf: "Que veut dire « {0} » ?", noCost: "Cela ne coûte rien.", "not-on-list": "Pas dans cette liste",
    "not-letters": "Seules les lettres comptent", "not-on-rack": "Utilise une lettre absente du chevalet",
    "not-in-dictionary": "Pas dans le dictionnaire",
    "inflection": "Une forme de {0}. Seules les formes de base comptent",
    "repeated": "Déjà joué", "card-unavailable": "Cette carte est inutilisable maintenant",
    "wrong-code": "Ce code est faux. Vérifiez-le sur l’écran de l’hôte.",
    "too-many-tries": "Trop de codes faux. Attendez une minute et réessayez.",
    "table-full": "La table est pleine ou verrouillée, ou la partie a commencé.",
    "handed-over": "L’hôte a confié votre place à une IA.", "removed": "L’hôte vous a retiré votre place.",
    "replaced": "Votre place est maintenant jouée dans un autre onglet.",
    "closed": "La table est fermée, ou continue sans vous.",
};

/** @type {typeof english} */
const spanish = {
    yourName: "Tu nombre", joinCode: "Código de acceso", join: "Unirse", joinAgain: "Unirse de nuevo",
    leave: "Dejar la mesa", connecting: "Conectando…", reconnecting: "Reconectando… Tu asiento se conserva.",
    hostAway: "El anfitrión ha dejado la partida por ahora. Seguirá cuando vuelva.",
    youAreIn: "¡Ya estás dentro!", waitForStart: "Esperando a que el anfitrión empiece.", players: "Jugadores",
    you: "tú", away: "ausente", ai: "IA", level: "Nivel {0}",
    forger: "Carrera de Word Forger", wrestle: "Word Wrestle", roundCount: "Rondas: {0}",
    forgerRules: "Forma palabras con las fichas. Cada letra da un punto, y 5 más a partir de cinco letras. " +
        "Una palabra errónea cuesta 2.",
    wrestleRules: "Empieza tu palabra con el final de la cadena. El solape, al cuadrado, son tus puntos. " +
        "Solo valen formas base: play, no played.",
    round: "Ronda {0} de {1}", place: "Puesto {0} de {1}", seconds: "{0} s", points: "Puntos: {0}",
    triesLeft: "Intentos restantes: {0}", waitingFor: "Esperando a {0}…", waitingForMany: "Esperando a {0} jugadores…",
    late: "Juegas desde la próxima ronda.", makeWord: "Forma una palabra con las fichas",
    wouldScore: "{0} puntos, si es una palabra", noSpare: "No queda ninguna {0} en el atril",
    clue: "Pista: {0}", letterCount: "Letras: {0}", listWord: "La palabra de la lista: {0}",
    yourLetters: "Tus letras: {0}", onRack: "{0}, en el atril", inWord: "{0}, en tu palabra",
    submit: "Enviar", clear: "Borrar", shuffle: "Mezclar", endRound: "Acabar ronda", erase: "Retroceso",
    roundOver: "Ronda {0}: todas las palabras", target: "Objetivo: {0}", nextRound: "Siguiente ronda",
    nextRoundSoon: "La siguiente ronda empieza enseguida.", noWord: "Sin palabra", wrongWord: "una palabra errónea",
    yourTurn: "Te toca, {0}", startWord: "Empieza una palabra con el final de la cadena.",
    chainEnds: "La cadena termina en {0}.", startWith: "Empezar la palabra con {0}",
    overlap: "Un solape de {0} da {1}", overlapSoFar: "«{0}…» daría {1}", noOverlap: "Sin solape, 0 puntos",
    played: "{0} jugó {1}: +{2}", passed: "{0} pasó", start: "inicio", playWord: "Jugar palabra",
    remove: "Quitar", flip: "Invertir", mirror: "Espejo", used: "Usada", wholeChain: "Toda la cadena",
    youWin: "¡Ganas!", wins: "Gana {0}", sharedWin: "Victoria compartida", endedEarly: "Partida interrumpida",
    playAgain: "Jugar otra vez", waitForRematch: "Esperando a los demás…",
    tapForMeaning: "Toca una palabra para ver su significado.", noMeaning: "No tiene definición.", close: "Cerrar",
    meaningOf: "¿Qué significa «{0}»?", noCost: "No cuesta nada.", "not-on-list": "No está en esta lista",
    "not-letters": "Solo valen letras", "not-on-rack": "Usa una letra que falta en el atril",
    "not-in-dictionary": "No está en el diccionario", "inflection": "Una forma de {0}. Solo valen formas base",
    "repeated": "Ya jugada", "card-unavailable": "Esa carta no se puede usar ahora",
    "wrong-code": "Ese código no es correcto. Compruébalo en la pantalla del anfitrión.",
    "too-many-tries": "Demasiados códigos erróneos. Espera un minuto y vuelve a intentarlo.",
    "table-full": "La mesa está llena o cerrada, o la partida ya ha empezado.",
    "handed-over": "El anfitrión ha cedido tu asiento a una IA.", "removed": "El anfitrión te ha quitado el asiento.",
    "replaced": "Tu asiento se juega ahora desde otra pestaña.", "closed": "La mesa se ha cerrado, o sigue sin ti.",
};

/** @type {Record<string, typeof english>} */
const textsByLanguage = { en: english, de: german, fr: french, es: spanish };
const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in textsByLanguage) || "en";

/** @type {(key: keyof typeof english, ...values: (string | number)[]) => string} */
const tr = (key, ...values) =>
    textsByLanguage[language][key].replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));

/**
 * For a reason that the host names.
 * @type {(key: string, value?: string) => string}
 */
const reasonText = (key, value = "") => (key in english ? tr(/** @type {keyof typeof english} */ (key), value) : key);
