<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Wordring</source>
        <translation>À propos de Wordring</translation>
    </message>
    <message>
        <source>Two word games, free under the MIT licence and built with Qt. The words come from SCOWL, by Kevin Atkinson and its contributors. The definitions come from WordNet, by Princeton University.</source>
        <translation>Deux jeux de lettres, libres sous licence MIT et réalisés avec Qt. Les mots proviennent de SCOWL, de Kevin Atkinson et ses contributeurs. Les définitions proviennent de WordNet, de l’université de Princeton.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Mentions de licence</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>a check found a bad page</source>
        <translation>une vérification a trouvé une page défectueuse</translation>
    </message>
</context>
<context>
    <name>ClassReport</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>found</source>
        <translation>trouvé</translation>
    </message>
    <message>
        <source>found at try %1</source>
        <translation>trouvé à l’essai %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>manqué</translation>
    </message>
</context>
<context>
    <name>ClassReportDialog</name>
    <message>
        <source>Class report</source>
        <translation>Bilan de la classe</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Save P&amp;DF…</source>
        <translation>En P&amp;DF…</translation>
    </message>
    <message>
        <source>Save &amp;CSV…</source>
        <translation>En &amp;CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play the &amp;missed words</source>
        <translation>Jouer les mots &amp;manqués</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Try again from here</source>
        <translation>Rejouer d’ici</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Your best move</source>
        <translation>Votre meilleur coup</translation>
    </message>
    <message>
        <source>Playing %1 paid off.</source>
        <extracomment>%1 is one or more cards.</extracomment>
        <translation>Jouer %1 a payé.</translation>
    </message>
    <message>
        <source>Try building on their word</source>
        <translation>Prolongez le mot adverse</translation>
    </message>
    <message>
        <source>A word hid in the chain</source>
        <translation>Un mot dans la chaîne</translation>
    </message>
    <message>
        <source>Cards are there to be used</source>
        <translation>Pensez à vos cartes</translation>
    </message>
    <message>
        <source>A good time for a card</source>
        <translation>L’occasion d’une carte</translation>
    </message>
    <message>
        <source>Save a card for later</source>
        <translation>Gardez votre carte</translation>
    </message>
    <message>
        <source>Watch the ending you leave</source>
        <translation>Attention à la fin du mot</translation>
    </message>
    <message>
        <source>Try a longer overlap</source>
        <translation>Chevauchez plus de lettres</translation>
    </message>
    <message>
        <source>That would have won the game.</source>
        <translation>Vous auriez gagné la partie.</translation>
    </message>
    <message>
        <source>You passed that turn.</source>
        <translation>Vous avez passé ce tour.</translation>
    </message>
    <message>
        <source>You played “%1” for %2.</source>
        <translation>Vous avez joué «&#xa0;%1&#xa0;» pour %2.</translation>
    </message>
    <message>
        <source>Your “%1” was good too: %2.</source>
        <translation>Votre «&#xa0;%1&#xa0;» était bien aussi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The turn was passed.</source>
        <translation>Le tour a été passé.</translation>
    </message>
    <message>
        <source>“%1” scored %2.</source>
        <translation>«&#xa0;%1&#xa0;» a rapporté %2.</translation>
    </message>
    <message>
        <source>Well built on the word before.</source>
        <translation>Le mot précédent est bien repris.</translation>
    </message>
    <message>
        <source>A great move.</source>
        <translation>Un excellent coup.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Un bon coup.</translation>
    </message>
    <message>
        <source>No everyday word scored more.</source>
        <translation>Aucun mot courant ne faisait mieux.</translation>
    </message>
    <message>
        <source>Hard to beat without a card.</source>
        <translation>Difficile à battre sans carte.</translation>
    </message>
    <message>
        <source>“%1” spent %2 to score %3.</source>
        <extracomment>%1 is a word, %2 one or more cards, %3 points.</extracomment>
        <translation>«&#xa0;%1&#xa0;» a coûté %2 et rapporté %3.</translation>
    </message>
    <message>
        <source>“%1” scores %2 with no card.</source>
        <translation>«&#xa0;%1&#xa0;» rapporte %2 sans carte.</translation>
    </message>
    <message>
        <source>great</source>
        <translation>excellent</translation>
    </message>
    <message>
        <source>good</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>fine</source>
        <translation>correct</translation>
    </message>
    <message numerus="yes">
        <source>“%1” took %n letter(s): %2 point(s).</source>
        <extracomment>%1 is a word, %2 its points, which are 1 just when %n is.</extracomment>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a repris %n lettre&#xa0;: %2 point.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a repris %n lettres&#xa0;: %2 points.</numerusform>
        </translation>
    </message>
    <message>
        <source>You built on the whole word.</source>
        <translation>Vous avez repris tout le mot.</translation>
    </message>
    <message>
        <source>Build on the start word</source>
        <translation>Prolongez le mot de départ</translation>
    </message>
    <message>
        <source>No everyday word scores that much.</source>
        <translation>Aucun mot courant ne fait autant.</translation>
    </message>
    <message>
        <source>The chain ended in “%1”: %2 points.</source>
        <translation>La chaîne finissait par «&#xa0;%1&#xa0;»&#xa0;: %2 points.</translation>
    </message>
    <message>
        <source>A longer overlap would leave the next player an easy %1 points.</source>
        <translation>Un chevauchement plus long offrirait %1 points faciles au joueur suivant.</translation>
    </message>
    <message>
        <source>“%1” scores %2, but leaves “%3” open for %4.</source>
        <extracomment>%1 and %3 are words, %2 and %4 their points.</extracomment>
        <translation>«&#xa0;%1&#xa0;» rapporte %2, mais offre «&#xa0;%3&#xa0;» pour %4.</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <extracomment>So many more points were there to take.</extracomment>
        <translation>%1 manqués</translation>
    </message>
    <message>
        <source>No turning point</source>
        <translation>Pas de tournant</translation>
    </message>
    <message>
        <source>No single move lost this game.</source>
        <translation>Aucun coup n’a perdu la partie à lui seul.</translation>
    </message>
    <message numerus="yes">
        <source>No everyday word would have made up the %n point(s).</source>
        <translation>
            <numerusform>Aucun mot courant n’aurait comblé %n point d’écart.</numerusform>
            <numerusform>Aucun mot courant n’aurait comblé les %n points d’écart.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turning point: round %1</source>
        <translation>Le tournant&#xa0;: manche %1</translation>
    </message>
    <message>
        <source>Your highest score</source>
        <translation>Votre coup le plus payant</translation>
    </message>
    <message>
        <source>It was risky: a reply could have scored %1.</source>
        <translation>C’était risqué&#xa0;: une réponse pouvait rapporter %1.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Un bon coup</translation>
    </message>
    <message>
        <source>%1 could have brought more later.</source>
        <extracomment>%1 is one or more cards.</extracomment>
        <translation>%1 aurait pu rapporter davantage plus tard.</translation>
    </message>
    <message>
        <source>A word that is hard to find scores %1.</source>
        <extracomment>%1 is a word, perhaps with cards, and %2 its points.</extracomment>
        <translation>Un mot difficile à trouver rapporte %1.</translation>
    </message>
    <message>
        <source>It is hard to find, but %1 scores %2.</source>
        <translation>C’est difficile à trouver, mais %1 rapporte %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a word, %2 one or more cards.</extracomment>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” with %2</source>
        <translation>«&#xa0;%1&#xa0;» avec %2</translation>
    </message>
    <message>
        <source>“%1” scored %2, but allowed a reply worth %3.</source>
        <translation>«&#xa0;%1&#xa0;» a rapporté %2, mais a permis une réponse à %3.</translation>
    </message>
    <message>
        <source>“%1” scored %2, but handed over %3 for %4.</source>
        <extracomment>%1 is a word and %2 its points. %3 is the next player&apos;s word, perhaps with cards, and %4 its points.</extracomment>
        <translation>« %1 » a rapporté %2, mais a offert %3 pour %4.</translation>
    </message>
    <message>
        <source>“%1” scored %2, but left %3 open for %4.</source>
        <translation>«&#xa0;%1&#xa0;» a rapporté %2, mais permettait %3 pour %4.</translation>
    </message>
    <message>
        <source>%1 scores %2 and leaves at most %3.</source>
        <extracomment>%1 is a word, perhaps with cards, and %2 its points. %3 is the most that a reply could score.</extracomment>
        <translation>%1 rapporte %2 et laisse au plus %3.</translation>
    </message>
    <message>
        <source>left %1 open</source>
        <extracomment>The next player could score so many points.</extracomment>
        <translation>%1 offerts</translation>
    </message>
    <message>
        <source>spent a card</source>
        <translation>carte gâchée</translation>
    </message>
    <message>
        <source>“%1” scored %2. A strong opponent could answer %3 for %4.</source>
        <translation>« %1 » a rapporté %2. Un adversaire fort pouvait répondre %3 pour %4.</translation>
    </message>
    <message>
        <source>Round %2: %1</source>
        <extracomment>%1 is the title of a lesson, such as &quot;Try a longer overlap&quot;.</extracomment>
        <translation>Manche %2 : %1</translation>
    </message>
    <message>
        <source>You passed, and lost by %1.</source>
        <translation>Vous avez passé, et il vous a manqué %1.</translation>
    </message>
    <message>
        <source>You played “%1” for %2, and lost by %3.</source>
        <translation>Vous avez joué « %1 » pour %2, et il vous a manqué %3.</translation>
    </message>
    <message>
        <source>With %1, “%2” would score %3.</source>
        <extracomment>%1 is a card, %2 a word, %3 its points.</extracomment>
        <translation>Avec %1, « %2 » aurait rapporté %3.</translation>
    </message>
    <message>
        <source>%1 gives %2: “%3” would score %4.</source>
        <extracomment>%1 is one or more cards, %2 the chain&apos;s end after them, %3 a word, %4 its points.</extracomment>
        <translation>%1 donne %2 : « %3 » aurait rapporté %4.</translation>
    </message>
    <message>
        <source>On %1, “%2” would score %3.</source>
        <extracomment>%1 is the chain&apos;s end, %2 a word, %3 its points.</extracomment>
        <translation>Sur %1, « %2 » aurait rapporté %3.</translation>
    </message>
    <message>
        <source>missed a rare word</source>
        <translation>mot rare manqué</translation>
    </message>
    <message>
        <source>left a rare word open</source>
        <translation>mot rare offert</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play from a code</source>
        <translation>Jouer avec un code</translation>
    </message>
    <message>
        <source>Enter a game code</source>
        <translation>Saisissez un code de partie</translation>
    </message>
    <message>
        <source>A code gives you the same settings and the same letters as the game it came from. Each game shows its code when it ends.</source>
        <translation>Un code vous donne les mêmes réglages et les mêmes lettres que sa partie d’origine. Chaque partie affiche son code à la fin.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>Défis du jour</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>Lancez une série</translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n hour(s)</source>
        <translation>
            <numerusform>Nouveaux défis dans %n heure</numerusform>
            <numerusform>Nouveaux défis dans %n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n minute(s)</source>
        <translation>
            <numerusform>Nouveaux défis dans %n minute</numerusform>
            <numerusform>Nouveaux défis dans %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The database of saved games was damaged (%1). It has been moved to %2, and a new one started.</source>
        <translation>La base des parties enregistrées était endommagée (%1). Elle a été déplacée vers %2 et une nouvelle a été créée.</translation>
    </message>
    <message>
        <source>The database of saved games, %1, was missing. A new one has been started.</source>
        <translation>La base des parties enregistrées, %1, était introuvable. Une nouvelle a été créée.</translation>
    </message>
    <message>
        <source>The games in %1 can&apos;t be recovered yet (%2). Wordring will try again when it next starts.</source>
        <translation>Les parties de %1 ne peuvent pas encore être récupérées (%2). Wordring réessaiera au prochain démarrage.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
</context>
<context>
    <name>DatabaseFile</name>
    <message>
        <source>its folder can&apos;t be created</source>
        <translation>impossible de créer son dossier</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>it is damaged and can&apos;t be moved aside</source>
        <translation>le fichier est endommagé et ne peut pas être déplacé</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>le fichier est introuvable</translation>
    </message>
    <message>
        <source>the file has become empty</source>
        <translation>le fichier est devenu vide</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>son en-tête n’est pas valide</translation>
    </message>
</context>
<context>
    <name>DefinitionView</name>
    <message>
        <source>Meaning</source>
        <translation>Sens</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>%1: this is not a Wordring dictionary.</source>
        <translation>%1&#xa0;: ce n’est pas un dictionnaire Wordring.</translation>
    </message>
    <message>
        <source>%1: this dictionary is for another version of Wordring.</source>
        <translation>%1&#xa0;: ce dictionnaire est destiné à une autre version de Wordring.</translation>
    </message>
    <message>
        <source>%1: this dictionary is damaged.</source>
        <translation>%1&#xa0;: ce dictionnaire est endommagé.</translation>
    </message>
    <message>
        <source>Reinstall Wordring to get its dictionary back. %1</source>
        <translation>Réinstallez Wordring pour retrouver son dictionnaire. %1</translation>
    </message>
    <message>
        <source>Reinstall Wordring to get it.</source>
        <translation>Réinstallez Wordring pour l’obtenir.</translation>
    </message>
    <message>
        <source>It is in the package wordring-%1.</source>
        <translation>Elle se trouve dans le paquet wordring-%1.</translation>
    </message>
    <message>
        <source>The word language “%1” is not installed. %2</source>
        <extracomment>%1 is the name of a language in that language, such as &quot;Deutsch&quot;, and %2 says how to get it.</extracomment>
        <translation>La langue des mots « %1 » n’est pas installée. %2</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Choose a word list</source>
        <translation>Choisir une liste de mots</translation>
    </message>
    <message>
        <source>Wordring games</source>
        <translation>Parties Wordring</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>The game is saved in %1.</source>
        <translation>La partie est enregistrée dans %1.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Ouvrir un fichier de partie</translation>
    </message>
    <message>
        <source>Save the game file</source>
        <translation>Enregistrer le fichier de partie</translation>
    </message>
</context>
<context>
    <name>ForgerBoard</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>SCORE</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Submit word</source>
        <translation>Valider le mot</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Everyone’s words</source>
        <translation>Les mots de tous</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Your word. Type it with your letters.</source>
        <translation>Votre mot. Tapez-le avec vos lettres.</translation>
    </message>
</context>
<context>
    <name>ForgerExample</name>
    <message>
        <source>Right at the first try = 10 points</source>
        <translation>Juste du premier coup = 10 points</translation>
    </message>
    <message>
        <source>5 letters + 5 bonus = 10 points</source>
        <translation>5 lettres + 5 de bonus = 10 points</translation>
    </message>
</context>
<context>
    <name>ForgerJson</name>
    <message>
        <source>round %1 comes after the end of the game</source>
        <translation>la manche %1 vient après la fin de la partie</translation>
    </message>
    <message>
        <source>seven to twelve letters</source>
        <translation>sept à douze lettres</translation>
    </message>
    <message>
        <source>seven letters</source>
        <translation>sept lettres</translation>
    </message>
    <message>
        <source>there are more verdicts than words</source>
        <translation>il y a plus de verdicts que de mots</translation>
    </message>
    <message>
        <source>this word comes after the round&apos;s last submission (%1)</source>
        <translation>ce mot vient après le dernier essai de la manche (%1)</translation>
    </message>
    <message>
        <source>a round has at most %1 of these</source>
        <translation>une manche en a au plus %1</translation>
    </message>
    <message>
        <source>the round&apos;s letters don&apos;t spell this word</source>
        <translation>les lettres de la manche ne forment pas ce mot</translation>
    </message>
    <message>
        <source>this word is listed twice</source>
        <translation>ce mot figure deux fois</translation>
    </message>
    <message>
        <source>at most %1 letters</source>
        <translation>au plus %1 lettres</translation>
    </message>
    <message>
        <source>this word comes after the round&apos;s word was found</source>
        <translation>ce mot vient après que le mot de la manche a été trouvé</translation>
    </message>
</context>
<context>
    <name>ForgerSetup</name>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Chrono de manche</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Mot caché</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Mode doux</translation>
    </message>
    <message>
        <source>Race against</source>
        <translation>Course contre</translation>
    </message>
    <message>
        <source>Tries a round</source>
        <translation>Essais par manche</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tous les mots</translation>
    </message>
    <message>
        <source>Fill a blank for every word that your letters make.</source>
        <translation>Remplissez une case pour chaque mot que forment vos lettres.</translation>
    </message>
    <message>
        <source>Your letters always make an everyday seven-letter word.</source>
        <translation>Vos lettres forment toujours un mot courant de sept lettres.</translation>
    </message>
    <message>
        <source>A wrong letter or a repeat costs nothing. A made-up word still does.</source>
        <translation>Une mauvaise lettre ou une répétition ne coûte rien. Un mot inventé, si.</translation>
    </message>
</context>
<context>
    <name>ForgerText</name>
    <message>
        <source>Easy letters</source>
        <translation>Lettres faciles</translation>
    </message>
    <message>
        <source>Medium letters</source>
        <translation>Lettres moyennes</translation>
    </message>
    <message>
        <source>Hard letters</source>
        <translation>Lettres difficiles</translation>
    </message>
    <message>
        <source>Mostly A, E, T, N, R, S, I and O.</source>
        <translation>Surtout A, E, T, N, R, S, I et O.</translation>
    </message>
    <message>
        <source>Common and less common letters mixed.</source>
        <translation>Un mélange de lettres courantes et plus rares.</translation>
    </message>
    <message>
        <source>Q, X, Z and J come more often.</source>
        <translation>Q, X, Z et J sortent plus souvent.</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Pas mal</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Très bien</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excellent</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>★ Wordsmith</source>
        <translation>★ Orfèvre des mots</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a rank such as &quot;Great&quot;, and %2 the points against the target.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>★ A rarer word</source>
        <translation>★ Mot plus rare</translation>
    </message>
    <message>
        <source>★ From the list</source>
        <translation>★ De la liste</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Aucun mot</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tous les mots</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n word(s)</source>
        <translation>
            <numerusform>%1 / %n mot</numerusform>
            <numerusform>%1 / %n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>All seven letters!</source>
        <translation>Les sept lettres !</translation>
    </message>
    <message>
        <source>Every letter!</source>
        <translation>Toutes les lettres&#xa0;!</translation>
    </message>
    <message>
        <source>★ “%1” uses every letter.</source>
        <translation>★ « %1 » utilise toutes les lettres.</translation>
    </message>
    <message>
        <source>For a top rank, you needed “%1”.</source>
        <translation>Pour un meilleur rang, il vous fallait « %1 ».</translation>
    </message>
    <message>
        <source>The longest word was “%1”.</source>
        <translation>Le mot le plus long était « %1 ».</translation>
    </message>
    <message>
        <source>The rarer word “%1” took you past the target.</source>
        <translation>Le mot plus rare « %1 » vous a fait dépasser l’objectif.</translation>
    </message>
    <message numerus="yes">
        <source>Wrong words cost you %n point(s).</source>
        <translation>
            <numerusform>Les mots faux vous ont coûté %n point.</numerusform>
            <numerusform>Les mots faux vous ont coûté %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your score can’t go below 0, which saved you %n point(s).</source>
        <translation>
            <numerusform>Votre score ne descend pas sous 0, ce qui vous a épargné %n point.</numerusform>
            <numerusform>Votre score ne descend pas sous 0, ce qui vous a épargné %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n lettre</numerusform>
            <numerusform>%n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best words</source>
        <translation>Vos meilleurs mots</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Vos mots</translation>
    </message>
    <message>
        <source>The best that you missed</source>
        <translation>Les meilleurs mots manqués</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Orthographe</translation>
    </message>
</context>
<context>
    <name>ForgerUi</name>
    <message>
        <source>Word Forger</source>
        <extracomment>The games&apos; names stay as they are in every language.</extracomment>
        <translation>Word Forger</translation>
    </message>
    <message>
        <source>Word &amp;Forger</source>
        <translation>Word &amp;Forger</translation>
    </message>
    <message>
        <source>Seven letters, a few tries.
Longer words score more.</source>
        <translation>Sept lettres, quelques essais.
Les mots longs rapportent plus.</translation>
    </message>
    <message>
        <source>Make a word</source>
        <translation>Formez un mot</translation>
    </message>
    <message>
        <source>One point a letter. You have a few tries each round, and a wrong word costs 2 points.</source>
        <translation>Un point par lettre. Vous avez quelques essais par manche, et un mot faux coûte 2 points.</translation>
    </message>
    <message>
        <source>Go for the bonus</source>
        <translation>Visez le bonus</translation>
    </message>
    <message>
        <source>That is Word Forger. Plurals and verb forms count here, so look for an S.</source>
        <translation>Voilà Word Forger. Les pluriels et les formes verbales comptent ici&#xa0;: cherchez un S.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Mot caché</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Mode doux</translation>
    </message>
    <message>
        <source>%1 s a round</source>
        <translation>%1 s par manche</translation>
    </message>
    <message>
        <source>5 letters + 5 bonus = 10 points</source>
        <translation>5 lettres + 5 de bonus = 10 points</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Click tiles or type, using each tile once. Plurals and verb forms count.</source>
        <translation>Cliquez sur les tuiles ou tapez, chaque tuile une seule fois. Les pluriels et les formes verbales comptent.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>One for each letter, and 5 more for five letters or longer.</source>
        <translation>Un par lettre, et 5 de plus à partir de cinq lettres.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Enter submits, Space shuffles and Esc clears.</source>
        <translation>Entrée valide, Espace mélange et Échap efface.</translation>
    </message>
    <message>
        <source>Word Forger race</source>
        <translation>Course Word Forger</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>POSITIONS</translation>
    </message>
    <message>
        <source>Click the tiles %1, %2, %3 and %4, or type them. Then submit the word.</source>
        <translation>Cliquez sur les tuiles %1, %2, %3 et %4, ou tapez-les. Puis validez le mot.</translation>
    </message>
    <message>
        <source>Five letters or more earn 5 extra points. Try %1. Click a placed tile to send it back.</source>
        <translation>Cinq lettres ou plus rapportent 5 points de bonus. Essayez %1. Cliquez sur une tuile posée pour la reprendre.</translation>
    </message>
    <message>
        <source>Best words of the last round</source>
        <translation>Derniers meilleurs mots</translation>
    </message>
    <message>
        <source>Best words</source>
        <translation>Meilleurs mots</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) found “%1”.</source>
        <translation>
            <numerusform>%n joueur a trouvé « %1 ».</numerusform>
            <numerusform>%n joueurs ont trouvé « %1 ».</numerusform>
        </translation>
    </message>
    <message>
        <source>nobody found it</source>
        <translation>personne ne l’a trouvé</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill a blank for every word that your letters make.</source>
        <translation>Remplissez une case pour chaque mot que forment vos lettres.</translation>
    </message>
    <message>
        <source>You have a few in each round. A wrong word uses one and costs 2 points, but your score never goes below 0. Ending a round early is free.</source>
        <translation>Vous en avez quelques-uns par manche. Un mot faux en utilise un et coûte 2 points, mais votre score ne descend jamais sous 0. Finir une manche plus tôt ne coûte rien.</translation>
    </message>
    <message>
        <source>The most that everyday words can score with your letters. Rarer words can beat it.</source>
        <translation>Le maximum que les mots courants rapportent avec vos lettres. Des mots plus rares peuvent le dépasser.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
    <message>
        <source>From Warming up to Perfect, they say how close you came. If an everyday word uses all seven letters, you need one that does to get past Great. Perfect allows no wrong word.</source>
        <translation>Ils disent à quel point vous approchez de l’objectif. Si un mot courant utilise les sept lettres, il vous en faut un pour les meilleurs rangs. Parfait ne permet aucun mot faux.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Easy has mostly the commonest letters. Medium is a mix, and Hard brings rare ones more often.</source>
        <translation>Facile donne surtout les lettres les plus fréquentes. Moyen les mélange, et Difficile donne plus souvent des lettres rares.</translation>
    </message>
    <message>
        <source>Fill a blank for each everyday word of three letters or more. Try as often as you like: a wrong word is free, and rarer words score too. An endless game goes on as long as you find each seven-letter word.</source>
        <translation>Remplissez une case pour chaque mot courant de trois lettres ou plus. Essayez autant que vous voulez : un mot faux ne coûte rien, et les mots plus rares comptent aussi. Une partie sans fin continue tant que vous trouvez chaque mot de sept lettres.</translation>
    </message>
    <message>
        <source>Your letters always make an everyday seven-letter word.</source>
        <translation>Vos lettres forment toujours un mot courant de sept lettres.</translation>
    </message>
    <message>
        <source>A wrong letter or a repeat costs nothing. A made-up word still does.</source>
        <translation>Une mauvaise lettre ou une répétition ne coûte rien. Un mot inventé, si.</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Chrono de manche</translation>
    </message>
    <message>
        <source>The round ends when the time is up.</source>
        <translation>La manche se termine quand le temps est écoulé.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Everyone gets the same letters, and sees the others’ words when the round ends. The highest score wins.</source>
        <translation>Tout le monde reçoit les mêmes lettres et voit les mots des autres à la fin de la manche. Le meilleur score gagne.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a round</source>
        <translation>
            <numerusform>%n essai par manche</numerusform>
            <numerusform>%n essais par manche</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed “%1”</source>
        <translation>Vous avez manqué « %1 »</translation>
    </message>
    <message>
        <source>You missed</source>
        <translation>Mots manqués</translation>
    </message>
    <message>
        <source>YOUR WORDS</source>
        <translation>VOS MOTS</translation>
    </message>
    <message>
        <source>The best words</source>
        <translation>Les meilleurs mots</translation>
    </message>
    <message>
        <source>With your own list, only the word that fits the clue counts: 10 points at the first try, 6 at the second, then 3.</source>
        <translation>Avec votre liste, seul le mot de l’indice compte : 10 points au premier essai, 6 au deuxième, puis 3.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a word</source>
        <translation>
            <numerusform>%n essai par mot</numerusform>
            <numerusform>%n essais par mot</numerusform>
        </translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Score final&#xa0;: %1</translation>
    </message>
    <message>
        <source>A clue for each word of your list.
Spell it from the letters.</source>
        <translation>Un indice pour chaque mot de votre liste.
Écrivez-le avec les lettres.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
</context>
<context>
    <name>GameSummary</name>
    <message>
        <source>Daily %1, %2</source>
        <extracomment>%1 is the game&apos;s name, %2 a date.</extracomment>
        <translation>%1, défi du %2</translation>
    </message>
    <message>
        <source>You against %1</source>
        <translation>Vous contre %1</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>you lead %1–%2 against %3</source>
        <translation>vous menez %1–%2 contre %3</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Score final&#xa0;: %1</translation>
    </message>
    <message>
        <source>Game ended early</source>
        <translation>Partie écourtée</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoire partagée</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>Code de partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>tied %1–%2 against %3</source>
        <translation>égalité %1–%2 contre %3</translation>
    </message>
    <message>
        <source>You win %1–%2!</source>
        <translation>Vous gagnez %1–%2&#xa0;!</translation>
    </message>
    <message>
        <source>So close: %1–%2</source>
        <translation>De justesse&#xa0;: %1–%2</translation>
    </message>
    <message>
        <source>you are behind %1–%2 against %3</source>
        <translation>vous perdez %1–%2 contre %3</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <extracomment>%1 lists the games that each player has won, as in &quot;Ann (2), Ben (1)&quot;.</extracomment>
        <translation>Victoires : %1</translation>
    </message>
    <message>
        <source>Not rated: that takes five rounds or more.</source>
        <translation>Pas de cote : il faut au moins cinq manches.</translation>
    </message>
    <message>
        <source>Not rated: the start word is your own.</source>
        <translation>Pas de cote avec votre propre mot de départ.</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Saved game %1 is damaged</source>
        <translation>La partie enregistrée %1 est endommagée</translation>
    </message>
    <message>
        <source>its set-up can&apos;t be read</source>
        <translation>ses réglages sont illisibles</translation>
    </message>
    <message>
        <source>moves are missing</source>
        <translation>il manque des coups</translation>
    </message>
    <message>
        <source>its moves don&apos;t fit together</source>
        <translation>ses coups sont incohérents</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>%1: these definitions are damaged, or are for another version of Wordring.</source>
        <translation>%1&#xa0;: ces définitions sont endommagées ou destinées à une autre version de Wordring.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>“How to play” on the home page has lessons to try.</source>
        <translation>À l’accueil, « Comment jouer » a des leçons à essayer.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>My word lists</source>
        <translation>Mes listes</translation>
    </message>
    <message>
        <source>Change the language of the words</source>
        <translation>Changer la langue des mots</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>The port, after the colon, must be a number from 1 to 65535.</source>
        <translation>Le port, après le deux-points, doit être un nombre de 1 à 65535.</translation>
    </message>
    <message>
        <source>That is not an invitation. Type or paste the address on the host’s screen.</source>
        <translation>Ce n’est pas une invitation. Tapez ou collez l’adresse affichée chez l’hôte.</translation>
    </message>
    <message>
        <source>“%1” is not a numeric address. Copy the invitation just as the host sees it.</source>
        <translation>« %1 » n’est pas une adresse en chiffres. Copiez l’invitation telle que l’hôte la voit.</translation>
    </message>
    <message>
        <source>The invitation must end with the join code. Copy all of it, just as the host sees it.</source>
        <translation>L’invitation doit se terminer par le code d’accès. Copiez-la en entier, telle que l’hôte la voit.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>le texte dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>this key is missing; expected %1</source>
        <translation>cette clé est absente&#xa0;; attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>attendu&#xa0;: %1&#xa0;; trouvé&#xa0;: %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l’une des valeurs %1</translation>
    </message>
    <message>
        <source>the word is longer than the limit of %1 letters</source>
        <translation>le mot dépasse la limite de %1 lettres</translation>
    </message>
    <message>
        <source>only the letters %1</source>
        <translation>uniquement les lettres %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>LeaderboardDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>&amp;Best scores</source>
        <translation>&amp;Records</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistiques</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Joueurs…</translation>
    </message>
    <message>
        <source>E&amp;xport table…</source>
        <translation>E&amp;xporter le tableau…</translation>
    </message>
    <message>
        <source>&amp;Save game file…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Tout supprimer…</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Bilan de la classe</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>This looks like running text, not a list. Put one word on each line.</source>
        <translation>Cela ressemble à un texte suivi, pas à une liste. Mettez un mot par ligne.</translation>
    </message>
    <message>
        <source>The file isn&apos;t valid JSON, so the text between its brackets was read as a list.</source>
        <translation>Le fichier n’est pas du JSON valide&#xa0;: le texte entre ses crochets a été lu comme une liste.</translation>
    </message>
    <message>
        <source>The keys were read as the names of groups, and the words in every group were taken.</source>
        <translation>Les clés ont été lues comme des noms de groupes, et les mots de chaque groupe ont été retenus.</translation>
    </message>
    <message>
        <source>Line %1 isn&apos;t valid JSON: %2.</source>
        <translation>La ligne %1 n’est pas du JSON valide&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This is a spelling dictionary. Its stems were taken, but its affixes aren&apos;t expanded, so most plurals and verb forms are missing.</source>
        <translation>C’est un dictionnaire orthographique. Ses radicaux ont été retenus, mais ses affixes ne sont pas appliqués&#xa0;: la plupart des pluriels et des formes verbales manquent.</translation>
    </message>
    <message>
        <source>“%1” at the top was read as a title, not as a word.</source>
        <translation>«&#xa0;%1&#xa0;», en tête, a été lu comme un titre et non comme un mot.</translation>
    </message>
    <message>
        <source>Not just the letters a–z</source>
        <translation>Caractères hors a–z</translation>
    </message>
    <message>
        <source>Longer than 64 letters</source>
        <translation>Plus de 64 lettres</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Titles and headers</source>
        <translation>Titres et en-têtes</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Commentaires</translation>
    </message>
    <message>
        <source>Rows without a word</source>
        <translation>Lignes sans mot</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Skipped %1. %2: %3</source>
        <translation>Entrées ignorées&#xa0;: %1. %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Kept %1. Capitalised, so possibly names: %2</source>
        <translation>Entrées gardées&#xa0;: %1. Avec majuscule, donc peut-être des noms propres&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is a binary file, not a list of words in text.</source>
        <translation>C’est un fichier binaire, pas une liste de mots en texte.</translation>
    </message>
    <message>
        <source>This is a compressed binary file. Unpack it, and import the list inside.</source>
        <translation>C’est un fichier binaire compressé. Décompressez-le et importez la liste qu’il contient.</translation>
    </message>
    <message>
        <source>This is a PDF document. Copy its words into a plain text file first.</source>
        <translation>C’est un document PDF. Copiez d’abord ses mots dans un fichier en texte brut.</translation>
    </message>
    <message>
        <source>This is a rich text document. Save it as plain text first.</source>
        <translation>C’est un document en texte enrichi. Enregistrez-le d’abord en texte brut.</translation>
    </message>
    <message>
        <source>This is a web page or an XML document. Copy its words into a plain text file first.</source>
        <translation>C’est une page web ou un document XML. Copiez d’abord ses mots dans un fichier en texte brut.</translation>
    </message>
    <message>
        <source>This is binary data, or text in an unknown encoding. Save the list as UTF-8 first.</source>
        <translation>Ce sont des données binaires, ou du texte dans un encodage inconnu. Enregistrez d’abord la liste en UTF-8.</translation>
    </message>
    <message>
        <source>The file isn&apos;t in UTF-8, so its accented letters were read as %1.</source>
        <translation>Le fichier n’est pas en UTF-8&#xa0;: ses lettres accentuées ont été lues en %1.</translation>
    </message>
    <message>
        <source>The file has no words to play with. %1: %2</source>
        <translation>Le fichier ne contient aucun mot jouable. %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file has no words in it.</source>
        <translation>Le fichier ne contient aucun mot.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a word list is 128 MB.</source>
        <translation>Le fichier est trop volumineux&#xa0;: une liste de mots est limitée à 128 Mo.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’importation a été annulée.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is 5 million words.</source>
        <translation>La liste est trop longue&#xa0;: la limite est de 5 millions de mots.</translation>
    </message>
    <message>
        <source>the Cyrillic alphabet</source>
        <translation>alphabet cyrillique</translation>
    </message>
    <message>
        <source>the Greek alphabet</source>
        <translation>alphabet grec</translation>
    </message>
    <message>
        <source>the Arabic alphabet</source>
        <translation>alphabet arabe</translation>
    </message>
    <message>
        <source>the Hebrew alphabet</source>
        <translation>alphabet hébreu</translation>
    </message>
    <message>
        <source>the Armenian alphabet</source>
        <translation>alphabet arménien</translation>
    </message>
    <message>
        <source>the Georgian alphabet</source>
        <translation>alphabet géorgien</translation>
    </message>
    <message>
        <source>the Devanagari script</source>
        <translation>écriture devanagari</translation>
    </message>
    <message>
        <source>the Thai script</source>
        <translation>écriture thaïe</translation>
    </message>
    <message>
        <source>the Korean alphabet, Hangul</source>
        <translation>alphabet coréen (hangul)</translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <translation>caractères chinois</translation>
    </message>
    <message>
        <source>Japanese kana</source>
        <translation>kana japonais</translation>
    </message>
    <message>
        <source>another alphabet</source>
        <translation>un autre alphabet</translation>
    </message>
    <message>
        <source>The list is in %1, and the games use only the letters a–z: %2</source>
        <translation>La liste est en %1, et les jeux n’utilisent que les lettres a–z&#xa0;: %2</translation>
    </message>
    <message>
        <source>The words were taken from the field “%1”.</source>
        <translation>Les mots viennent du champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The words were taken from column %1.</source>
        <translation>Les mots viennent de la colonne %1.</translation>
    </message>
    <message>
        <source>The keys were taken as the words.</source>
        <translation>Les clés ont été prises comme mots.</translation>
    </message>
    <message>
        <source>This JSON file has over 5 million values, or a million objects and arrays. Save the list as plain text or CSV.</source>
        <translation>Ce fichier JSON a plus de 5 millions de valeurs, ou un million d’objets et de tableaux. Enregistrez la liste en texte brut ou en CSV.</translation>
    </message>
    <message>
        <source>The words were taken from the column “%1”.</source>
        <translation>Les mots viennent de la colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This kind of office document can&apos;t be read. Save it as .xlsx, .docx, plain text or CSV first.</source>
        <translation>Ce type de document bureautique est illisible. Enregistrez-le d’abord en .xlsx, .docx, texte brut ou CSV.</translation>
    </message>
    <message>
        <source>This office document or archive is damaged, or has a password. Save it again, or as CSV.</source>
        <translation>Ce document ou cette archive est endommagé, ou protégé par un mot de passe. Enregistrez-le de nouveau, ou en CSV.</translation>
    </message>
    <message>
        <source>No word list is named: the file name is empty.</source>
        <translation>Aucune liste de mots n’est indiquée&#xa0;: le nom de fichier est vide.</translation>
    </message>
    <message>
        <source>The words were taken from the sheet “%1”, and other sheets were left out.</source>
        <translation>Les mots viennent de la feuille «&#xa0;%1&#xa0;», et les autres feuilles ont été ignorées.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is 40 million letters in all.</source>
        <translation>La liste est trop longue&#xa0;: la limite est de 40 millions de lettres en tout.</translation>
    </message>
    <message>
        <source>Unpacked, the file is too large: the limit is 128 MB, and 200 times its packed size.</source>
        <translation>Décompressé, le fichier est trop volumineux&#xa0;: la limite est de 128 Mo, et de 200 fois sa taille compressée.</translation>
    </message>
    <message>
        <source>The file is in an encoding that can&apos;t be read: one word came out as “%1”. Save the list as UTF-8 first.</source>
        <translation>L’encodage du fichier est illisible&#xa0;: un mot a donné «&#xa0;%1&#xa0;». Enregistrez d’abord la liste en UTF-8.</translation>
    </message>
    <message>
        <source>Each word was taken from entries such as “%1”.</source>
        <translation>Chaque mot des entrées comme «&#xa0;%1&#xa0;» a été retenu.</translation>
    </message>
    <message>
        <source>Text after a word was read as its clue, as in “%1”.</source>
        <translation>Le texte qui suit un mot a été lu comme son indice, comme dans « %1 ».</translation>
    </message>
    <message>
        <source>“%1” was read as the mark between each word and its clue.</source>
        <translation>« %1 » a été lu comme le signe entre chaque mot et son indice.</translation>
    </message>
    <message>
        <source>The lines were read in pairs, each a word and its clue.</source>
        <translation>Les lignes ont été lues par paires : un mot, puis son indice.</translation>
    </message>
    <message>
        <source>Each line was read as several words, not as a word and its clue.</source>
        <translation>Chaque ligne a été lue comme plusieurs mots, et non comme un mot et son indice.</translation>
    </message>
    <message>
        <source>One word was taken from each line, and the rest was read as its clue.</source>
        <translation>Un mot a été retenu par ligne, et le reste a été lu comme son indice.</translation>
    </message>
    <message>
        <source>This word list is damaged, or was saved by a newer Wordring.</source>
        <translation>Cette liste de mots est endommagée ou vient d’un Wordring plus récent.</translation>
    </message>
    <message>
        <source>Words with the same letters share a round: %1</source>
        <translation>Les mots qui ont les mêmes lettres partagent une manche : %1</translation>
    </message>
    <message>
        <source>It starts with %1</source>
        <translation>Elle commence par %1</translation>
    </message>
</context>
<context>
    <name>ListUseBox</name>
    <message>
        <source>Only the words on the list count.</source>
        <translation>Seuls les mots de la liste comptent.</translation>
    </message>
    <message>
        <source>&amp;Gentle: slips cost no points</source>
        <translation>Mode dou&amp;x : les étourderies sont gratuites</translation>
    </message>
    <message>
        <source>L&amp;earn these words</source>
        <translation>Appr&amp;endre ces mots</translation>
    </message>
    <message>
        <source>Each round gives a clue, and you spell its word.</source>
        <translation>À chaque manche, un indice et un mot à écrire.</translation>
    </message>
    <message>
        <source>&amp;Practice: other real words score too</source>
        <translation>Entraîne&amp;ment : tout vrai mot compte</translation>
    </message>
    <message>
        <source>Use them as the &amp;dictionary</source>
        <translation>En faire le &amp;dictionnaire</translation>
    </message>
</context>
<context>
    <name>ListWordsBox</name>
    <message>
        <source>The words of the list</source>
        <translation>Les mots de la liste</translation>
    </message>
</context>
<context>
    <name>LobbyDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Start game</source>
        <translation>&amp;Lancer la partie</translation>
    </message>
    <message>
        <source>QR code of the table’s address</source>
        <translation>Code QR de l’adresse de la table</translation>
    </message>
    <message>
        <source>Or open this in any browser on this network:</source>
        <translation>Ou ouvrez ceci dans un navigateur de ce réseau&#xa0;:</translation>
    </message>
    <message>
        <source>Loc&amp;k the table</source>
        <translation>&amp;Verrouiller la table</translation>
    </message>
    <message>
        <source>&amp;I play too</source>
        <translation>&amp;Je joue aussi</translation>
    </message>
    <message>
        <source>&amp;Add an AI</source>
        <translation>&amp;Ajouter une IA</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Wait for me between rounds</source>
        <translation>M’attendre entre les manches</translation>
    </message>
    <message>
        <source>Invitation for another &amp;Wordring window:</source>
        <translation>Invitation pour une autre fenêtre &amp;Wordring :</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>Play from a &amp;code…</source>
        <translation>Jouer avec un &amp;code…</translation>
    </message>
    <message>
        <source>Cop&amp;y game code</source>
        <translation>Co&amp;pier le code de partie</translation>
    </message>
    <message>
        <source>&amp;Leaderboard…</source>
        <translation>C&amp;lassement…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Ré&amp;glages…</translation>
    </message>
    <message>
        <source>E&amp;xit Wordring</source>
        <translation>&amp;Quitter Wordring</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Reprendre le coup</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>&amp;Finir la manche</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Quit game</source>
        <translation>&amp;Abandonner la partie</translation>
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
        <source>High &amp;contrast</source>
        <translation>Contraste é&amp;levé</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Wordring</source>
        <translation>À &amp;propos de Wordring</translation>
    </message>
    <message>
        <source>&amp;Daily challenges…</source>
        <translation>&amp;Défis du jour…</translation>
    </message>
    <message>
        <source>&amp;Mute sounds</source>
        <translation>Co&amp;uper le son</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>Cla&amp;vier à l’écran</translation>
    </message>
    <message>
        <source>&amp;My word lists…</source>
        <translation>&amp;Mes listes de mots…</translation>
    </message>
    <message>
        <source>Play t&amp;ogether…</source>
        <translation>&amp;Jouer ensemble…</translation>
    </message>
    <message>
        <source>Open &amp;a game file…</source>
        <translation>&amp;Ouvrir un fichier de partie…</translation>
    </message>
    <message>
        <source>&amp;Save game file…</source>
        <translation>&amp;Enregistrer le fichier de partie…</translation>
    </message>
    <message>
        <source>Wor&amp;d meaning</source>
        <translation>&amp;Sens du mot</translation>
    </message>
    <message>
        <source>&amp;Same as the computer</source>
        <translation>Co&amp;mme l’ordinateur</translation>
    </message>
    <message>
        <source>Full &amp;rules…</source>
        <translation>Toutes les &amp;règles…</translation>
    </message>
</context>
<context>
    <name>MyListsDialog</name>
    <message>
        <source>My word lists</source>
        <translation>Mes listes de mots</translation>
    </message>
    <message>
        <source>&amp;Type or paste…</source>
        <translation>&amp;Taper ou coller…</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Importer un fichier…</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Nom de la liste</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Mots et indices</translation>
    </message>
    <message>
        <source>&amp;Remove word</source>
        <translation>&amp;Retirer le mot</translation>
    </message>
    <message>
        <source>De&amp;lete list</source>
        <translation>&amp;Supprimer la liste</translation>
    </message>
    <message>
        <source>U&amp;ndo</source>
        <translation>A&amp;nnuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>&amp;Utiliser cette liste</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>Enregi&amp;strer…</translation>
    </message>
</context>
<context>
    <name>NetworkDialog</name>
    <message>
        <source>Your &amp;name</source>
        <translation>Votre &amp;nom</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Héberger une table</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Tout port libre</translation>
    </message>
    <message>
        <source>&amp;Open table</source>
        <translation>&amp;Ouvrir la table</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Rejoindre une table</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Rejoindre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play with friends on your network. They need only a phone’s browser.</source>
        <translation>Jouez avec des amis sur votre réseau. Le navigateur d’un téléphone leur suffit.</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>It is on the host’s screen, and ends with the join code.</source>
        <translation>Elle est sur l’écran de l’hôte, et finit par le code d’accès.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Paste the host’s invitation here</source>
        <translation>Collez ici l’invitation de l’hôte</translation>
    </message>
    <message>
        <source>Others on this network could see the game, so play on one that you trust.</source>
        <translation>D’autres personnes sur ce réseau pourraient voir la partie : jouez sur un réseau de confiance.</translation>
    </message>
</context>
<context>
    <name>Parting</name>
    <message>
        <source>Too many wrong codes were tried. Wait a minute and try again.</source>
        <translation>Trop de codes incorrects ont été essayés. Attendez une minute et réessayez.</translation>
    </message>
    <message>
        <source>The host’s Wordring uses another protocol version. You both need the same release.</source>
        <translation>Le Wordring de l’hôte utilise une autre version du protocole. Il vous faut la même version du jeu.</translation>
    </message>
    <message>
        <source>A different table is open at the host’s address now.</source>
        <translation>Une autre table est maintenant ouverte à l’adresse de l’hôte.</translation>
    </message>
    <message>
        <source>The host has handed your seat to an AI.</source>
        <translation>L’hôte a confié votre place à une IA.</translation>
    </message>
    <message>
        <source>Your seat is now being played from another window.</source>
        <translation>Votre place est maintenant occupée depuis une autre fenêtre.</translation>
    </message>
    <message>
        <source>The host has taken your seat away.</source>
        <translation>L’hôte vous a retiré votre place.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
        <source>The host could not understand this window and hung up.</source>
        <translation>L’hôte n’a pas compris cette fenêtre et a coupé la connexion.</translation>
    </message>
    <message>
        <source>The host sent something that breaks the rules, so the connection was closed.</source>
        <translation>L’hôte a envoyé des données contraires aux règles&#xa0;; la connexion a été fermée.</translation>
    </message>
    <message>
        <source>The table is full or locked, or its game has begun.</source>
        <translation>La table est pleine ou verrouillée, ou la partie a commencé.</translation>
    </message>
    <message>
        <source>The host did not give you that seat.</source>
        <translation>L’hôte ne vous a pas donné cette place.</translation>
    </message>
    <message>
        <source>That join code is wrong. Ask the host for the invitation again.</source>
        <translation>Ce code d’accès est faux. Redemandez l’invitation à l’hôte.</translation>
    </message>
    <message>
        <source>No table answers at %1. Check the invitation, that the host has opened the table, and that you are on the same network.</source>
        <translation>Aucune table ne répond à %1. Vérifiez l’invitation, que l’hôte a ouvert la table et que vous êtes sur le même réseau.</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Nom cherché</translation>
    </message>
    <message>
        <source>&amp;Switch to</source>
        <translation>&amp;Choisir</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>Remove all &amp;guests…</source>
        <translation>Supprimer les &amp;invités…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Something unexpected went wrong (%1).</source>
        <translation>Une erreur inattendue s’est produite (%1).</translation>
    </message>
</context>
<context>
    <name>RaceSettings</name>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Chrono de manche</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Mode doux</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Mot caché</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tous les mots</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>lists and objects are nested too deeply</source>
        <translation>les listes et les objets sont trop imbriqués</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>le texte n’est pas en UTF-8&#xa0;; enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>more text follows the end of the record</source>
        <translation>du texte suit la fin des données de la partie</translation>
    </message>
    <message>
        <source>this is not a game record, which is a JSON object and starts with {</source>
        <translation>ce n’est pas un fichier de partie, qui est un objet JSON et commence par {</translation>
    </message>
    <message>
        <source>the file ends before the record does (%1)</source>
        <translation>le fichier s’arrête avant la fin des données de la partie (%1)</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>ce n’est pas du JSON valide (%1)</translation>
    </message>
    <message>
        <source>it is a form of &quot;%1&quot;</source>
        <translation>c’est une forme de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>it is the start word or has been played</source>
        <translation>c’est le mot de départ ou il a déjà été joué</translation>
    </message>
    <message>
        <source>a card is spent, or can&apos;t be used here</source>
        <translation>une carte est déjà utilisée ou inutilisable ici</translation>
    </message>
    <message>
        <source>the dictionary doesn&apos;t have it</source>
        <translation>il n’est pas dans le dictionnaire</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MB for a record</source>
        <translation>le fichier dépasse la limite de 16 Mo d’un fichier de partie</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>a game record is a JSON object, but this is a list</source>
        <translation>un fichier de partie est un objet JSON, mais ceci est une liste</translation>
    </message>
    <message>
        <source>the file can&apos;t be read (%1)</source>
        <translation>impossible de lire le fichier (%1)</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>un tour passé</translation>
    </message>
    <message>
        <source>move %1, %2, is illegal: %3 (%4)</source>
        <translation>le coup %1, %2, est illégal&#xa0;: %3 (%4)</translation>
    </message>
    <message>
        <source>the game is larger than the limit of 16 MB for a record</source>
        <translation>la partie dépasse la limite de 16 Mo d’un fichier de partie</translation>
    </message>
    <message>
        <source>a word has only the letters %1</source>
        <translation>un mot ne contient que les lettres %1</translation>
    </message>
    <message>
        <source>it adds no letter to the chain</source>
        <translation>il n’ajoute aucune lettre à la chaîne</translation>
    </message>
    <message>
        <source>it only adds an ending to &quot;%1&quot;</source>
        <translation>il ajoute seulement une terminaison à « %1 »</translation>
    </message>
</context>
<context>
    <name>RecordJson</name>
    <message>
        <source>a whole number from 0 to 2^64 - 1, in quotation marks from 2^63 up</source>
        <translation>un nombre entier de 0 à 2^64 - 1, entre guillemets à partir de 2^63</translation>
    </message>
    <message>
        <source>a time such as 2026-03-01T18:30:00Z</source>
        <translation>un horodatage tel que 2026-03-01T18:30:00Z</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>des chiffres hexadécimaux</translation>
    </message>
    <message>
        <source>this record has version %1 and needs a newer release of Wordring; this one reads version %2</source>
        <translation>ce fichier de partie est en version %1 et demande un Wordring plus récent&#xa0;; celui-ci lit la version %2</translation>
    </message>
    <message>
        <source>a date such as 2026-03-01</source>
        <translation>une date telle que 2026-03-01</translation>
    </message>
    <message>
        <source>this game has %1 to %2 players, not %3</source>
        <translation>ce jeu a de %1 à %2 joueurs, et non %3</translation>
    </message>
    <message>
        <source>a plan has at most %1 words</source>
        <translation>un plan compte au plus %1 mots</translation>
    </message>
</context>
<context>
    <name>RejoinTokenStore</name>
    <message>
        <source>this file needs a newer release of Wordring</source>
        <translation>ce fichier demande une version plus récente de Wordring</translation>
    </message>
    <message>
        <source>The way back to this game’s table can’t be read from %1: %2</source>
        <translation>Impossible de lire dans %1 comment revenir à la table de cette partie&#xa0;: %2</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>le fichier est endommagé</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename a guest</source>
        <translation>Renommer un invité</translation>
    </message>
    <message>
        <source>What should everyone &amp;call this guest?</source>
        <translation>&amp;Quel nom donner à cet invité ?</translation>
    </message>
    <message>
        <source>The name that they typed is hidden. Look only if nobody else can see this screen.</source>
        <translation>Le nom tapé est masqué. Ne le regardez que si personne d’autre ne voit cet écran.</translation>
    </message>
    <message>
        <source>&amp;Hold to see it</source>
        <translation>&amp;Maintenir pour voir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>ResultLabels</name>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Quit early</source>
        <extracomment>Why a result doesn&apos;t rank. The column is narrow.</extracomment>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Importée</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>AI took over</source>
        <translation>Relais IA</translation>
    </message>
    <message>
        <source>List missing</source>
        <translation>Liste absente</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Joined late</source>
        <translation>Arrivée tardive</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>quelqu’un</translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>Défi du %1</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2–%3</source>
        <extracomment>%1 is &quot;Won&quot;, &quot;Lost&quot; or &quot;Drew&quot;, and the others are scores.</extracomment>
        <translation>%1 %2–%3</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>next best: %L1</source>
        <translation>le suivant : %L1</translation>
    </message>
    <message>
        <source>the winner: %L1</source>
        <translation>le gagnant : %L1</translation>
    </message>
    <message>
        <source>Took back</source>
        <translation>Coup repris</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rejouée</translation>
    </message>
    <message>
        <source>a shared win</source>
        <translation>victoire partagée</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Home (N)</source>
        <translation>Accueil (N)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Bilan de la classe</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review progress</source>
        <translation>Progression de l’analyse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Graph of the scores</source>
        <translation>Graphique des scores</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Rejouer d’ici</translation>
    </message>
    <message>
        <source>Whose words to show</source>
        <translation>Joueur dont les mots sont affichés</translation>
    </message>
</context>
<context>
    <name>SalvageReport</name>
    <message>
        <source>Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Parties récupérées&#xa0;: %L1. Non récupérées&#xa0;: %L2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the recovered games came from a backup, and may lack the latest moves.</source>
        <translation>
            <numerusform>%Ln des parties récupérées vient d’une sauvegarde&#xa0;; les derniers coups peuvent manquer.</numerusform>
            <numerusform>%Ln des parties récupérées viennent d’une sauvegarde&#xa0;; les derniers coups peuvent manquer.</numerusform>
        </translation>
    </message>
    <message>
        <source>So much of the file is gone that other games may be lost without a trace.</source>
        <translation>Il manque une si grande part du fichier que d’autres parties ont pu disparaître sans trace.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>it comes from a newer release of Wordring (format %1; this release reads up to %2) and is left untouched</source>
        <translation>le fichier provient d’une version plus récente de Wordring (format %1&#xa0;; celle-ci lit jusqu’au %2) et reste intact</translation>
    </message>
    <message>
        <source>it is not a Wordring database</source>
        <translation>ce n’est pas une base de données Wordring</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Tous les réglages</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Nom cherché</translation>
    </message>
    <message>
        <source>Enter opens a game’s review. Ctrl+1 to Ctrl+6 sort by a column.</source>
        <translation>Entrée ouvre l’analyse d’une partie. Ctrl+1 à Ctrl+6 trient par colonne.</translation>
    </message>
    <message>
        <source>Show all results</source>
        <translation>Voir tous les résultats</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Each player’s best</source>
        <translation>Le record de chacun</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Changes are kept as you make them.</source>
        <translation>Les changements sont enregistrés aussitôt.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Text grows as far as the window has room for it.</source>
        <translation>Le texte grandit autant que la fenêtre le permet.</translation>
    </message>
    <message>
        <source>Animations, celebrations and sounds</source>
        <translation>Animations, célébrations et sons</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Langue des mots</translation>
    </message>
    <message>
        <source>For new games, daily challenges and the lists that you add.</source>
        <translation>Pour les nouvelles parties, les défis du jour et les listes que vous ajoutez.</translation>
    </message>
    <message>
        <source>Language of the menus</source>
        <translation>Langue des menus</translation>
    </message>
    <message>
        <source>Opponents’ speed</source>
        <translation>Vitesse des adversaires</translation>
    </message>
</context>
<context>
    <name>SpellingText</name>
    <message>
        <source>Word %1 of %2</source>
        <translation>Mot %1 sur %2</translation>
    </message>
    <message>
        <source>Word %1</source>
        <translation>Mot %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>%1 sur %n trouvé</numerusform>
            <numerusform>Trouvés : %1 sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the words found</source>
        <translation>%1 % des mots trouvés</translation>
    </message>
    <message>
        <source>This is how it is spelled</source>
        <translation>Voici comment il s’écrit</translation>
    </message>
    <message>
        <source>Right at the first try!</source>
        <translation>Juste du premier coup !</translation>
    </message>
    <message>
        <source>You got it!</source>
        <translation>C’est juste !</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 got it</source>
        <translation>
            <numerusform>%n sur %1 l’a trouvé</numerusform>
            <numerusform>%n sur %1 l’ont trouvé</numerusform>
        </translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>Les mots les plus difficiles</translation>
    </message>
    <message>
        <source>At the first try</source>
        <translation>Au premier essai</translation>
    </message>
    <message>
        <source>At a later try</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Best word</source>
        <translation>Meilleur mot</translation>
    </message>
    <message>
        <source>Longest overlap</source>
        <translation>Plus long chevauchement</translation>
    </message>
    <message>
        <source>Word Wrestle wins</source>
        <translation>Victoires à Word Wrestle</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Humains</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Word Wrestle: points a turn</source>
        <translation>Word Wrestle&#xa0;: points par tour</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>Évolution des résultats</translation>
    </message>
    <message>
        <source>Finish a game of this kind to start the graph.</source>
        <translation>Terminez une partie de ce jeu pour lancer le graphique.</translation>
    </message>
    <message>
        <source>Finish a game, and your statistics appear here.</source>
        <translation>Terminez une partie, et vos statistiques apparaîtront ici.</translation>
    </message>
    <message>
        <source>Levels 1–4</source>
        <translation>Niveaux 1–4</translation>
    </message>
    <message>
        <source>Levels 5–8</source>
        <translation>Niveaux 5–8</translation>
    </message>
    <message>
        <source>Levels 9–10</source>
        <translation>Niveaux 9–10</translation>
    </message>
    <message>
        <source>Levels 11–12</source>
        <translation>Niveaux 11–12</translation>
    </message>
    <message>
        <source>Word Wrestle: rating</source>
        <translation>Word Wrestle&#xa0;: cote</translation>
    </message>
    <message>
        <source>Word Wrestle: Fresh words rating</source>
        <translation>Word Wrestle&#xa0;: cote Mots nouveaux</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>of Word Forger’s target</source>
        <translation>de l’objectif (Forger)</translation>
    </message>
    <message>
        <source>Word Forger: how close to the target</source>
        <translation>Word Forger : part de l’objectif atteinte</translation>
    </message>
</context>
<context>
    <name>StoredGames</name>
    <message>
        <source>%1: this is not a readable folder</source>
        <translation>%1&#xa0;: ce n’est pas un dossier lisible</translation>
    </message>
    <message>
        <source>its games have yet to be recovered</source>
        <translation>ses parties restent à récupérer</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>&amp;Wait</source>
        <translation>A&amp;ttendre</translation>
    </message>
    <message>
        <source>Hand to &amp;AI</source>
        <translation>Confier à l’&amp;IA</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Rée&amp;ssayer</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
    <message>
        <source>&amp;Copy invitation</source>
        <translation>&amp;Copier l’invitation</translation>
    </message>
    <message>
        <source>&amp;Start now</source>
        <translation>&amp;Démarrer</translation>
    </message>
    <message>
        <source>End the round for all</source>
        <translation>Finir la manche pour tous</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>A&amp;llow</source>
        <translation>Acce&amp;pter</translation>
    </message>
</context>
<context>
    <name>TableNews</name>
    <message>
        <source>The host has left the game for now. It goes on when they are back.</source>
        <translation>L’hôte a quitté la partie pour l’instant. Elle reprendra à son retour.</translation>
    </message>
    <message>
        <source>Reconnecting to the host at %1…</source>
        <translation>Reconnexion à l’hôte à l’adresse %1…</translation>
    </message>
    <message>
        <source>Your word will be sent as soon as possible.</source>
        <translation>Votre mot sera envoyé dès que possible.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 n’est plus là.</translation>
    </message>
    <message>
        <source>%1 are away.</source>
        <translation>%1 ne sont plus là.</translation>
    </message>
    <message>
        <source>The host can wait, or let an AI play on.</source>
        <translation>L’hôte peut attendre ou laisser une IA continuer.</translation>
    </message>
    <message>
        <source>Waiting for %1 to come back.</source>
        <translation>En attente du retour de %1.</translation>
    </message>
    <message>
        <source>Nobody else is at the table now.</source>
        <translation>Il n’y a plus personne d’autre à la table.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree to a rematch.</source>
        <translation>En attente de l’accord de %1 pour une revanche.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 veut une revanche.</translation>
    </message>
    <message>
        <source>%1 want a rematch.</source>
        <translation>%1 veulent une revanche.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>On attend les autres.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) want a rematch.</source>
        <translation>
            <numerusform>%n joueur veut une revanche.</numerusform>
            <numerusform>%n joueurs veulent une revanche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone asks to play on as %1.</source>
        <translation>Quelqu’un demande à reprendre la place de %1.</translation>
    </message>
    <message>
        <source>The next round starts for everyone at once.</source>
        <translation>La manche suivante commence pour tous en même temps.</translation>
    </message>
    <message>
        <source>Everyone is waiting for you to go on.</source>
        <translation>Tout le monde attend que vous continuiez.</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>L’hôte a mis la partie en pause.</translation>
    </message>
    <message>
        <source>The host will start the next round.</source>
        <translation>L’hôte lancera la manche suivante.</translation>
    </message>
    <message>
        <source>You need not wait for the others.</source>
        <translation>Vous n’êtes pas obligé d’attendre les autres.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are away.</source>
        <translation>
            <numerusform>%n joueur est absent.</numerusform>
            <numerusform>%n joueurs sont absents.</numerusform>
        </translation>
    </message>
    <message>
        <source>They can rejoin at %1</source>
        <translation>Pour revenir : %1</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>QR code of the table’s address</source>
        <translation>Code QR de l’adresse de la table</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Positions</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invités</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Gagnants</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Bilan de la classe</translation>
    </message>
</context>
<context>
    <name>TodayPanel</name>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>TutorialPage</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Full rules…</source>
        <translation>Les règles…</translation>
    </message>
</context>
<context>
    <name>WaitingGame</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>WholeFile</name>
    <message>
        <source>%1: the file can&apos;t be written (%2)</source>
        <translation>%1&#xa0;: impossible d’écrire le fichier (%2)</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Import a word list</source>
        <translation>Importer une liste de mots</translation>
    </message>
    <message>
        <source>Your word list</source>
        <translation>Votre liste de mots</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Lecture de la liste…</translation>
    </message>
    <message>
        <source>Reading the list</source>
        <translation>Lecture de la liste</translation>
    </message>
    <message>
        <source>Preview of the list</source>
        <translation>Aperçu de la liste</translation>
    </message>
    <message>
        <source>Words taken</source>
        <translation>Mots retenus</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorés</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>Comment le fichier a été lu</translation>
    </message>
    <message>
        <source>Why entries were skipped</source>
        <translation>Pourquoi des entrées ont été ignorées</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>&amp;Utiliser cette liste</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Nom de la liste</translation>
    </message>
    <message>
        <source>Words of the list</source>
        <translation>Mots de la liste</translation>
    </message>
    <message>
        <source>Type or paste the words here. To give one a clue, put it on a line of its own, as in “habitat: where an animal lives”.</source>
        <translation>Tapez ou collez les mots ici. Pour donner un indice à un mot, mettez-le sur sa propre ligne, comme «&#xa0;habitat&#xa0;: milieu de vie&#xa0;».</translation>
    </message>
    <message>
        <source>The words that are taken will show here.</source>
        <translation>Les mots retenus s’afficheront ici.</translation>
    </message>
    <message>
        <source>This list can&apos;t be used</source>
        <translation>Cette liste est inutilisable</translation>
    </message>
    <message>
        <source>With a clue</source>
        <translation>Avec indice</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Feuille</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Séparateur</translation>
    </message>
    <message>
        <source>Choose one, or type the characters that part a word from its clue</source>
        <translation>Choisissez-en un, ou tapez les caractères qui séparent un mot de son indice</translation>
    </message>
    <message>
        <source>Words are &amp;in</source>
        <translation>&amp;Mots dans</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Langue des mots</translation>
    </message>
    <message>
        <source>For Word Wrestle</source>
        <translation>Pour Word Wrestle</translation>
    </message>
</context>
<context>
    <name>WordListStore</name>
    <message>
        <source>There is no copy of the word list “%1” on this computer. Import the list again.</source>
        <translation>Il n’y a pas de copie de la liste de mots «&#xa0;%1&#xa0;» sur cet ordinateur. Importez-la de nouveau.</translation>
    </message>
    <message>
        <source>The copy of the word list “%1” in %2 can&apos;t be read: %3</source>
        <translation>Impossible de lire la copie de la liste de mots «&#xa0;%1&#xa0;» dans %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The copy of the word list “%1” in %2 is damaged. Import the list again.</source>
        <translation>La copie de la liste de mots «&#xa0;%1&#xa0;» dans %2 est endommagée. Importez de nouveau la liste.</translation>
    </message>
    <message>
        <source>A copy of the word list “%1” can&apos;t be kept in %2: %3</source>
        <translation>Impossible de garder une copie de la liste de mots «&#xa0;%1&#xa0;» dans %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The folder can&apos;t be created</source>
        <translation>Impossible de créer le dossier</translation>
    </message>
    <message>
        <source>%1 can&apos;t be deleted: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>WordPanel</name>
    <message>
        <source>How close to the target</source>
        <translation>Progression vers l’objectif</translation>
    </message>
</context>
<context>
    <name>WordSourceBox</name>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>My lists…</source>
        <translation>Mes listes…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Human</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>A person at this computer.</source>
        <translation>Une personne à cet ordinateur.</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>A place in the standings, or a card&apos;s in the order of play. The others serve for every higher number.</extracomment>
        <translation>1er</translation>
    </message>
    <message numerus="yes">
        <source>%n other player(s)</source>
        <translation>
            <numerusform>%n autre joueur</numerusform>
            <numerusform>%n autres joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>A valid word</source>
        <translation>Un mot valide</translation>
    </message>
    <message>
        <source>Not in the dictionary</source>
        <translation>Absent du dictionnaire</translation>
    </message>
    <message>
        <source>Already played</source>
        <translation>Déjà joué</translation>
    </message>
    <message>
        <source>That card can’t be used now</source>
        <translation>Cette carte est inutilisable pour l’instant</translation>
    </message>
    <message>
        <source>Unranked: quit early</source>
        <translation>Non classée : abandon</translation>
    </message>
    <message>
        <source>Unranked: played with hints</source>
        <translation>Non classée : jouée avec des indices</translation>
    </message>
    <message>
        <source>Unranked: a move was taken back</source>
        <translation>Non classée : un coup a été repris</translation>
    </message>
    <message>
        <source>Unranked: opened from a file</source>
        <translation>Non classée : ouverte depuis un fichier</translation>
    </message>
    <message>
        <source>Unranked: not the first try</source>
        <translation>Non classée : pas le premier essai</translation>
    </message>
    <message>
        <source>Unranked: an AI took over a seat</source>
        <translation>Non classée : une IA a pris le relais</translation>
    </message>
    <message>
        <source>Unranked: its word list was missing</source>
        <translation>Non classée : sa liste de mots manquait</translation>
    </message>
    <message>
        <source>Plays everyday words, misses some overlaps and often forgets its cards.</source>
        <translation>Joue des mots courants, rate des chevauchements et oublie souvent ses cartes.</translation>
    </message>
    <message>
        <source>Won %1–%2 against %3</source>
        <extracomment>%1 and %2 are scores, and %3 names one opponent or, after &quot;against&quot;, perhaps several.</extracomment>
        <translation>Victoire %1–%2 contre %3</translation>
    </message>
    <message>
        <source>Drew %1–%2 against %3</source>
        <translation>Égalité %1–%2 contre %3</translation>
    </message>
    <message>
        <source>Lost %1–%2 to %3</source>
        <translation>Défaite %1–%2 contre %3</translation>
    </message>
    <message>
        <source>Lost %1–%2, against %3</source>
        <translation>Défaite %1–%2, contre %3</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is the name of a word list.</extracomment>
        <translation>Entraînement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not on this list</source>
        <translation>Pas dans cette liste</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n player(s)…</source>
        <translation>
            <numerusform>On attend %n joueur…</numerusform>
            <numerusform>On attend %n joueurs…</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>En attente de %1…</translation>
    </message>
    <message>
        <source>Unranked: joined late</source>
        <translation>Non classée : arrivée en cours de partie</translation>
    </message>
    <message>
        <source>Only the letters %1 count</source>
        <translation>Lettres %1 seulement</translation>
    </message>
    <message>
        <source>Adds no letter</source>
        <translation>N’ajoute aucune lettre</translation>
    </message>
    <message>
        <source>Only adds an ending</source>
        <translation>Ajoute seulement une terminaison</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Fresh words rating %1</source>
        <translation>Cote Mots nouveaux %1</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>You are behind, so it counts as a loss for your rating.</source>
        <translation>Vous avez moins de points&#xa0;: cela compte comme une défaite pour votre cote.</translation>
    </message>
    <message>
        <source>Words need three letters or more</source>
        <translation>Il faut au moins trois lettres</translation>
    </message>
    <message>
        <source>Plays everyday words with short overlaps.</source>
        <translation>Joue des mots courants, aux chevauchements courts.</translation>
    </message>
    <message>
        <source>Knows everyday words well, finds good overlaps and uses its cards.</source>
        <translation>Connaît bien les mots courants, trouve de bons chevauchements et utilise ses cartes.</translation>
    </message>
    <message>
        <source>Knows many words, and sometimes thinks about your reply.</source>
        <translation>Connaît beaucoup de mots et pense parfois à votre réponse.</translation>
    </message>
    <message>
        <source>Knows many words, thinks about your reply and saves its cards.</source>
        <translation>Connaît beaucoup de mots, pense à votre réponse et garde ses cartes.</translation>
    </message>
    <message>
        <source>Knows rare words, and hardly ever leaves you an easy ending.</source>
        <translation>Connaît des mots rares et ne laisse presque jamais une fin facile.</translation>
    </message>
    <message>
        <source>Knows every word and thinks ahead to the end of the game.</source>
        <translation>Connaît tous les mots et prévoit jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>%L1st</source>
        <translation>%L1e</translation>
    </message>
    <message>
        <source>%L1nd</source>
        <translation>%L1e</translation>
    </message>
    <message>
        <source>%L1rd</source>
        <translation>%L1e</translation>
    </message>
    <message>
        <source>%L1th</source>
        <translation>%L1e</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <extracomment>As in &quot;18th of 24&quot;.</extracomment>
        <translation>%1 sur %L2</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>Mots anglais</translation>
    </message>
    <message>
        <source>German words</source>
        <translation>Mots allemands</translation>
    </message>
    <message>
        <source>French words</source>
        <translation>Mots français</translation>
    </message>
    <message>
        <source>Spanish words</source>
        <translation>Mots espagnols</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <extracomment>%1 is a language&apos;s name in that language.</extracomment>
        <translation>Mots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Uses a letter you don’t have</source>
        <translation>Il vous manque une lettre</translation>
    </message>
    <message>
        <source>Not a root word</source>
        <translation>Pas une forme de base</translation>
    </message>
    <message>
        <source>Spelling: %1</source>
        <extracomment>%1 is the name of a word list.</extracomment>
        <translation>Orthographe : %1</translation>
    </message>
    <message>
        <source>Not the right spelling</source>
        <translation>Mauvaise orthographe</translation>
    </message>
    <message>
        <source>Provisional Fresh words rating %1</source>
        <translation>Cote Mots nouveaux provisoire %1</translation>
    </message>
    <message>
        <source>Provisional rating %1</source>
        <translation>Cote provisoire %1</translation>
    </message>
</context>
<context>
    <name>WrestleBoard</name>
    <message>
        <source>Take back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Play word</source>
        <translation>Jouer le mot</translation>
    </message>
    <message>
        <source>Letter tiles</source>
        <translation>Tuiles de lettres</translation>
    </message>
</context>
<context>
    <name>WrestleJson</name>
    <message>
        <source>move %1 comes after the end of the game</source>
        <translation>le coup %1 vient après la fin de la partie</translation>
    </message>
    <message>
        <source>a pass can&apos;t have a word</source>
        <translation>un tour passé ne peut pas avoir de mot</translation>
    </message>
    <message>
        <source>the word is empty; a pass is {&quot;pass&quot;: true}</source>
        <translation>le mot est vide&#xa0;; un tour passé s’écrit {&quot;pass&quot;: true}</translation>
    </message>
</context>
<context>
    <name>WrestleSetup</name>
    <message>
        <source>Players, in order of play</source>
        <translation>Joueurs, dans l’ordre du jeu</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Start word</source>
        <translation>Mot de départ</translation>
    </message>
    <message>
        <source>Your start word</source>
        <translation>Votre mot de départ</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Tapez un mot</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Mots nouveaux</translation>
    </message>
    <message>
        <source>A word must add a letter, and not just an ending.</source>
        <translation>Un mot doit ajouter une lettre, et pas seulement une terminaison.</translation>
    </message>
</context>
<context>
    <name>WrestleTableSettings</name>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Manches</translation>
    </message>
    <message>
        <source>&amp;Turn clock</source>
        <translation>C&amp;hrono</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Start &amp;word</source>
        <translation>Mot de &amp;départ</translation>
    </message>
    <message>
        <source>Your start word</source>
        <translation>Votre mot de départ</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Tapez un mot</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Mots nouveaux</translation>
    </message>
    <message>
        <source>A word must add a letter, and not just an ending.</source>
        <translation>Un mot doit ajouter une lettre, et pas seulement une terminaison.</translation>
    </message>
</context>
<context>
    <name>WrestleText</name>
    <message>
        <source>Remove Last Letter</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Flip Word</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Mirror Letters</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>%1 is not in the dictionary.</source>
        <translation>%1 n’est pas dans le dictionnaire.</translation>
    </message>
    <message>
        <source>%1 is a form of %2. Only root words count.</source>
        <translation>%1 est une forme de %2. Seules les formes de base comptent.</translation>
    </message>
    <message>
        <source>%1 has already been used in this game.</source>
        <translation>%1 a déjà servi dans cette partie.</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>Marks the word that a Word Wrestle chain began with.</extracomment>
        <translation>départ</translation>
    </message>
    <message>
        <source>(passed)</source>
        <translation>(passe)</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Non classée</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Your turn: start a word with the end of the chain.</source>
        <translation>À vous&#xa0;: commencez un mot par la fin de la chaîne.</translation>
    </message>
    <message>
        <source>%1, start a word with the end of the chain.</source>
        <translation>%1, commencez un mot par la fin de la chaîne.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>En attente de %1…</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>%1 uses %2.</source>
        <translation>%1 utilise %2.</translation>
    </message>
    <message>
        <source>%1: an overlap of %2 scores %3</source>
        <extracomment>%1 is a player&apos;s name, %2 the overlap, %3 a sum such as &quot;4×4 = 16&quot;.</extracomment>
        <translation>%1&#xa0;: un chevauchement de %2 rapporte %3</translation>
    </message>
    <message>
        <source>%1: no overlap, 0 points</source>
        <translation>%1&#xa0;: aucun chevauchement, 0 point</translation>
    </message>
    <message>
        <source>%1: 0 so far; “%2” would score %3</source>
        <translation>%1&#xa0;: 0 pour l’instant&#xa0;; «&#xa0;%2&#xa0;» rapporterait %3</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 a passé son tour.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 for %n point(s).</source>
        <translation>
            <numerusform>%1 a joué %2 pour %n point.</numerusform>
            <numerusform>%1 a joué %2 pour %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 used %3 and played %2 for %n point(s).</source>
        <extracomment>%3 is a list of cards.</extracomment>
        <translation>
            <numerusform>%1 a utilisé %3 et joué %2 pour %n point.</numerusform>
            <numerusform>%1 a utilisé %3 et joué %2 pour %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim for an overlap of %1.</source>
        <translation>Visez un chevauchement de %1.</translation>
    </message>
    <message>
        <source>Start with “%1”.</source>
        <translation>Commencez par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Essayez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Utilisez %1.</translation>
    </message>
    <message>
        <source>%1 is not on this list.</source>
        <translation>%1 n’est pas dans cette liste.</translation>
    </message>
    <message>
        <source>an overlap of %1, but it adds no letter yet</source>
        <translation>chevauchement de %1, mais aucune lettre ajoutée</translation>
    </message>
    <message>
        <source>this only adds an ending to %1</source>
        <translation>cela n’ajoute qu’une terminaison à %1</translation>
    </message>
    <message>
        <source>%1 adds no letter. With Fresh words, a word must add one.</source>
        <translation>%1 n’ajoute aucune lettre. Avec Mots nouveaux, un mot doit en ajouter une.</translation>
    </message>
    <message>
        <source>%1 only adds an ending to %2. With Fresh words, that doesn’t count.</source>
        <translation>%1 n’ajoute qu’une terminaison à %2. Avec Mots nouveaux, cela ne compte pas.</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Mots nouveaux</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 says why their word would not count.</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Takes the last letter off the chain.</source>
        <translation>Retire la dernière lettre de la chaîne.</translation>
    </message>
    <message>
        <source>Turns the whole chain round, so its start becomes its end.</source>
        <translation>Retourne toute la chaîne : son début devient sa fin.</translation>
    </message>
    <message>
        <source>Swaps u and n, m and w, d and b all along the chain.</source>
        <translation>Échange u et n, m et w, d et b dans toute la chaîne.</translation>
    </message>
    <message>
        <source>Here %1 would only add its ending to %2.</source>
        <translation>Ici, %1 ne ferait qu’ajouter sa terminaison à %2.</translation>
    </message>
</context>
<context>
    <name>WrestleUi</name>
    <message>
        <source>Word Wrestle</source>
        <extracomment>The games&apos; names stay as they are in every language.</extracomment>
        <translation>Word Wrestle</translation>
    </message>
    <message>
        <source>Word &amp;Wrestle</source>
        <translation>Word &amp;Wrestle</translation>
    </message>
    <message>
        <source>Overlap the chain</source>
        <translation>Chevauchez la chaîne</translation>
    </message>
    <message>
        <source>You hold three cards, and can use each once in a game.</source>
        <translation>Vous avez trois cartes, chacune utilisable une fois par partie.</translation>
    </message>
    <message>
        <source>Cards change the chain for everyone. Until you play your word, you can put them back.</source>
        <translation>Les cartes changent la chaîne pour tous. Tant que votre mot n’est pas joué, vous pouvez les reprendre.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1&#xa0;s par tour</translation>
    </message>
    <message>
        <source>Own start word</source>
        <translation>Mot de départ choisi</translation>
    </message>
    <message>
        <source>An overlap of 4 scores 4 × 4 = 16</source>
        <translation>Un chevauchement de 4 rapporte 4 × 4 = 16</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Votre tour</translation>
    </message>
    <message>
        <source>Start a word with the end of the chain. The rest of your word joins the chain.</source>
        <translation>Commencez un mot par la fin de la chaîne. Le reste de votre mot s’y ajoute.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Enter plays the word, Esc clears it, and Ctrl+1 to Ctrl+3 choose cards.</source>
        <translation>Entrée joue le mot, Échap l’efface, et Ctrl+1 à Ctrl+3 choisissent les cartes.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best overlap in %1 of %n round(s)</source>
        <translation>
            <numerusform>Meilleur chevauchement&#xa0;: %1 sur %n manche</numerusform>
            <numerusform>Meilleur chevauchement&#xa0;: %1 sur %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>POSITIONS</translation>
    </message>
    <message>
        <source>Start your word with the end of the chain. Click its %1 and add %2, or type “%3”. Then play it.</source>
        <translation>Commencez votre mot par la fin de la chaîne. Cliquez sur son %1 et ajoutez %2, ou tapez «&#xa0;%3&#xa0;». Puis jouez-le.</translation>
    </message>
    <message>
        <source>That s is in the way. Choose the Remove card, then play “%1”.</source>
        <translation>Ce s vous gêne. Choisissez la carte Retirer, puis jouez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Flip reverses the chain, so its start becomes its end. Choose the Flip card, then play “%1”.</source>
        <translation>Inverser retourne la chaîne&#xa0;: son début devient sa fin. Choisissez cette carte, puis jouez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Mirror swaps u and n, m and w, d and b. Choose the Mirror card, then play “%1”.</source>
        <translation>Miroir échange u et n, m et w, d et b. Choisissez cette carte, puis jouez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only root words count (%1, not %2), and each only once. A refused word costs nothing.</source>
        <translation>Seules les formes de base comptent (%1, pas %2), une fois chacune. Un mot refusé ne coûte rien.</translation>
    </message>
    <message>
        <source>You can use several cards in one turn, in any order.</source>
        <translation>Vous pouvez jouer plusieurs cartes en un tour, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Mots nouveaux</translation>
    </message>
    <message>
        <source>Most of your points came from adding an ending or retyping the chain’s end, and Fresh words takes both tricks away.</source>
        <translation>La plupart de vos points viennent d’une terminaison ajoutée ou de la fin de la chaîne recopiée, et Mots nouveaux supprime ces deux astuces.</translation>
    </message>
    <message>
        <source>Try Fresh words</source>
        <translation>Essayer Mots nouveaux</translation>
    </message>
    <message>
        <source>Start your word with the end of the chain.
A longer overlap scores much more.</source>
        <translation>Partez de la fin de la chaîne.
Plus ça chevauche, plus ça rapporte.</translation>
    </message>
    <message>
        <source>The overlap times itself is your score. Only root words count (%1, not %2), and each only once.</source>
        <translation>Le chevauchement fois lui-même donne vos points. Seules les formes de base comptent (%1, pas %2), une fois chacune.</translation>
    </message>
    <message>
        <source>Retyping the chain’s end is allowed too, and so is a new word made with an ending, unless you choose Fresh words. You are ready to play!</source>
        <translation>Recopier la fin de la chaîne est permis aussi, tout comme former un mot avec une terminaison, sauf avec Mots nouveaux. À vous de jouer !</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>The letters that your word shares with the chain are the overlap. Multiply it by itself: 2 letters score 4, 3 score 9, and 5 score 25.</source>
        <translation>Les lettres que votre mot partage avec la chaîne forment le chevauchement. Multipliez-le par lui-même : 2 lettres rapportent 4, 3 rapportent 9 et 5 rapportent 25.</translation>
    </message>
    <message>
        <source>You have three, and each works once. Choose any of them just before your word. They change the chain for everyone.</source>
        <translation>Vous en avez trois, et chacune sert une fois. Choisissez celles que vous voulez juste avant votre mot. Elles changent la chaîne pour tous.</translation>
    </message>
    <message>
        <source>Everyone has one turn in each round. The highest total after the last round wins.</source>
        <translation>Chacun joue une fois par manche. Le plus haut total après la dernière manche l’emporte.</translation>
    </message>
    <message>
        <source>With this option, a word must add a letter, and not just an ending to a word in the chain. Without it, both tricks are allowed.</source>
        <translation>Avec cette option, un mot doit ajouter une lettre, et pas seulement une terminaison à un mot de la chaîne. Sans elle, ces deux astuces sont permises.</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>With this option, you lose your turn when the time is up.</source>
        <translation>Avec cette option, vous perdez votre tour quand le temps est écoulé.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>A number for how well you play. It goes up when you beat an AI and down when you lose, and it helps Wordring suggest a level. Games alone against one AI count, if they have five rounds or more and you didn’t choose the start word. After round 2, quitting, a hint or a take-back while you are behind counts as a loss.</source>
        <translation>Un nombre qui dit votre force. Il monte quand vous battez une IA et baisse quand vous perdez ; Wordring s’en sert pour vous conseiller un niveau. Seules comptent les parties seul contre une IA, d’au moins cinq manches et sans mot de départ choisi. Après la manche 2, si vous avez moins de points, un abandon, un indice ou un coup repris compte comme une défaite.</translation>
    </message>
    <message>
        <source>Fair start</source>
        <translation>Départ équitable</translation>
    </message>
    <message>
        <source>Best words</source>
        <translation>Meilleurs mots</translation>
    </message>
    <message>
        <source>Latest words</source>
        <translation>Derniers mots</translation>
    </message>
</context>
<context>
    <name>wordring::AboutDialog</name>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Wordring uses Qt %1, © The Qt Company Ltd and others, under the GNU Lesser General Public License, version 3. You may replace Qt with a build of your own. The text of the licence is here: %2</source>
        <translation>Wordring utilise Qt %1, © The Qt Company Ltd et d’autres, sous la GNU Lesser General Public License, version 3. Il est permis de remplacer Qt par sa propre version. Le texte de la licence est ici : %2</translation>
    </message>
    <message>
        <source>It also uses these libraries, each under its own licence: %1.</source>
        <translation>Il utilise aussi ces bibliothèques, chacune sous sa propre licence : %1.</translation>
    </message>
    <message>
        <source>Their notices are here: %1</source>
        <translation>Leurs mentions de licence sont ici : %1</translation>
    </message>
    <message>
        <source>Their notices came with your system&apos;s packages.</source>
        <translation>Leurs mentions de licence accompagnent les paquets du système.</translation>
    </message>
</context>
<context>
    <name>wordring::AiParticipant</name>
    <message>
        <source>An AI could not make its move, so it passes. %1</source>
        <translation>Une IA n’a pas pu jouer, elle passe donc son tour. %1</translation>
    </message>
</context>
<context>
    <name>wordring::Banner</name>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>wordring::CardButton</name>
    <message>
        <source>Used</source>
        <translation>Utilisée</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Chosen %1</source>
        <extracomment>%1 is &quot;1st&quot;, &quot;2nd&quot; or &quot;3rd&quot;: the order in which the chosen cards apply.</extracomment>
        <translation>Choisie en %1</translation>
    </message>
    <message>
        <source>Click again to put it back.</source>
        <translation>Cliquez encore pour la reprendre.</translation>
    </message>
</context>
<context>
    <name>wordring::ChainView</name>
    <message>
        <source>The chain ends with %1, and starts with %2.</source>
        <translation>La chaîne finit par %1 et commence par %2.</translation>
    </message>
    <message>
        <source>%1, start the word with “%2”</source>
        <translation>%1, commencer le mot par «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1, in the chain</source>
        <translation>%1, dans la chaîne</translation>
    </message>
    <message>
        <source>%1, in your word</source>
        <translation>%1, dans votre mot</translation>
    </message>
</context>
<context>
    <name>wordring::ClassReportDialog</name>
    <message>
        <source>try %1</source>
        <translation>essai %1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1: class report</source>
        <translation>%1 : bilan de la classe</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>hardest words first</source>
        <translation>les mots les plus difficiles d’abord</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documents PDF</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>Le bilan n’a pas pu être imprimé.</translation>
    </message>
    <message>
        <source>Save the class report</source>
        <translation>Enregistrer le bilan de la classe</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>Le bilan est enregistré sous %1.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it on another.</source>
        <translation>Cet ordinateur n’a pas d’imprimante. Enregistrez un PDF et imprimez-le sur un autre.</translation>
    </message>
</context>
<context>
    <name>wordring::ClockFace</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Encore %n seconde</numerusform>
            <numerusform>Encore %n secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::CodeDialog</name>
    <message>
        <source>Type or paste a game code first.</source>
        <translation>Tapez ou collez d’abord un code de partie.</translation>
    </message>
    <message>
        <source>A game code has only digits and letters, and never a U.</source>
        <translation>Un code de partie ne contient que des chiffres et des lettres, et jamais de U.</translation>
    </message>
    <message>
        <source>That code has a wrong, missing or extra character. Please check it.</source>
        <translation>Ce code a un caractère erroné, manquant ou en trop. Vérifiez-le.</translation>
    </message>
    <message>
        <source>That code comes from a newer release of Wordring.</source>
        <translation>Ce code provient d’une version plus récente de Wordring.</translation>
    </message>
    <message>
        <source>That game was played with someone’s own word list. Choose the same list in Settings first.</source>
        <translation>Cette partie a été jouée avec une liste de mots personnelle. Choisissez d’abord la même liste dans les réglages.</translation>
    </message>
</context>
<context>
    <name>wordring::DailyCard</name>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the result, to share it</source>
        <translation>Copier le résultat pour le partager</translation>
    </message>
    <message>
        <source>Daily %1: %2</source>
        <translation>Défi du jour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>These start a daily challenge, and must not read like the &quot;Play&quot; of an ordinary game.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
</context>
<context>
    <name>wordring::DailyDialog</name>
    <message>
        <source>The same games for everyone today. Only your first try gets a rank.</source>
        <translation>Les mêmes parties pour tous aujourd’hui. Seul votre premier essai est classé.</translation>
    </message>
    <message>
        <source>You can play a past day, but it won’t count for your streak.</source>
        <translation>Vous pouvez jouer un jour passé, mais il ne comptera pas pour votre série.</translation>
    </message>
</context>
<context>
    <name>wordring::DefinitionView</name>
    <message>
        <source>Click a word, or press %1, for its meaning.</source>
        <translation>Cliquez sur un mot, ou appuyez sur %1, pour voir son sens.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <extracomment>%1 is the word that was chosen, %2 the word whose meaning is shown for it.</extracomment>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbe</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjectif</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>adverbe</translation>
    </message>
    <message>
        <source>A real word, but Wordring doesn’t have its meaning.</source>
        <translation>Un vrai mot, mais Wordring n’a pas son sens.</translation>
    </message>
    <message>
        <source>Not in the dictionary, so there is no meaning to show.</source>
        <translation>Absent du dictionnaire : pas de sens à afficher.</translation>
    </message>
</context>
<context>
    <name>wordring::Dictionaries</name>
    <message>
        <source>The word list “%1” is not available, so the built-in dictionary stands in. %2</source>
        <translation>La liste de mots «&#xa0;%1&#xa0;» n’est pas disponible&#xa0;; le dictionnaire intégré la remplace. %2</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerBoard</name>
    <message>
        <source>Unranked</source>
        <translation>Non classée</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Click tiles or type · Enter submits · Space shuffles</source>
        <translation>Cliquez ou tapez · Entrée valide · Espace mélange</translation>
    </message>
    <message>
        <source>THIS ROUND</source>
        <translation>CETTE MANCHE</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left</source>
        <translation>
            <numerusform>Encore %n essai</numerusform>
            <numerusform>Encore %n essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for a word of %n letter(s).</source>
        <translation>
            <numerusform>Cherchez un mot de %n lettre.</numerusform>
            <numerusform>Cherchez un mot de %n lettres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n letter(s) and starts with “%1”.</source>
        <translation>
            <numerusform>Il a %n lettre et commence par «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Il a %n lettres et commence par «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Essayez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Round %1. Your letters: %2</source>
        <translation>Manche %1. Vos lettres&#xa0;: %2</translation>
    </message>
    <message>
        <source>You found every word.</source>
        <translation>Vous avez trouvé tous les mots.</translation>
    </message>
    <message>
        <source>Make a word from the tiles</source>
        <translation>Formez un mot avec les tuiles</translation>
    </message>
    <message>
        <source>%1 letters + %2 bonus = %3 points, if it is a word</source>
        <translation>%1 lettres + %2 de bonus = %3 points, si le mot existe</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), if it is a word</source>
        <translation>
            <numerusform>%n point, si le mot existe</numerusform>
            <numerusform>%n points, si le mot existe</numerusform>
        </translation>
    </message>
    <message>
        <source>No tries left</source>
        <translation>Plus d’essai</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2. That cost nothing.</source>
        <extracomment>%2 is a verdict, such as &quot;Already played&quot;.</extracomment>
        <translation>%1 : %2. Cela n’a rien coûté.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>Everyday words that would have scored more</source>
        <translation>Mots courants qui auraient rapporté plus</translation>
    </message>
    <message>
        <source>No everyday word would have scored more.</source>
        <translation>Aucun mot courant n’aurait rapporté plus.</translation>
    </message>
    <message>
        <source>Make a word from the tiles. One uses all seven.</source>
        <translation>Formez un mot avec les lettres. L’un d’eux utilise les sept.</translation>
    </message>
    <message>
        <source>A perfect round!</source>
        <translation>Une manche parfaite&#xa0;!</translation>
    </message>
    <message>
        <source>Beyond the target!</source>
        <translation>Objectif dépassé&#xa0;!</translation>
    </message>
    <message>
        <source>New rank: %1</source>
        <translation>Nouveau rang&#xa0;: %1</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>You found “%1” from the list.</source>
        <translation>Vous avez trouvé «&#xa0;%1&#xa0;», de la liste.</translation>
    </message>
    <message>
        <source>The word from the list was “%1”.</source>
        <translation>Le mot de la liste était «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Clue: %1 (%n letter(s))</source>
        <translation>
            <numerusform>Indice&#xa0;: %1 (%n lettre)</numerusform>
            <numerusform>Indice&#xa0;: %1 (%n lettres)</numerusform>
        </translation>
    </message>
    <message>
        <source>That’s the one!</source>
        <translation>C’est bien lui&#xa0;!</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>POSITIONS</translation>
    </message>
    <message>
        <source>You join in the next round.</source>
        <translation>Vous jouez dès la prochaine manche.</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Vos mots</translation>
    </message>
    <message>
        <source>Without the longest word, the game ends here.</source>
        <translation>Sans le mot le plus long, la partie s’arrête ici.</translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation>Voir le reste</translation>
    </message>
    <message>
        <source>End round</source>
        <translation>Finir la manche</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n try(s)</source>
        <translation>
            <numerusform>%1 / %n essai</numerusform>
            <numerusform>%1 / %n essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished: %1 / %2</source>
        <translation>Ont fini : %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s): %1</source>
        <translation>
            <numerusform>%n lettre : %1</numerusform>
            <numerusform>%n lettres : %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your score can’t go below 0.</source>
        <translation>Votre score ne descend pas sous 0.</translation>
    </message>
    <message>
        <source>Every word!</source>
        <translation>Tous les mots !</translation>
    </message>
    <message>
        <source>Without it, the game ends here.</source>
        <translation>Sans lui, la partie s’arrête ici.</translation>
    </message>
    <message>
        <source>The other words, everyday ones first</source>
        <translation>Les autres mots, les plus courants d’abord</translation>
    </message>
    <message>
        <source>The rest, and what they mean</source>
        <translation>Les autres mots, et leur sens</translation>
    </message>
    <message>
        <source>These letters make no word.</source>
        <translation>Ces lettres ne forment aucun mot.</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Voir les %1</translation>
    </message>
    <message>
        <source>Find the longest word to earn another round</source>
        <translation>Trouvez le mot le plus long pour continuer</translation>
    </message>
    <message>
        <source>Fill every blank. A wrong word costs nothing.</source>
        <translation>Remplissez les cases. Une erreur ne coûte rien.</translation>
    </message>
    <message>
        <source>You have no tile for %1</source>
        <translation>Vous n’avez pas de tuile pour %1</translation>
    </message>
    <message numerus="yes">
        <source>You have no tile for %1, so this word would cost %n point(s)</source>
        <translation>
            <numerusform>Vous n’avez pas de tuile pour %1 : ce mot coûterait %n point</numerusform>
            <numerusform>Vous n’avez pas de tuile pour %1 : ce mot coûterait %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up this word</source>
        <translation>Passer ce mot</translation>
    </message>
    <message>
        <source>It starts with “%1”.</source>
        <translation>Il commence par « %1 ».</translation>
    </message>
    <message>
        <source>Your words so far</source>
        <translation>Vos mots jusqu’ici</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message numerus="yes">
        <source>Spell the word for %n point(s)</source>
        <translation>
            <numerusform>Écrivez le mot pour %n point</numerusform>
            <numerusform>Écrivez le mot pour %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>Défi du %1</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerReview</name>
    <message>
        <source>Also missed</source>
        <translation>Autres mots manqués</translation>
    </message>
    <message>
        <source>ROUNDS</source>
        <translation>MANCHES</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>L’objectif</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Le reste</translation>
    </message>
    <message>
        <source>Rarer words</source>
        <translation>Mots plus rares</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerSetup</name>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
</context>
<context>
    <name>wordring::GameBoard</name>
    <message>
        <source>A hint keeps this game off the leaderboard.</source>
        <translation>Un indice exclut cette partie du classement.</translation>
    </message>
    <message>
        <source>Show hint</source>
        <translation>Voir l’indice</translation>
    </message>
    <message>
        <source>There is no word left to hint at.</source>
        <translation>Il ne reste aucun mot à suggérer.</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>Taking a move back keeps this game off the leaderboard.</source>
        <translation>Reprendre un coup exclut cette partie du classement.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Does everyone agree to take the last move back?</source>
        <translation>Tout le monde accepte-t-il de reprendre le dernier coup&#xa0;?</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>D’accord</translation>
    </message>
    <message>
        <source>End this game for everyone at the table?</source>
        <translation>Terminer cette partie pour toute la table&#xa0;?</translation>
    </message>
    <message>
        <source>Leave this game for good? An AI will play your seat.</source>
        <translation>Quitter cette partie pour de bon&#xa0;? Une IA prendra votre place.</translation>
    </message>
    <message>
        <source>End this game now? “Home” keeps it for later.</source>
        <translation>Terminer cette partie&#xa0;? «&#xa0;Accueil&#xa0;» la garde pour plus tard.</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Leave this race for good?</source>
        <translation>Quitter cette course pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” can’t be part of a word: only the letters %2 count.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas figurer dans un mot&#xa0;: seules les lettres %2 comptent.</translation>
    </message>
    <message>
        <source>If you quit, you can’t get on the leaderboard for this challenge.</source>
        <translation>Si vous abandonnez, vous ne serez pas au classement pour ce défi.</translation>
    </message>
</context>
<context>
    <name>wordring::GameController</name>
    <message>
        <source>It starts with “%1”.</source>
        <translation>Il commence par « %1 ».</translation>
    </message>
</context>
<context>
    <name>wordring::GameMenu</name>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a game&apos;s name.</extracomment>
        <translation>Nouveau %1</translation>
    </message>
    <message>
        <source>This table can’t play those words now. Finish its game, or leave the table first.</source>
        <translation>Cette table ne peut pas jouer ces mots maintenant. Terminez sa partie, ou quittez d’abord la table.</translation>
    </message>
</context>
<context>
    <name>wordring::GameSession</name>
    <message>
        <source>This code was made with another edition of the dictionary. The settings are the same, but the letters may differ.</source>
        <translation>Ce code a été créé avec une autre édition du dictionnaire. Les réglages sont les mêmes, mais les lettres peuvent différer.</translation>
    </message>
    <message>
        <source>This game was played over the network, and the file with the way back to its table is gone, so it can’t go on. “End game” moves it to the history.</source>
        <translation>Cette partie se jouait en réseau et le fichier qui permet de retrouver sa table a disparu : elle ne peut pas continuer. La terminer la range dans l’historique.</translation>
    </message>
</context>
<context>
    <name>wordring::GameStore</name>
    <message>
        <source>A name has 1 to %1 characters.</source>
        <translation>Un nom compte de 1 à %1 caractères.</translation>
    </message>
</context>
<context>
    <name>wordring::GuestMenu</name>
    <message>
        <source>G&amp;uests</source>
        <translation>&amp;Invités</translation>
    </message>
    <message>
        <source>End the round for all</source>
        <translation>Finir la manche pour tous</translation>
    </message>
    <message>
        <source>Skip this turn</source>
        <translation>Sauter ce tour</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Pause for everyone</source>
        <translation>Pause pour tous</translation>
    </message>
    <message>
        <source>Wait for me between rounds</source>
        <translation>M’attendre entre les manches</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>Verrouiller la table</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copier l’adresse</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (absent)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Let phones say the word</source>
        <translation>Laisser les téléphones dire le mot</translation>
    </message>
</context>
<context>
    <name>wordring::HandView</name>
    <message>
        <source>No cards left</source>
        <translation>Plus de cartes</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartes restantes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wordring::HelpDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Every finished game gets a rank among the games with the same settings, opponents and words. Equal scores share a rank.</source>
        <translation>Chaque partie finie reçoit un rang parmi celles qui ont les mêmes réglages, adversaires et mots. À score égal, même rang.</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Non classée</translation>
    </message>
    <message>
        <source>A game gets no rank if you quit early, take a hint, take a move back or play the same game again. It still shows in the history.</source>
        <translation>Une partie n’est pas classée si vous abandonnez, prenez un indice, reprenez un coup ou rejouez la même partie. Elle reste dans l’historique.</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Mots courants</translation>
    </message>
    <message>
        <source>Words that most people know. Targets, hints and the coach use only these, but rarer words count too.</source>
        <translation>Les mots que presque tout le monde connaît. Les objectifs, les indices et le coach n’utilisent que ceux-là, mais les mots plus rares comptent aussi.</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>Défis du jour</translation>
    </message>
    <message>
        <source>Each day has one challenge of each game, the same for everyone. Only your first try gets a rank.</source>
        <translation>Chaque jour a un défi par jeu, le même pour tous. Seul votre premier essai est classé.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>The days in a row on which you finished one of that day’s challenges.</source>
        <translation>Les jours de suite où vous avez fini un défi du jour.</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Code de partie</translation>
    </message>
    <message>
        <source>Each game ends with a code. Give it to a friend, and they can play the very same game.</source>
        <translation>Chaque partie finit avec un code. Donnez-le à un ami : il pourra jouer exactement la même partie.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Every move is saved. An unfinished game waits for you on the home page.</source>
        <translation>Chaque coup est enregistré. Une partie en cours vous attend à l’accueil.</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Les deux jeux</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>wordring::HomePage</name>
    <message>
        <source>Play %1</source>
        <translation>Jouer à %1</translation>
    </message>
    <message>
        <source>Change the settings of %1</source>
        <translation>Modifier les réglages de %1</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message numerus="yes">
        <source>%n more unfinished game(s)…</source>
        <translation>
            <numerusform>%n autre partie en cours…</numerusform>
            <numerusform>%n autres parties en cours…</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing as %1. Switch player</source>
        <translation>Vous jouez en tant que %1. Changer de joueur</translation>
    </message>
    <message>
        <source>End %1 now? It moves to the history.</source>
        <translation>Terminer %1 maintenant ? La partie ira dans l’historique.</translation>
    </message>
</context>
<context>
    <name>wordring::LadderView</name>
    <message>
        <source>suggested</source>
        <translation>conseillé</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>battu</translation>
    </message>
</context>
<context>
    <name>wordring::LeaderboardDialog</name>
    <message>
        <source>Export the table</source>
        <translation>Exporter le tableau</translation>
    </message>
    <message>
        <source>results</source>
        <translation>résultats</translation>
    </message>
    <message>
        <source>Saved games can’t be read. %1</source>
        <translation>Impossible de lire les parties enregistrées. %1</translation>
    </message>
    <message>
        <source>This game is no longer stored.</source>
        <translation>Cette partie n’est plus enregistrée.</translation>
    </message>
    <message>
        <source>The table is saved as %1.</source>
        <translation>Le tableau est enregistré sous %1.</translation>
    </message>
    <message>
        <source>Delete this game for good? %1 scored %2 in %3.</source>
        <translation>Supprimer définitivement cette partie&#xa0;? %1 a marqué %2 à %3.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete every ended game, with all results and statistics, for good? Unfinished games stay.</source>
        <translation>Supprimer définitivement toutes les parties terminées, avec résultats et statistiques&#xa0;? Les parties en cours restent.</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Tout supprimer</translation>
    </message>
    <message>
        <source>Delete this result for good? %1 scored %2 in %3. The other players keep theirs.</source>
        <translation>Supprimer définitivement ce résultat&#xa0;? %1 a marqué %2 à %3. Les autres joueurs gardent le leur.</translation>
    </message>
    <message>
        <source>Only the host has a class report, and only once a word has been played.</source>
        <translation>Seul l’hôte a un bilan de la classe, une fois qu’un mot a été joué.</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Tableaux</translation>
    </message>
</context>
<context>
    <name>wordring::LetterKeys</name>
    <message>
        <source>qwertyuiop asdfghjkl zxcvbnm</source>
        <extracomment>The on-screen letters: a to z once each, in the three rows of this language&apos;s usual keyboard.</extracomment>
        <translation>azertyuiop qsdfghjklm wxcvbn</translation>
    </message>
    <message>
        <source>Erase the last letter</source>
        <translation>Effacer la dernière lettre</translation>
    </message>
</context>
<context>
    <name>wordring::LineGraph</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>wordring::ListUseBox</name>
    <message>
        <source>Use the list for %1</source>
        <translation>Utiliser la liste pour %1</translation>
    </message>
    <message>
        <source>New games of %1 will use “%2”.</source>
        <translation>Les nouvelles parties de %1 utiliseront « %2 ».</translation>
    </message>
    <message>
        <source>New games will use “%1”.</source>
        <translation>Les nouvelles parties utiliseront «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>wordring::ListWordsBox</name>
    <message>
        <source>Hide</source>
        <extracomment>For the words of the player&apos;s own list, in a narrow place.</extracomment>
        <translation>Masquer</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ListWordsModel</name>
    <message>
        <source>Add a word…</source>
        <translation>Ajouter un mot…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue (if empty, Wordring’s own)</source>
        <translation>Indice (si vide, celui de Wordring)</translation>
    </message>
    <message>
        <source>“%1” is on the list already.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà dans la liste.</translation>
    </message>
    <message>
        <source>“%1” was not taken: a word is 1 to 64 of the letters %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été retenu&#xa0;: un mot compte de 1 à 64 lettres %2.</translation>
    </message>
    <message>
        <source>No clue yet. Write one here.</source>
        <translation>Pas encore d’indice. Écrivez-le ici.</translation>
    </message>
    <message>
        <source>“%1” has the same letters. To learn both, change it to “%1 / %2”.</source>
        <translation>« %1 » a les mêmes lettres. Pour apprendre les deux, remplacez-le par « %1 / %2 ».</translation>
    </message>
</context>
<context>
    <name>wordring::LobbyDialog</name>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Close table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Leave table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>Connexion perdue. Reconnexion…</translation>
    </message>
    <message>
        <source>Waiting for the host to start the game.</source>
        <translation>L’hôte doit encore lancer la partie.</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannez pour jouer</translation>
    </message>
    <message>
        <source>Waiting for guests…</source>
        <translation>On attend des invités…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) at the table.</source>
        <translation>
            <numerusform>%n joueur à table.</numerusform>
            <numerusform>%n joueurs à table.</numerusform>
        </translation>
    </message>
    <message>
        <source>This screen will show the game in large type.</source>
        <translation>Cet écran montrera la partie en grand.</translation>
    </message>
    <message>
        <source>The invitation is copied.</source>
        <translation>L’invitation est copiée.</translation>
    </message>
    <message>
        <source>At this window</source>
        <translation>À cette fenêtre</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Ajouter un joueur…</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The table is full</source>
        <translation>La table est complète</translation>
    </message>
    <message>
        <source>The table is locked</source>
        <translation>La table est verrouillée</translation>
    </message>
    <message>
        <source>Hide settings</source>
        <translation>Masquer les réglages</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Phones can’t join: this table is for this computer only.</source>
        <translation>Aucun téléphone ne peut rejoindre : la table est réservée à cet ordinateur.</translation>
    </message>
</context>
<context>
    <name>wordring::LobbySeat</name>
    <message>
        <source>At this window</source>
        <translation>À cette fenêtre</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>At the host’s window</source>
        <translation>Chez l’hôte</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>En attente d’un invité…</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Place %1 : %2</translation>
    </message>
</context>
<context>
    <name>wordring::MainWindow</name>
    <message>
        <source>Saving failed. You can play on, and Wordring keeps trying.</source>
        <translation>L’enregistrement a échoué. Vous pouvez continuer, Wordring réessaie.</translation>
    </message>
    <message>
        <source>Exit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>To try again from here, you have to leave the table.</source>
        <translation>Pour rejouer d’ici, vous devez quitter la table.</translation>
    </message>
    <message>
        <source>Leave table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>Some moves are not saved yet, and leaving now loses them. “Save game file…” can keep this game elsewhere.</source>
        <translation>Certains coups ne sont pas encore enregistrés et seront perdus si vous quittez. « Enregistrer le fichier de partie… » permet de garder cette partie ailleurs.</translation>
    </message>
</context>
<context>
    <name>wordring::MyListsDialog</name>
    <message>
        <source>%1, in use for %2</source>
        <translation>%1, utilisée pour %2</translation>
    </message>
    <message>
        <source>To play with words of your own, such as this week’s spellings, type or paste them, or import a text file, spreadsheet, document or set of flash cards.</source>
        <translation>Pour jouer avec vos propres mots, comme ceux de la semaine, tapez-les, collez-les, ou importez un fichier texte, un tableur, un document ou des fiches.</translation>
    </message>
    <message>
        <source>A list needs at least one word.</source>
        <translation>Une liste doit avoir au moins un mot.</translation>
    </message>
    <message>
        <source>If you leave the list now, your changes are lost.</source>
        <translation>Si vous quittez la liste maintenant, vos modifications seront perdues.</translation>
    </message>
    <message>
        <source>“%1” is deleted. Saved games keep its words.</source>
        <translation>«&#xa0;%1&#xa0;» est supprimée. Les parties enregistrées gardent ses mots.</translation>
    </message>
    <message>
        <source>Words: %1, too many to edit here</source>
        <translation>Mots&#xa0;: %1, trop pour les modifier ici</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Mots&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save the word list</source>
        <translation>Enregistrer la liste de mots</translation>
    </message>
    <message>
        <source>Wordring word lists</source>
        <translation>Listes de mots Wordring</translation>
    </message>
    <message>
        <source>The list is saved as %1.</source>
        <translation>La liste est enregistrée sous %1.</translation>
    </message>
</context>
<context>
    <name>wordring::NetworkDialog</name>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seul</translation>
    </message>
    <message>
        <source>Anyone who can reach this address and has your join code can join.</source>
        <translation>Il suffit de cette adresse et de votre code d’accès pour se connecter.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>Only browsers and windows on this computer can join.</source>
        <translation>Seuls les navigateurs et fenêtres de cet ordinateur peuvent rejoindre.</translation>
    </message>
    <message>
        <source>This game’s table can’t open where it was. Choose another place, and send your guests the new invitation.</source>
        <translation>La table de cette partie ne peut pas rouvrir au même endroit. Choisissez-en un autre et envoyez la nouvelle invitation à vos invités.</translation>
    </message>
    <message>
        <source>A seat with your name is waiting. Asking the host if you may have it…</source>
        <translation>Une place à votre nom vous attend. Nous demandons à l’hôte de vous la rendre…</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones can’t join. Connect it to the Wi-Fi, and choose Play together again.</source>
        <translation>Cet ordinateur n’est sur aucun réseau, donc aucun téléphone ne peut rejoindre. Connectez-le au Wi-Fi, puis choisissez de nouveau « Jouer ensemble ».</translation>
    </message>
</context>
<context>
    <name>wordring::NetworkPlay</name>
    <message>
        <source>You are at a table already. To open or join another, go to the home page first; this game stays saved.</source>
        <translation>Vous êtes déjà à une table. Pour en ouvrir ou en rejoindre une autre, allez d’abord à l’accueil&#xa0;; cette partie reste enregistrée.</translation>
    </message>
    <message>
        <source>What was kept about this game’s table doesn’t match the game, so it can’t go on.</source>
        <translation>Les données gardées sur la table ne correspondent pas à cette partie, qui ne peut donc pas continuer.</translation>
    </message>
    <message>
        <source>You have left this table, so there is no rematch.</source>
        <translation>Vous avez quitté cette table&#xa0;: il n’y a pas de revanche.</translation>
    </message>
</context>
<context>
    <name>wordring::PlayerDialog</name>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Couleur %1</translation>
    </message>
    <message>
        <source>This name is in use. The two players’ games will be joined for good.</source>
        <translation>Ce nom est déjà pris. Les parties des deux joueurs seront définitivement fusionnées.</translation>
    </message>
    <message>
        <source>Name and colour</source>
        <translation>Nom et couleur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>That player is here already.</source>
        <translation>Ce joueur existe déjà.</translation>
    </message>
    <message>
        <source>Each player has their own settings, rating, statistics and daily challenges.</source>
        <translation>Chaque joueur a ses réglages, sa cote, ses statistiques et ses défis du jour.</translation>
    </message>
    <message>
        <source>The name changes in every saved game.</source>
        <translation>Le nom change dans toutes les parties enregistrées.</translation>
    </message>
</context>
<context>
    <name>wordring::PlayerMenu</name>
    <message>
        <source>Add a player…</source>
        <translation>Ajouter un joueur…</translation>
    </message>
    <message>
        <source>Change name or colour…</source>
        <translation>Changer de nom ou de couleur…</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>Tous les joueurs…</translation>
    </message>
</context>
<context>
    <name>wordring::PlayersDialog</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>guest</source>
        <translation>invité</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>Remove the names and results of %Ln guest(s) for good? The players at this computer keep theirs.</source>
        <translation>
            <numerusform>Supprimer définitivement le nom et les résultats de %Ln invité&#xa0;? Les joueurs de cet ordinateur gardent les leurs.</numerusform>
            <numerusform>Supprimer définitivement les noms et les résultats de %Ln invités&#xa0;? Les joueurs de cet ordinateur gardent les leurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1 for good, with all their results and unfinished games? Other players keep their results.</source>
        <translation>Supprimer définitivement %1, avec tous ses résultats et ses parties en cours ? Les autres joueurs gardent leurs résultats.</translation>
    </message>
</context>
<context>
    <name>wordring::Podium</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::PodiumView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::PreferenceFile</name>
    <message>
        <source>%1 comes from a newer release of Wordring and is left untouched. Changes to the settings last until you quit.</source>
        <translation>%1 provient d’une version plus récente de Wordring et reste intact. Les réglages modifiés ne valent que jusqu’à la fermeture.</translation>
    </message>
    <message>
        <source>%1 is damaged. Settings that couldn&apos;t be read are back at their defaults.</source>
        <translation>%1 est endommagé. Les réglages illisibles ont repris leur valeur par défaut.</translation>
    </message>
    <message>
        <source>The settings can&apos;t be written to %1. They will be tried again at the next change and when you quit.</source>
        <translation>Impossible d’écrire les réglages dans %1. Un nouvel essai aura lieu au prochain changement et à la fermeture.</translation>
    </message>
</context>
<context>
    <name>wordring::RaceSettings</name>
    <message>
        <source>A race has at most %1 tries in all its rounds.</source>
        <translation>Une course compte au plus %1 essais, toutes manches confondues.</translation>
    </message>
    <message>
        <source>A race of All words has at most %1 rounds.</source>
        <translation>Une course « Tous les mots » a au plus %1 manches.</translation>
    </message>
</context>
<context>
    <name>wordring::RackView</name>
    <message>
        <source>%1, in your word</source>
        <translation>%1, dans votre mot</translation>
    </message>
    <message>
        <source>%1, not one of your letters</source>
        <translation>%1, pas une de vos lettres</translation>
    </message>
    <message>
        <source>%1, in your letters</source>
        <translation>%1, parmi vos lettres</translation>
    </message>
</context>
<context>
    <name>wordring::ResultModel</name>
    <message>
        <source>Unranked</source>
        <translation>Non classée</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Username</source>
        <translation>Pseudo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Unranked: %1</source>
        <translation>Non classée : %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Best opponent’s score</source>
        <translation>Score du meilleur adversaire</translation>
    </message>
    <message>
        <source>of %L1</source>
        <extracomment>Follows a rank: the number of results with the same settings.</extracomment>
        <translation>sur %L1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Dernière partie</translation>
    </message>
</context>
<context>
    <name>wordring::ResultsPage</name>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>The key for &quot;Play again&quot;: the letter in brackets on that button, in lower case. Y always works too.</extracomment>
        <translation>o</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>Code de partie&#xa0;: %1</translation>
    </message>
    <message>
        <source>New personal best for %1!</source>
        <translation>Nouveau record personnel pour %1&#xa0;!</translation>
    </message>
    <message>
        <source>Who is playing? With a name, your scores and streak stay your own.</source>
        <translation>Qui joue&#xa0;? Avec un nom, vos scores et votre série restent à vous.</translation>
    </message>
    <message>
        <source>Add my name</source>
        <translation>Saisir mon nom</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Rejouer&#xa0;?</translation>
    </message>
    <message>
        <source>Play again (Y)</source>
        <translation>Rejouer (O)</translation>
    </message>
    <message>
        <source>Daily %1 (Y)</source>
        <extracomment>%1 is a game&apos;s name.</extracomment>
        <translation>Défi %1 (O)</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>This game is too long for one picture.</source>
        <translation>Cette partie est trop longue pour une seule image.</translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation>L’image est enregistrée sous %1.</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>Nouveau record personnel !</translation>
    </message>
    <message>
        <source>LIST WORDS</source>
        <translation>LISTE</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>Trouvés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>These will come back soon</source>
        <translation>Ceux-ci reviendront</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manqués</translation>
    </message>
    <message>
        <source>Try %1</source>
        <extracomment>%1 is the name of a level.</extracomment>
        <translation>Essayer %1</translation>
    </message>
    <message>
        <source>%1, up %2</source>
        <extracomment>%1 is a rating, such as &quot;Rating 612&quot;.</extracomment>
        <translation>%1, en hausse de %2</translation>
    </message>
    <message>
        <source>%1, down %2</source>
        <translation>%1, en baisse de %2</translation>
    </message>
    <message>
        <source>Your first win against %1!</source>
        <translation>Votre première victoire contre %1&#xa0;!</translation>
    </message>
    <message>
        <source>%1. Rated as a loss.</source>
        <extracomment>%1 says why the game is unranked.</extracomment>
        <translation>%1. Comptée comme une défaite.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
</context>
<context>
    <name>wordring::ReviewPage</name>
    <message>
        <source>Review: %1</source>
        <translation>Analyse&#xa0;: %1</translation>
    </message>
    <message>
        <source>WORDS</source>
        <translation>MOTS</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>%1 of %2 reviewed</source>
        <translation>Analyse&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Judged differently today</source>
        <translation>Jugé autrement aujourd’hui</translation>
    </message>
    <message>
        <source>No move was played in this game.</source>
        <translation>Aucun coup n’a été joué dans cette partie.</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Analyse de la partie…</translation>
    </message>
    <message>
        <source>“%1” stays as it was scored. Today it would be: %2.</source>
        <extracomment>%2 is a verdict, such as &quot;Not in the dictionary&quot;.</extracomment>
        <translation>« %1 » garde ses points. Aujourd’hui, ce serait : %2.</translation>
    </message>
</context>
<context>
    <name>wordring::SayButton</name>
    <message>
        <source>Say the clue</source>
        <translation>Dire l’indice</translation>
    </message>
    <message>
        <source>Say the word</source>
        <translation>Dire le mot</translation>
    </message>
</context>
<context>
    <name>wordring::ScoresPage</name>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>365 derniers jours</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Tous les réglages</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Pas encore de résultats</translation>
    </message>
    <message>
        <source>Finish a game of Word Forger or Word Wrestle, and your score appears here.</source>
        <translation>Terminez une partie de Word Forger ou de Word Wrestle, et votre score apparaîtra ici.</translation>
    </message>
    <message>
        <source>Finish a game without hints or take-backs to get a rank. Your other games are in the history.</source>
        <translation>Terminez une partie sans indice ni coup repris pour obtenir un rang. Vos autres parties sont dans l’historique.</translation>
    </message>
    <message>
        <source>A rank compares games with the same settings.</source>
        <translation>Un rang compare des parties aux mêmes réglages.</translation>
    </message>
    <message>
        <source>Nothing fits what you chose</source>
        <translation>Rien ne correspond à votre choix</translation>
    </message>
    <message>
        <source>Try another game, time or name.</source>
        <translation>Essayez un autre jeu, une autre période ou un autre nom.</translation>
    </message>
    <message>
        <source>The first score with these settings. Can you beat it?</source>
        <translation>Le premier score avec ces réglages. Ferez-vous mieux ?</translation>
    </message>
    <message>
        <source>%1 holds the record with these settings!</source>
        <translation>%1 a le record avec ces réglages !</translation>
    </message>
    <message numerus="yes">
        <source>%1. With %Ln more point(s), it would be %2.</source>
        <extracomment>%1 is &quot;3rd of 7&quot;, and %2 is &quot;2nd&quot;.</extracomment>
        <translation>
            <numerusform>%1. Avec %Ln point de plus, ce serait %2.</numerusform>
            <numerusform>%1. Avec %Ln points de plus, ce serait %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shares the record with these settings!</source>
        <translation>%1 partage le record avec ces réglages !</translation>
    </message>
</context>
<context>
    <name>wordring::SeatCard</name>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n point</numerusform>
            <numerusform>%1&#xa0;: %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, to play</source>
        <translation>%1, à son tour</translation>
    </message>
</context>
<context>
    <name>wordring::SeatEditor</name>
    <message>
        <source>Seat %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>Remove seat %1</source>
        <translation>Retirer la place %1</translation>
    </message>
    <message>
        <source>Player in seat %1</source>
        <translation>Joueur à la place %1</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Ajouter un joueur…</translation>
    </message>
</context>
<context>
    <name>wordring::SettingsDialog</name>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>How fast an opponent&apos;s cards and word appear.</extracomment>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Comme l’ordinateur</translation>
    </message>
</context>
<context>
    <name>wordring::StaircaseView</name>
    <message>
        <source>The whole chain</source>
        <translation>Toute la chaîne</translation>
    </message>
</context>
<context>
    <name>wordring::StatisticsPage</name>
    <message>
        <source>%L1 Forger, %L2 Wrestle</source>
        <translation>%L1 Forger, %L2 Wrestle</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <extracomment>Games won, of games played.</extracomment>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>%1, provisional</source>
        <translation>%1, provisoire</translation>
    </message>
</context>
<context>
    <name>wordring::StoreWorker</name>
    <message>
        <source>This game is being played in another window.</source>
        <translation>Cette partie est en cours dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>This game has already ended.</source>
        <translation>Cette partie est déjà terminée.</translation>
    </message>
    <message>
        <source>A move couldn&apos;t be saved, because the earlier moves of its game are no longer stored.</source>
        <translation>Un coup n’a pas pu être enregistré, car les coups précédents de sa partie ne le sont plus.</translation>
    </message>
    <message>
        <source>Saved games can&apos;t be read. %1</source>
        <translation>Impossible de lire les parties enregistrées. %1</translation>
    </message>
    <message>
        <source>This game is no longer stored.</source>
        <translation>Cette partie n’est plus enregistrée.</translation>
    </message>
</context>
<context>
    <name>wordring::TableBar</name>
    <message>
        <source>Next in %1</source>
        <translation>Suite dans %1</translation>
    </message>
</context>
<context>
    <name>wordring::TableScreen</name>
    <message>
        <source>End this game for everyone at the table?</source>
        <translation>Terminer cette partie pour toute la table&#xa0;?</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Going to the home page closes the table for everyone.</source>
        <translation>Revenir à l’accueil ferme la table pour tout le monde.</translation>
    </message>
    <message>
        <source>Close table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Join at %1</source>
        <translation>Pour jouer : %1</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>Finished: %1 of %2</source>
        <translation>Ont fini : %1 sur %2</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Les cinq premiers</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Positions</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Next in %1</source>
        <translation>Suite dans %1</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
</context>
<context>
    <name>wordring::TutorialPage</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>wordring::WaitingGame</name>
    <message>
        <source>End game</source>
        <translation>Terminer</translation>
    </message>
</context>
<context>
    <name>wordring::WordListDialog</name>
    <message>
        <source>The list mixes lower-case entries with capitalised ones, which may be names: %1</source>
        <translation>La liste mêle des entrées en minuscules et d’autres à majuscule, peut-être des noms propres&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Leave the capitalised ones out (%1)</source>
        <translation>&amp;Ignorer les entrées à majuscule (%1)</translation>
    </message>
    <message>
        <source>Words taken: %1. Skipped: %2.</source>
        <translation>Mots retenus&#xa0;: %1. Ignorés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>You can play with the list now, but will have to import it again after a restart.</source>
        <translation>Vous pouvez jouer avec la liste dès maintenant, mais il faudra la réimporter après un redémarrage.</translation>
    </message>
    <message>
        <source>Capitalised</source>
        <translation>Avec majuscule</translation>
    </message>
    <message>
        <source>&amp;Use it anyway</source>
        <translation>L’&amp;utiliser quand même</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>&amp;Utiliser cette liste</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>New word list</source>
        <translation>Nouvelle liste de mots</translation>
    </message>
    <message>
        <source>How the text was read</source>
        <translation>Comment le texte a été lu</translation>
    </message>
    <message>
        <source>One entry a line</source>
        <translation>Une entrée par ligne</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulation</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Point-virgule</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Deux-points</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Tiret</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>Your dictionary stays as it is.</source>
        <translation>Votre dictionnaire reste inchangé.</translation>
    </message>
    <message>
        <source>Another choice below may find the words.</source>
        <translation>Un autre choix ci-dessous trouvera peut-être les mots.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toute la ligne</translation>
    </message>
    <message>
        <source>Every column</source>
        <translation>Toutes les colonnes</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The clue for “%1”: %2</source>
        <translation>L’indice de «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>&amp;Keep it for later</source>
        <translation>&amp;Garder pour plus tard</translation>
    </message>
    <message>
        <source>Not in Wordring’s dictionary, so check the spelling: %1</source>
        <translation>Absents du dictionnaire de Wordring, vérifiez l’orthographe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Saut de ligne</translation>
    </message>
    <message>
        <source>This list has too few everyday words for a fair game. Word Forger still plays, but some rounds will have very few words.</source>
        <translation>Cette liste a trop peu de mots courants pour un jeu équitable. Word Forger reste jouable, mais certaines manches auront très peu de mots.</translation>
    </message>
    <message>
        <source>Too long for the tiles, so never used (%1): %2</source>
        <translation>Trop longs pour les tuiles, donc jamais utilisés (%1) : %2</translation>
    </message>
    <message>
        <source>Without a clue (%1): %2. Write one after a colon, or add it later in My word lists.</source>
        <translation>Sans indice (%1) : %2. Écrivez-en un après un deux-points, ou ajoutez-le plus tard dans Mes listes de mots.</translation>
    </message>
    <message>
        <source>Wrong column? Pick another one below.</source>
        <translation>Mauvaise colonne ? Choisissez-en une autre ci-dessous.</translation>
    </message>
    <message>
        <source>These words seem to be in another language. If so, choose “%1” above.</source>
        <translation>Ces mots semblent être dans une autre langue. Dans ce cas, choisissez « %1 » en haut.</translation>
    </message>
</context>
<context>
    <name>wordring::WordRowModel</name>
    <message>
        <source>Unused try</source>
        <translation>Essai inutilisé</translation>
    </message>
</context>
<context>
    <name>wordring::WordTiles</name>
    <message>
        <source>%1, missed</source>
        <translation>%1, manqué</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>case vide</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleBoard</name>
    <message>
        <source>MOVES</source>
        <translation>COUPS</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>Au tour de %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The clock starts when you are ready.</source>
        <translation>Le chrono démarre à votre signal.</translation>
    </message>
    <message>
        <source>The clock is stopped and the board is hidden.</source>
        <translation>Le chrono est arrêté et le plateau est masqué.</translation>
    </message>
    <message>
        <source>I’m ready (Enter)</source>
        <translation>C’est parti (Entrée)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Show the keyboard</source>
        <translation>Afficher le clavier</translation>
    </message>
    <message>
        <source>Show the whole chain</source>
        <translation>Afficher toute la chaîne</translation>
    </message>
    <message>
        <source>An overlap of %1: +%2</source>
        <translation>Chevauchement de %1&#xa0;: +%2</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleHome</name>
    <message>
        <source>%1 is a good place to start.</source>
        <extracomment>%1 is the name of a level. In the second sentence %1 is a rating, such as &quot;Rating 612&quot;, and %2 the level.</extracomment>
        <translation>%1 est un bon point de départ.</translation>
    </message>
    <message>
        <source>%1. %2 should be a close game.</source>
        <translation>%1. Contre %2, la partie devrait être serrée.</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleReview</name>
    <message>
        <source>best</source>
        <extracomment>Marks a move that lost no points.</extracomment>
        <translation>le meilleur</translation>
    </message>
    <message>
        <source>Not reviewed yet.</source>
        <translation>Pas encore analysé.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Aucun coup n’était meilleur.</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Aucun meilleur coup n’a été trouvé.</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>%n point perdu, en comptant les coups suivants.</numerusform>
            <numerusform>%n points perdus, en comptant les coups suivants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost about %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>Environ %n point perdu, en comptant les coups suivants.</numerusform>
            <numerusform>Environ %n points perdus, en comptant les coups suivants.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” would have scored %2 instead of %3.</source>
        <translation>«&#xa0;%1&#xa0;» aurait rapporté %2 au lieu de %3.</translation>
    </message>
    <message>
        <source>With %1, “%2” would have scored %3.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Avec %1, «&#xa0;%2&#xa0;» aurait rapporté %3.</translation>
    </message>
    <message>
        <source>It left “%1” open: %2 for the opponent.</source>
        <translation>Ce coup permettait «&#xa0;%1&#xa0;»&#xa0;: %2 pour l’adversaire.</translation>
    </message>
    <message>
        <source>It used up %1, which would have been worth more later.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Ce coup a dépensé %1, ce qui aurait rapporté davantage plus tard.</translation>
    </message>
    <message>
        <source>“%1” leads to better turns later on.</source>
        <translation>«&#xa0;%1&#xa0;» mène à de meilleurs coups par la suite.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>MOVES · POINTS LOST</source>
        <translation>COUPS · POINTS PERDUS</translation>
    </message>
    <message>
        <source>An everyday word</source>
        <translation>Un mot courant</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>COUPS</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>Retour au coach</translation>
    </message>
    <message>
        <source>Exact analysis</source>
        <translation>Analyse exacte</translation>
    </message>
    <message>
        <source>Hard to find</source>
        <translation>Difficile à trouver</translation>
    </message>
    <message>
        <source>Their best reply</source>
        <translation>Meilleure réponse</translation>
    </message>
    <message>
        <source>Best, and well known</source>
        <translation>Meilleur, et connu</translation>
    </message>
    <message>
        <source>Best well-known word</source>
        <translation>Meilleur mot connu</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleSetup</name>
    <message>
        <source>An everyday word of five to nine letters.</source>
        <translation>Un mot courant de cinq à neuf lettres.</translation>
    </message>
    <message>
        <source>A word that gives the first player no head start.</source>
        <translation>Un mot qui n’avantage pas le premier joueur.</translation>
    </message>
    <message>
        <source>The chain starts with your word.</source>
        <translation>La chaîne commence par votre mot.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Choisi</translation>
    </message>
    <message>
        <source>Type a word in the letters %1. Until then, the start word is random.</source>
        <translation>Tapez un mot en lettres %1. Sinon, le mot est tiré au hasard.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Équitable</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleTableSettings</name>
    <message>
        <source>A random word</source>
        <translation>Un mot au hasard</translation>
    </message>
    <message>
        <source>Our own word</source>
        <translation>Un mot choisi</translation>
    </message>
    <message>
        <source>Type the start word.</source>
        <translation>Tapez le mot de départ.</translation>
    </message>
    <message>
        <source>A fair word</source>
        <translation>Un mot équitable</translation>
    </message>
</context>
<context>
    <name>wordring::net::ConnectionAcceptor</name>
    <message>
        <source>Port %1 is already in use at %2. Choose another port.</source>
        <translation>Le port %1 est déjà utilisé sur %2. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer. Choose another address.</source>
        <translation>%1 n’est pas une adresse de cet ordinateur. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>This computer does not allow listening on port %1. Choose one above 1023.</source>
        <translation>Cet ordinateur n’autorise pas l’écoute sur le port %1. Choisissez-en un au-dessus de 1023.</translation>
    </message>
    <message>
        <source>No table can be opened at %1 (%2).</source>
        <translation>Impossible d’ouvrir une table à l’adresse %1 (%2).</translation>
    </message>
</context>
<context>
    <name>wordring::net::GuestSession</name>
    <message>
        <source>You are no longer at this table, so there is no rematch.</source>
        <translation>Vous n’êtes plus à cette table&#xa0;: il n’y a pas de revanche.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>L’hôte a mis fin à la partie.</translation>
    </message>
    <message>
        <source>An AI plays for %1 from here on.</source>
        <translation>Une IA joue désormais pour %1.</translation>
    </message>
</context>
<context>
    <name>wordring::net::HostSession</name>
    <message>
        <source>%1 has quit. An AI plays that seat from here on.</source>
        <translation>%1 a abandonné. Une IA joue désormais à sa place.</translation>
    </message>
</context>
<context>
    <name>wordring::net::TableSession</name>
    <message>
        <source>You can play, but not return to this table after closing Wordring. %1</source>
        <translation>Vous pouvez jouer, mais pas revenir à cette table après avoir fermé Wordring. %1</translation>
    </message>
</context>
</TS>
