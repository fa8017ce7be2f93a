<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Wordring</source>
        <translation>Über Wordring</translation>
    </message>
    <message>
        <source>Two word games, free under the MIT licence and built with Qt. The words come from SCOWL, by Kevin Atkinson and its contributors. The definitions come from WordNet, by Princeton University.</source>
        <translation>Zwei Wortspiele, frei unter der MIT-Lizenz und mit Qt gebaut. Die Wörter stammen aus SCOWL von Kevin Atkinson und Mitwirkenden, die Definitionen aus WordNet der Princeton University.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Lizenzhinweise</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>a check found a bad page</source>
        <translation>eine Prüfung hat eine fehlerhafte Seite gefunden</translation>
    </message>
</context>
<context>
    <name>ClassReport</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>found at try %1</source>
        <translation>beim %1. Versuch gefunden</translation>
    </message>
    <message>
        <source>away</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verpasst</translation>
    </message>
</context>
<context>
    <name>ClassReportDialog</name>
    <message>
        <source>Class report</source>
        <translation>Klassenbericht</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save P&amp;DF…</source>
        <translation>Als &amp;PDF…</translation>
    </message>
    <message>
        <source>Save &amp;CSV…</source>
        <translation>Als &amp;CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play the &amp;missed words</source>
        <translation>&amp;Verpasste Wörter spielen</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Try again from here</source>
        <translation>Ab hier neu spielen</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Your best move</source>
        <translation>Dein bester Zug</translation>
    </message>
    <message>
        <source>Playing %1 paid off.</source>
        <extracomment>%1 is one or more cards.</extracomment>
        <translation>%1 hat sich gelohnt.</translation>
    </message>
    <message>
        <source>Try building on their word</source>
        <translation>Bau auf dem Wort davor auf</translation>
    </message>
    <message>
        <source>A word hid in the chain</source>
        <translation>Ein Wort in der Kette</translation>
    </message>
    <message>
        <source>Cards are there to be used</source>
        <translation>Nutze deine Karten</translation>
    </message>
    <message>
        <source>A good time for a card</source>
        <translation>Zeit für eine Karte</translation>
    </message>
    <message>
        <source>Save a card for later</source>
        <translation>Spar dir die Karte auf</translation>
    </message>
    <message>
        <source>Watch the ending you leave</source>
        <translation>Achte auf dein Wortende</translation>
    </message>
    <message>
        <source>Try a longer overlap</source>
        <translation>Überlappe mehr Buchstaben</translation>
    </message>
    <message>
        <source>That would have won the game.</source>
        <translation>Damit hättest du gewonnen.</translation>
    </message>
    <message>
        <source>You passed that turn.</source>
        <translation>Du hast hier gepasst.</translation>
    </message>
    <message>
        <source>You played “%1” for %2.</source>
        <translation>Dein „%1“ brachte %2.</translation>
    </message>
    <message>
        <source>Your “%1” was good too: %2.</source>
        <translation>Dein „%1“ war auch gut: %2.</translation>
    </message>
    <message>
        <source>The turn was passed.</source>
        <translation>Hier wurde gepasst.</translation>
    </message>
    <message>
        <source>“%1” scored %2.</source>
        <translation>„%1“ brachte %2.</translation>
    </message>
    <message>
        <source>Well built on the word before.</source>
        <translation>Gut auf dem Wort davor aufgebaut.</translation>
    </message>
    <message>
        <source>A great move.</source>
        <translation>Ein starker Zug.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Ein guter Zug.</translation>
    </message>
    <message>
        <source>No everyday word scored more.</source>
        <translation>Kein Alltagswort brachte mehr.</translation>
    </message>
    <message>
        <source>Hard to beat without a card.</source>
        <translation>Ohne Karte kaum zu übertreffen.</translation>
    </message>
    <message>
        <source>“%1” spent %2 to score %3.</source>
        <extracomment>%1 is a word, %2 one or more cards, %3 points.</extracomment>
        <translation>„%1“ kostete %2 und brachte %3.</translation>
    </message>
    <message>
        <source>“%1” scores %2 with no card.</source>
        <translation>„%1“ bringt %2 ohne Karte.</translation>
    </message>
    <message>
        <source>great</source>
        <translation>stark</translation>
    </message>
    <message>
        <source>good</source>
        <translation>gut</translation>
    </message>
    <message>
        <source>fine</source>
        <translation>in Ordnung</translation>
    </message>
    <message numerus="yes">
        <source>“%1” took %n letter(s): %2 point(s).</source>
        <extracomment>%1 is a word, %2 its points, which are 1 just when %n is.</extracomment>
        <translation>
            <numerusform>„%1“ nutzte %n Buchstaben: %2 Punkt.</numerusform>
            <numerusform>„%1“ nutzte %n Buchstaben: %2 Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>You built on the whole word.</source>
        <translation>Du hast das ganze Wort genutzt.</translation>
    </message>
    <message>
        <source>Build on the start word</source>
        <translation>Bau auf dem Startwort auf</translation>
    </message>
    <message>
        <source>No everyday word scores that much.</source>
        <translation>Kein Alltagswort bringt so viel.</translation>
    </message>
    <message>
        <source>The chain ended in “%1”: %2 points.</source>
        <translation>Die Kette endete auf „%1“: %2 Punkte.</translation>
    </message>
    <message>
        <source>A longer overlap would leave the next player an easy %1 points.</source>
        <translation>Mit mehr Überlappung hätte der nächste Spieler leichte %1 Punkte.</translation>
    </message>
    <message>
        <source>“%1” scores %2, but leaves “%3” open for %4.</source>
        <extracomment>%1 and %3 are words, %2 and %4 their points.</extracomment>
        <translation>„%1“ bringt %2, ermöglicht aber „%3“ für %4.</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <extracomment>So many more points were there to take.</extracomment>
        <translation>%1 verpasst</translation>
    </message>
    <message>
        <source>No turning point</source>
        <translation>Kein Wendepunkt</translation>
    </message>
    <message>
        <source>No single move lost this game.</source>
        <translation>Kein einzelner Zug hat dieses Spiel verloren.</translation>
    </message>
    <message numerus="yes">
        <source>No everyday word would have made up the %n point(s).</source>
        <translation>
            <numerusform>Kein Alltagswort hätte den %n Punkt aufgeholt.</numerusform>
            <numerusform>Kein Alltagswort hätte die %n Punkte aufgeholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turning point: round %1</source>
        <translation>Der Wendepunkt: Runde %1</translation>
    </message>
    <message>
        <source>Your highest score</source>
        <translation>Dein punktreichster Zug</translation>
    </message>
    <message>
        <source>It was risky: a reply could have scored %1.</source>
        <translation>Das war riskant: Eine Antwort hätte %1 bringen können.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Ein guter Zug</translation>
    </message>
    <message>
        <source>%1 could have brought more later.</source>
        <extracomment>%1 is one or more cards.</extracomment>
        <translation>%1 hätte später mehr bringen können.</translation>
    </message>
    <message>
        <source>A word that is hard to find scores %1.</source>
        <extracomment>%1 is a word, perhaps with cards, and %2 its points.</extracomment>
        <translation>Ein schwer zu findendes Wort bringt %1.</translation>
    </message>
    <message>
        <source>It is hard to find, but %1 scores %2.</source>
        <translation>Schwer zu finden, aber %1 bringt %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a word, %2 one or more cards.</extracomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” with %2</source>
        <translation>„%1“ mit %2</translation>
    </message>
    <message>
        <source>“%1” scored %2, but allowed a reply worth %3.</source>
        <translation>„%1“ brachte %2, ließ aber eine Antwort für %3 zu.</translation>
    </message>
    <message>
        <source>“%1” scored %2, but handed over %3 for %4.</source>
        <extracomment>%1 is a word and %2 its points. %3 is the next player&apos;s word, perhaps with cards, and %4 its points.</extracomment>
        <translation>„%1“ brachte %2, schenkte dem Gegner aber %3 für %4.</translation>
    </message>
    <message>
        <source>“%1” scored %2, but left %3 open for %4.</source>
        <translation>„%1“ brachte %2, ließ aber %3 für %4 zu.</translation>
    </message>
    <message>
        <source>%1 scores %2 and leaves at most %3.</source>
        <extracomment>%1 is a word, perhaps with cards, and %2 its points. %3 is the most that a reply could score.</extracomment>
        <translation>%1 bringt %2 und lässt höchstens %3 zu.</translation>
    </message>
    <message>
        <source>left %1 open</source>
        <extracomment>The next player could score so many points.</extracomment>
        <translation>%1 zugelassen</translation>
    </message>
    <message>
        <source>spent a card</source>
        <translation>Karte verschenkt</translation>
    </message>
    <message>
        <source>“%1” scored %2. A strong opponent could answer %3 for %4.</source>
        <translation>„%1“ brachte %2. Ein starker Gegner könnte mit %3 für %4 antworten.</translation>
    </message>
    <message>
        <source>Round %2: %1</source>
        <extracomment>%1 is the title of a lesson, such as &quot;Try a longer overlap&quot;.</extracomment>
        <translation>Runde %2: %1</translation>
    </message>
    <message>
        <source>You passed, and lost by %1.</source>
        <translation>Du hast gepasst, und am Ende fehlten dir %1.</translation>
    </message>
    <message>
        <source>You played “%1” for %2, and lost by %3.</source>
        <translation>Dein „%1“ brachte %2, und am Ende fehlten dir %3.</translation>
    </message>
    <message>
        <source>With %1, “%2” would score %3.</source>
        <extracomment>%1 is a card, %2 a word, %3 its points.</extracomment>
        <translation>Mit %1 hätte „%2“ %3 gebracht.</translation>
    </message>
    <message>
        <source>%1 gives %2: “%3” would score %4.</source>
        <extracomment>%1 is one or more cards, %2 the chain&apos;s end after them, %3 a word, %4 its points.</extracomment>
        <translation>%1 ergibt %2: „%3“ hätte %4 gebracht.</translation>
    </message>
    <message>
        <source>On %1, “%2” would score %3.</source>
        <extracomment>%1 is the chain&apos;s end, %2 a word, %3 its points.</extracomment>
        <translation>Auf %1 hätte „%2“ %3 gebracht.</translation>
    </message>
    <message>
        <source>missed a rare word</source>
        <translation>seltenes Wort verpasst</translation>
    </message>
    <message>
        <source>left a rare word open</source>
        <translation>seltenes Wort zugelassen</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play from a code</source>
        <translation>Mit Code spielen</translation>
    </message>
    <message>
        <source>Enter a game code</source>
        <translation>Spielcode eingeben</translation>
    </message>
    <message>
        <source>A code gives you the same settings and the same letters as the game it came from. Each game shows its code when it ends.</source>
        <translation>Ein Code gibt dir dieselben Einstellungen und Buchstaben wie das Spiel, aus dem er stammt. Jedes Spiel zeigt am Ende seinen Code.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>Starte eine Serie</translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n hour(s)</source>
        <translation>
            <numerusform>Neue Rätsel in %n Stunde</numerusform>
            <numerusform>Neue Rätsel in %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n minute(s)</source>
        <translation>
            <numerusform>Neue Rätsel in %n Minute</numerusform>
            <numerusform>Neue Rätsel in %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The database of saved games was damaged (%1). It has been moved to %2, and a new one started.</source>
        <translation>Die Datenbank der gespeicherten Spiele war beschädigt (%1). Sie wurde nach %2 verschoben und eine neue angelegt.</translation>
    </message>
    <message>
        <source>The database of saved games, %1, was missing. A new one has been started.</source>
        <translation>Die Datenbank der gespeicherten Partien, %1, fehlte. Eine neue wurde angelegt.</translation>
    </message>
    <message>
        <source>The games in %1 can&apos;t be recovered yet (%2). Wordring will try again when it next starts.</source>
        <translation>Die Partien in %1 lassen sich noch nicht wiederherstellen (%2). Wordring versucht es beim nächsten Start erneut.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
</context>
<context>
    <name>DatabaseFile</name>
    <message>
        <source>its folder can&apos;t be created</source>
        <translation>ihr Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it is damaged and can&apos;t be moved aside</source>
        <translation>sie ist beschädigt und lässt sich nicht verschieben</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>the file has become empty</source>
        <translation>die Datei ist leer geworden</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>ihr Dateikopf ist ungültig</translation>
    </message>
</context>
<context>
    <name>DefinitionView</name>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>%1: this is not a Wordring dictionary.</source>
        <translation>%1: Das ist kein Wordring-Wörterbuch.</translation>
    </message>
    <message>
        <source>%1: this dictionary is for another version of Wordring.</source>
        <translation>%1: Dieses Wörterbuch gehört zu einer anderen Version von Wordring.</translation>
    </message>
    <message>
        <source>%1: this dictionary is damaged.</source>
        <translation>%1: Dieses Wörterbuch ist beschädigt.</translation>
    </message>
    <message>
        <source>Reinstall Wordring to get its dictionary back. %1</source>
        <translation>Installiere Wordring neu, um das Wörterbuch wiederherzustellen. %1</translation>
    </message>
    <message>
        <source>Reinstall Wordring to get it.</source>
        <translation>Installiere Wordring neu, um sie zu bekommen.</translation>
    </message>
    <message>
        <source>It is in the package wordring-%1.</source>
        <translation>Sie steckt im Paket wordring-%1.</translation>
    </message>
    <message>
        <source>The word language “%1” is not installed. %2</source>
        <extracomment>%1 is the name of a language in that language, such as &quot;Deutsch&quot;, and %2 says how to get it.</extracomment>
        <translation>Die Wortsprache „%1“ ist nicht installiert. %2</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Choose a word list</source>
        <translation>Wortliste wählen</translation>
    </message>
    <message>
        <source>Wordring games</source>
        <translation>Wordring-Spiele</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>The game is saved in %1.</source>
        <translation>Das Spiel ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Save the game file</source>
        <translation>Spieldatei speichern</translation>
    </message>
</context>
<context>
    <name>ForgerBoard</name>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNKTE</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Submit word</source>
        <translation>Wort abgeben</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Everyone’s words</source>
        <translation>Die Wörter aller</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Your word. Type it with your letters.</source>
        <translation>Dein Wort. Tippe es mit deinen Buchstaben.</translation>
    </message>
</context>
<context>
    <name>ForgerExample</name>
    <message>
        <source>Right at the first try = 10 points</source>
        <translation>Gleich richtig = 10 Punkte</translation>
    </message>
    <message>
        <source>5 letters + 5 bonus = 10 points</source>
        <translation>5 Buchstaben + 5 Bonus = 10 Punkte</translation>
    </message>
</context>
<context>
    <name>ForgerJson</name>
    <message>
        <source>round %1 comes after the end of the game</source>
        <translation>Runde %1 liegt nach dem Spielende</translation>
    </message>
    <message>
        <source>seven to twelve letters</source>
        <translation>sieben bis zwölf Buchstaben</translation>
    </message>
    <message>
        <source>seven letters</source>
        <translation>sieben Buchstaben</translation>
    </message>
    <message>
        <source>there are more verdicts than words</source>
        <translation>es gibt mehr Bewertungen als Wörter</translation>
    </message>
    <message>
        <source>this word comes after the round&apos;s last submission (%1)</source>
        <translation>dieses Wort folgt auf den letzten Versuch der Runde (%1)</translation>
    </message>
    <message>
        <source>a round has at most %1 of these</source>
        <translation>eine Runde hat davon höchstens %1</translation>
    </message>
    <message>
        <source>the round&apos;s letters don&apos;t spell this word</source>
        <translation>die Buchstaben der Runde ergeben dieses Wort nicht</translation>
    </message>
    <message>
        <source>this word is listed twice</source>
        <translation>dieses Wort steht zweimal da</translation>
    </message>
    <message>
        <source>at most %1 letters</source>
        <translation>höchstens %1 Buchstaben</translation>
    </message>
    <message>
        <source>this word comes after the round&apos;s word was found</source>
        <translation>dieses Wort kommt, nachdem das Wort der Runde gefunden wurde</translation>
    </message>
</context>
<context>
    <name>ForgerSetup</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Rundenuhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Verstecktes Wort</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Race against</source>
        <translation>Rennen gegen</translation>
    </message>
    <message>
        <source>Tries a round</source>
        <translation>Versuche pro Runde</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Alle Wörter</translation>
    </message>
    <message>
        <source>Fill a blank for every word that your letters make.</source>
        <translation>Fülle eine Lücke für jedes Wort aus deinen Buchstaben.</translation>
    </message>
    <message>
        <source>Your letters always make an everyday seven-letter word.</source>
        <translation>Deine Buchstaben ergeben immer ein Alltagswort mit sieben Buchstaben.</translation>
    </message>
    <message>
        <source>A wrong letter or a repeat costs nothing. A made-up word still does.</source>
        <translation>Ein falscher Buchstabe oder eine Wiederholung kostet nichts. Ein erfundenes Wort schon.</translation>
    </message>
</context>
<context>
    <name>ForgerText</name>
    <message>
        <source>Easy letters</source>
        <translation>Leichte Buchstaben</translation>
    </message>
    <message>
        <source>Medium letters</source>
        <translation>Mittlere Buchstaben</translation>
    </message>
    <message>
        <source>Hard letters</source>
        <translation>Schwere Buchstaben</translation>
    </message>
    <message>
        <source>Mostly A, E, T, N, R, S, I and O.</source>
        <translation>Vor allem A, E, T, N, R, S, I und O.</translation>
    </message>
    <message>
        <source>Common and less common letters mixed.</source>
        <translation>Häufige und seltenere Buchstaben gemischt.</translation>
    </message>
    <message>
        <source>Q, X, Z and J come more often.</source>
        <translation>Q, X, Z und J kommen öfter vor.</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Ordentlich</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Sehr gut</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Hervorragend</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>★ Wordsmith</source>
        <translation>★ Wortschmied</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a rank such as &quot;Great&quot;, and %2 the points against the target.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>★ A rarer word</source>
        <translation>★ Selteneres Wort</translation>
    </message>
    <message>
        <source>★ From the list</source>
        <translation>★ Aus der Liste</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Kein Wort</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Alle Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n word(s)</source>
        <translation>
            <numerusform>%1 / %n Wort</numerusform>
            <numerusform>%1 / %n Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>All seven letters!</source>
        <translation>Alle 7 Buchstaben!</translation>
    </message>
    <message>
        <source>Every letter!</source>
        <translation>Alle Buchstaben!</translation>
    </message>
    <message>
        <source>★ “%1” uses every letter.</source>
        <translation>★ „%1“ nutzt jeden Buchstaben.</translation>
    </message>
    <message>
        <source>For a top rank, you needed “%1”.</source>
        <translation>Für einen Spitzenrang fehlte dir „%1“.</translation>
    </message>
    <message>
        <source>The longest word was “%1”.</source>
        <translation>Das längste Wort war „%1“.</translation>
    </message>
    <message>
        <source>The rarer word “%1” took you past the target.</source>
        <translation>Mit dem selteneren Wort „%1“ hast du das Ziel übertroffen.</translation>
    </message>
    <message numerus="yes">
        <source>Wrong words cost you %n point(s).</source>
        <translation>
            <numerusform>Falsche Wörter haben dich %n Punkt gekostet.</numerusform>
            <numerusform>Falsche Wörter haben dich %n Punkte gekostet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your score can’t go below 0, which saved you %n point(s).</source>
        <translation>
            <numerusform>Weniger als 0 geht nicht. Das hat dir %n Punkt gespart.</numerusform>
            <numerusform>Weniger als 0 geht nicht. Das hat dir %n Punkte gespart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n Buchstabe</numerusform>
            <numerusform>%n Buchstaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best words</source>
        <translation>Deine besten Wörter</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Deine Wörter</translation>
    </message>
    <message>
        <source>The best that you missed</source>
        <translation>Die besten, die dir fehlten</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Rechtschreibung</translation>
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
        <translation>Sieben Buchstaben, wenige Versuche.
Längere Wörter bringen mehr.</translation>
    </message>
    <message>
        <source>Make a word</source>
        <translation>Bilde ein Wort</translation>
    </message>
    <message>
        <source>One point a letter. You have a few tries each round, and a wrong word costs 2 points.</source>
        <translation>Ein Punkt pro Buchstabe. Du hast pro Runde ein paar Versuche, und ein falsches Wort kostet 2 Punkte.</translation>
    </message>
    <message>
        <source>Go for the bonus</source>
        <translation>Hol dir den Bonus</translation>
    </message>
    <message>
        <source>That is Word Forger. Plurals and verb forms count here, so look for an S.</source>
        <translation>Das ist Word Forger. Plurale und Verbformen zählen hier, also achte auf ein S.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Verstecktes Wort</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>%1 s a round</source>
        <translation>%1 s pro Runde</translation>
    </message>
    <message>
        <source>5 letters + 5 bonus = 10 points</source>
        <translation>5 Buchstaben + 5 Bonus = 10 Punkte</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Click tiles or type, using each tile once. Plurals and verb forms count.</source>
        <translation>Klicke Steine an oder tippe, jeden Stein nur einmal. Mehrzahl und Verbformen gelten.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>One for each letter, and 5 more for five letters or longer.</source>
        <translation>Einer pro Buchstabe, und 5 dazu ab fünf Buchstaben.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Enter submits, Space shuffles and Esc clears.</source>
        <translation>Enter gibt ab, die Leertaste mischt und Esc leert.</translation>
    </message>
    <message>
        <source>Word Forger race</source>
        <translation>Word-Forger-Rennen</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>STAND</translation>
    </message>
    <message>
        <source>Click the tiles %1, %2, %3 and %4, or type them. Then submit the word.</source>
        <translation>Klicke auf die Steine %1, %2, %3 und %4 oder tippe sie. Gib das Wort dann ab.</translation>
    </message>
    <message>
        <source>Five letters or more earn 5 extra points. Try %1. Click a placed tile to send it back.</source>
        <translation>Ab fünf Buchstaben gibt es 5 Extrapunkte. Versuche %1. Ein Klick auf einen gelegten Stein nimmt ihn zurück.</translation>
    </message>
    <message>
        <source>Best words of the last round</source>
        <translation>Zuletzt am besten</translation>
    </message>
    <message>
        <source>Best words</source>
        <translation>Beste Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) found “%1”.</source>
        <translation>
            <numerusform>%n Spieler hat „%1“ gefunden.</numerusform>
            <numerusform>%n Spieler haben „%1“ gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>nobody found it</source>
        <translation>fand niemand</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill a blank for every word that your letters make.</source>
        <translation>Fülle eine Lücke für jedes Wort aus deinen Buchstaben.</translation>
    </message>
    <message>
        <source>You have a few in each round. A wrong word uses one and costs 2 points, but your score never goes below 0. Ending a round early is free.</source>
        <translation>Du hast in jeder Runde ein paar. Ein falsches Wort verbraucht einen und kostet 2 Punkte, aber unter 0 fällst du nie. Eine Runde früher zu beenden kostet nichts.</translation>
    </message>
    <message>
        <source>The most that everyday words can score with your letters. Rarer words can beat it.</source>
        <translation>So viel können Alltagswörter mit deinen Buchstaben höchstens bringen. Seltenere Wörter können mehr bringen.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>From Warming up to Perfect, they say how close you came. If an everyday word uses all seven letters, you need one that does to get past Great. Perfect allows no wrong word.</source>
        <translation>Sie sagen, wie nah du dem Ziel gekommen bist. Nutzt ein Alltagswort alle sieben Buchstaben, brauchst du so ein Wort für die Spitzenränge. Perfekt geht nur ohne falsches Wort.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Easy has mostly the commonest letters. Medium is a mix, and Hard brings rare ones more often.</source>
        <translation>Leicht hat vor allem die häufigsten Buchstaben. Mittel ist gemischt, und Schwer bringt öfter seltene.</translation>
    </message>
    <message>
        <source>Fill a blank for each everyday word of three letters or more. Try as often as you like: a wrong word is free, and rarer words score too. An endless game goes on as long as you find each seven-letter word.</source>
        <translation>Fülle eine Lücke für jedes Alltagswort ab drei Buchstaben. Versuche es, so oft du willst: Ein falsches Wort kostet nichts, und seltenere Wörter zählen auch. Ein endloses Spiel geht weiter, solange du jedes Wort mit sieben Buchstaben findest.</translation>
    </message>
    <message>
        <source>Your letters always make an everyday seven-letter word.</source>
        <translation>Deine Buchstaben ergeben immer ein Alltagswort mit sieben Buchstaben.</translation>
    </message>
    <message>
        <source>A wrong letter or a repeat costs nothing. A made-up word still does.</source>
        <translation>Ein falscher Buchstabe oder eine Wiederholung kostet nichts. Ein erfundenes Wort schon.</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Rundenuhr</translation>
    </message>
    <message>
        <source>The round ends when the time is up.</source>
        <translation>Die Runde endet, wenn die Zeit um ist.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Everyone gets the same letters, and sees the others’ words when the round ends. The highest score wins.</source>
        <translation>Alle bekommen dieselben Buchstaben und sehen die Wörter der anderen am Ende der Runde. Die meisten Punkte gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a round</source>
        <translation>
            <numerusform>%n Versuch pro Runde</numerusform>
            <numerusform>%n Versuche pro Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed “%1”</source>
        <translation>Dir fehlte „%1“</translation>
    </message>
    <message>
        <source>You missed</source>
        <translation>Dir fehlten</translation>
    </message>
    <message>
        <source>YOUR WORDS</source>
        <translation>DEINE WÖRTER</translation>
    </message>
    <message>
        <source>The best words</source>
        <translation>Die besten Wörter</translation>
    </message>
    <message>
        <source>With your own list, only the word that fits the clue counts: 10 points at the first try, 6 at the second, then 3.</source>
        <translation>Mit eigener Liste zählt nur das Wort zum Hinweis: 10 Punkte im ersten Versuch, 6 im zweiten, dann 3.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a word</source>
        <translation>
            <numerusform>%n Versuch pro Wort</numerusform>
            <numerusform>%n Versuche pro Wort</numerusform>
        </translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Endstand: %1</translation>
    </message>
    <message>
        <source>A clue for each word of your list.
Spell it from the letters.</source>
        <translation>Ein Hinweis zu jedem Wort deiner Liste.
Schreibe es mit den Buchstaben.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
</context>
<context>
    <name>GameSummary</name>
    <message>
        <source>Daily %1, %2</source>
        <extracomment>%1 is the game&apos;s name, %2 a date.</extracomment>
        <translation>%1, Tagesrätsel vom %2</translation>
    </message>
    <message>
        <source>You against %1</source>
        <translation>Du gegen %1</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>you lead %1–%2 against %3</source>
        <translation>du führst %1:%2 gegen %3</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Endstand: %1</translation>
    </message>
    <message>
        <source>Game ended early</source>
        <translation>Vorzeitig beendet</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Geteilter Sieg</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>Spielcode: %1</translation>
    </message>
    <message>
        <source>tied %1–%2 against %3</source>
        <translation>Gleichstand %1:%2 gegen %3</translation>
    </message>
    <message>
        <source>You win %1–%2!</source>
        <translation>Du gewinnst %1:%2!</translation>
    </message>
    <message>
        <source>So close: %1–%2</source>
        <translation>Ganz knapp: %1:%2</translation>
    </message>
    <message>
        <source>you are behind %1–%2 against %3</source>
        <translation>du liegst %1:%2 gegen %3 zurück</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <extracomment>%1 lists the games that each player has won, as in &quot;Ann (2), Ben (1)&quot;.</extracomment>
        <translation>Siege: %1</translation>
    </message>
    <message>
        <source>Not rated: that takes five rounds or more.</source>
        <translation>Eine Wertung gibt es erst ab fünf Runden.</translation>
    </message>
    <message>
        <source>Not rated: the start word is your own.</source>
        <translation>Mit eigenem Startwort gibt es keine Wertung.</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Saved game %1 is damaged</source>
        <translation>Das gespeicherte Spiel %1 ist beschädigt</translation>
    </message>
    <message>
        <source>its set-up can&apos;t be read</source>
        <translation>seine Einstellungen sind nicht lesbar</translation>
    </message>
    <message>
        <source>moves are missing</source>
        <translation>es fehlen Züge</translation>
    </message>
    <message>
        <source>its moves don&apos;t fit together</source>
        <translation>seine Züge passen nicht zusammen</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>%1: these definitions are damaged, or are for another version of Wordring.</source>
        <translation>%1: Diese Definitionen sind beschädigt oder gehören zu einer anderen Version von Wordring.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>“How to play” on the home page has lessons to try.</source>
        <translation>Die Anleitung auf der Startseite hat Übungen zum Ausprobieren.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>My word lists</source>
        <translation>Meine Wortlisten</translation>
    </message>
    <message>
        <source>Change the language of the words</source>
        <translation>Sprache der Wörter ändern</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>The port, after the colon, must be a number from 1 to 65535.</source>
        <translation>Der Port nach dem Doppelpunkt muss eine Zahl von 1 bis 65535 sein.</translation>
    </message>
    <message>
        <source>That is not an invitation. Type or paste the address on the host’s screen.</source>
        <translation>Das ist keine Einladung. Gib die Adresse vom Bildschirm des Gastgebers ein.</translation>
    </message>
    <message>
        <source>“%1” is not a numeric address. Copy the invitation just as the host sees it.</source>
        <translation>„%1“ ist keine Adresse aus Zahlen. Kopiere die Einladung so, wie der Gastgeber sie sieht.</translation>
    </message>
    <message>
        <source>The invitation must end with the join code. Copy all of it, just as the host sees it.</source>
        <translation>Die Einladung muss mit dem Beitrittscode enden. Kopiere sie ganz, so wie der Gastgeber sie sieht.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>der Text überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>this key is missing; expected %1</source>
        <translation>dieser Schlüssel fehlt; erwartet: %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>the word is longer than the limit of %1 letters</source>
        <translation>das Wort überschreitet die Grenze von %1 Buchstaben</translation>
    </message>
    <message>
        <source>only the letters %1</source>
        <translation>nur die Buchstaben %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LeaderboardDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>&amp;Best scores</source>
        <translation>&amp;Rekorde</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>S&amp;pieler…</translation>
    </message>
    <message>
        <source>E&amp;xport table…</source>
        <translation>Tabelle e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Save game file…</source>
        <translation>&amp;Spieldatei speichern…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Alle löschen…</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Klassenbericht</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>This looks like running text, not a list. Put one word on each line.</source>
        <translation>Das sieht nach Fließtext aus, nicht nach einer Liste. Schreibe ein Wort pro Zeile.</translation>
    </message>
    <message>
        <source>The file isn&apos;t valid JSON, so the text between its brackets was read as a list.</source>
        <translation>Die Datei ist kein gültiges JSON, daher wurde der Text zwischen ihren Klammern als Liste gelesen.</translation>
    </message>
    <message>
        <source>The keys were read as the names of groups, and the words in every group were taken.</source>
        <translation>Die Schlüssel wurden als Gruppennamen gelesen und die Wörter aller Gruppen übernommen.</translation>
    </message>
    <message>
        <source>Line %1 isn&apos;t valid JSON: %2.</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>This is a spelling dictionary. Its stems were taken, but its affixes aren&apos;t expanded, so most plurals and verb forms are missing.</source>
        <translation>Das ist ein Rechtschreibwörterbuch. Seine Stämme wurden übernommen, die Affixe aber nicht angewendet, daher fehlen die meisten Plurale und Verbformen.</translation>
    </message>
    <message>
        <source>“%1” at the top was read as a title, not as a word.</source>
        <translation>„%1“ am Anfang wurde als Titel gelesen, nicht als Wort.</translation>
    </message>
    <message>
        <source>Not just the letters a–z</source>
        <translation>Nicht nur Buchstaben a–z</translation>
    </message>
    <message>
        <source>Longer than 64 letters</source>
        <translation>Länger als 64 Buchstaben</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Titles and headers</source>
        <translation>Titel und Kopfzeilen</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Rows without a word</source>
        <translation>Zeilen ohne Wort</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Skipped %1. %2: %3</source>
        <translation>Übersprungen: %1. %2: %3</translation>
    </message>
    <message>
        <source>Kept %1. Capitalised, so possibly names: %2</source>
        <translation>Behalten: %1. Großgeschrieben, also vielleicht Namen: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This is a binary file, not a list of words in text.</source>
        <translation>Das ist eine Binärdatei, keine Wortliste in Textform.</translation>
    </message>
    <message>
        <source>This is a compressed binary file. Unpack it, and import the list inside.</source>
        <translation>Das ist eine komprimierte Binärdatei. Entpacke sie und importiere die Liste darin.</translation>
    </message>
    <message>
        <source>This is a PDF document. Copy its words into a plain text file first.</source>
        <translation>Das ist ein PDF-Dokument. Kopiere seine Wörter zuerst in eine reine Textdatei.</translation>
    </message>
    <message>
        <source>This is a rich text document. Save it as plain text first.</source>
        <translation>Das ist ein Rich-Text-Dokument. Speichere es zuerst als reinen Text.</translation>
    </message>
    <message>
        <source>This is a web page or an XML document. Copy its words into a plain text file first.</source>
        <translation>Das ist eine Webseite oder ein XML-Dokument. Kopiere die Wörter zuerst in eine reine Textdatei.</translation>
    </message>
    <message>
        <source>This is binary data, or text in an unknown encoding. Save the list as UTF-8 first.</source>
        <translation>Das sind Binärdaten oder Text in unbekannter Kodierung. Speichere die Liste zuerst als UTF-8.</translation>
    </message>
    <message>
        <source>The file isn&apos;t in UTF-8, so its accented letters were read as %1.</source>
        <translation>Die Datei ist nicht in UTF-8, daher wurden Umlaute und Akzente als %1 gelesen.</translation>
    </message>
    <message>
        <source>The file has no words to play with. %1: %2</source>
        <translation>Die Datei enthält keine spielbaren Wörter. %1: %2</translation>
    </message>
    <message>
        <source>The file has no words in it.</source>
        <translation>Die Datei enthält keine Wörter.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a word list is 128 MB.</source>
        <translation>Die Datei ist zu groß: Die Grenze für eine Wortliste liegt bei 128 MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is 5 million words.</source>
        <translation>Die Liste ist zu lang: Die Grenze liegt bei 5 Millionen Wörtern.</translation>
    </message>
    <message>
        <source>the Cyrillic alphabet</source>
        <translation>kyrillischer Schrift</translation>
    </message>
    <message>
        <source>the Greek alphabet</source>
        <translation>griechischer Schrift</translation>
    </message>
    <message>
        <source>the Arabic alphabet</source>
        <translation>arabischer Schrift</translation>
    </message>
    <message>
        <source>the Hebrew alphabet</source>
        <translation>hebräischer Schrift</translation>
    </message>
    <message>
        <source>the Armenian alphabet</source>
        <translation>armenischer Schrift</translation>
    </message>
    <message>
        <source>the Georgian alphabet</source>
        <translation>georgischer Schrift</translation>
    </message>
    <message>
        <source>the Devanagari script</source>
        <translation>Devanagari-Schrift</translation>
    </message>
    <message>
        <source>the Thai script</source>
        <translation>thailändischer Schrift</translation>
    </message>
    <message>
        <source>the Korean alphabet, Hangul</source>
        <translation>koreanischer Schrift (Hangul)</translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <translation>chinesischen Schriftzeichen</translation>
    </message>
    <message>
        <source>Japanese kana</source>
        <translation>japanischen Kana</translation>
    </message>
    <message>
        <source>another alphabet</source>
        <translation>einer anderen Schrift</translation>
    </message>
    <message>
        <source>The list is in %1, and the games use only the letters a–z: %2</source>
        <translation>Die Liste ist in %1 geschrieben, die Spiele nutzen aber nur die Buchstaben a–z: %2</translation>
    </message>
    <message>
        <source>The words were taken from the field “%1”.</source>
        <translation>Die Wörter stammen aus dem Feld „%1“.</translation>
    </message>
    <message>
        <source>The words were taken from column %1.</source>
        <translation>Die Wörter stammen aus Spalte %1.</translation>
    </message>
    <message>
        <source>The keys were taken as the words.</source>
        <translation>Die Schlüssel wurden als Wörter übernommen.</translation>
    </message>
    <message>
        <source>This JSON file has over 5 million values, or a million objects and arrays. Save the list as plain text or CSV.</source>
        <translation>Diese JSON-Datei hat über 5 Millionen Werte oder eine Million Objekte und Arrays. Speichere die Liste als Text oder CSV.</translation>
    </message>
    <message>
        <source>The words were taken from the column “%1”.</source>
        <translation>Die Wörter stammen aus der Spalte „%1“.</translation>
    </message>
    <message>
        <source>This kind of office document can&apos;t be read. Save it as .xlsx, .docx, plain text or CSV first.</source>
        <translation>Diese Art Office-Dokument lässt sich nicht lesen. Speichere es zuerst als .xlsx, .docx, Text oder CSV.</translation>
    </message>
    <message>
        <source>This office document or archive is damaged, or has a password. Save it again, or as CSV.</source>
        <translation>Dieses Office-Dokument oder Archiv ist beschädigt oder hat ein Passwort. Speichere es erneut oder als CSV.</translation>
    </message>
    <message>
        <source>No word list is named: the file name is empty.</source>
        <translation>Keine Wortliste angegeben: Der Dateiname ist leer.</translation>
    </message>
    <message>
        <source>The words were taken from the sheet “%1”, and other sheets were left out.</source>
        <translation>Die Wörter stammen aus dem Blatt „%1“, andere Blätter wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is 40 million letters in all.</source>
        <translation>Die Liste ist zu lang: Die Grenze liegt bei insgesamt 40 Millionen Buchstaben.</translation>
    </message>
    <message>
        <source>Unpacked, the file is too large: the limit is 128 MB, and 200 times its packed size.</source>
        <translation>Entpackt ist die Datei zu groß: Die Grenze liegt bei 128 MB und beim 200-Fachen ihrer gepackten Größe.</translation>
    </message>
    <message>
        <source>The file is in an encoding that can&apos;t be read: one word came out as “%1”. Save the list as UTF-8 first.</source>
        <translation>Die Kodierung der Datei ist nicht lesbar: Ein Wort ergab „%1“. Speichere die Liste zuerst als UTF-8.</translation>
    </message>
    <message>
        <source>Each word was taken from entries such as “%1”.</source>
        <translation>Aus Einträgen wie „%1“ wurde jedes Wort übernommen.</translation>
    </message>
    <message>
        <source>Text after a word was read as its clue, as in “%1”.</source>
        <translation>Text nach einem Wort wurde als sein Hinweis gelesen, wie in „%1“.</translation>
    </message>
    <message>
        <source>“%1” was read as the mark between each word and its clue.</source>
        <translation>„%1“ wurde als Zeichen zwischen Wort und Hinweis gelesen.</translation>
    </message>
    <message>
        <source>The lines were read in pairs, each a word and its clue.</source>
        <translation>Die Zeilen wurden paarweise gelesen, jeweils als Wort und Hinweis.</translation>
    </message>
    <message>
        <source>Each line was read as several words, not as a word and its clue.</source>
        <translation>Jede Zeile wurde als mehrere Wörter gelesen, nicht als Wort mit Hinweis.</translation>
    </message>
    <message>
        <source>One word was taken from each line, and the rest was read as its clue.</source>
        <translation>Aus jeder Zeile wurde ein Wort übernommen und der Rest als Hinweis gelesen.</translation>
    </message>
    <message>
        <source>This word list is damaged, or was saved by a newer Wordring.</source>
        <translation>Diese Wortliste ist beschädigt oder stammt aus einem neueren Wordring.</translation>
    </message>
    <message>
        <source>Words with the same letters share a round: %1</source>
        <translation>Wörter mit denselben Buchstaben teilen sich eine Runde: %1</translation>
    </message>
    <message>
        <source>It starts with %1</source>
        <translation>Sie beginnt mit %1</translation>
    </message>
</context>
<context>
    <name>ListUseBox</name>
    <message>
        <source>Only the words on the list count.</source>
        <translation>Nur die Wörter der Liste gelten.</translation>
    </message>
    <message>
        <source>&amp;Gentle: slips cost no points</source>
        <translation>Sa&amp;nft: Versehen kosten nichts</translation>
    </message>
    <message>
        <source>L&amp;earn these words</source>
        <translation>Diese Wö&amp;rter lernen</translation>
    </message>
    <message>
        <source>Each round gives a clue, and you spell its word.</source>
        <translation>Jede Runde gibt einen Hinweis, und du schreibst das Wort.</translation>
    </message>
    <message>
        <source>&amp;Practice: other real words score too</source>
        <translation>&amp;Üben: Auch andere Wörter zählen</translation>
    </message>
    <message>
        <source>Use them as the &amp;dictionary</source>
        <translation>Als &amp;Wörterbuch verwenden</translation>
    </message>
</context>
<context>
    <name>ListWordsBox</name>
    <message>
        <source>The words of the list</source>
        <translation>Die Wörter der Liste</translation>
    </message>
</context>
<context>
    <name>LobbyDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Start game</source>
        <translation>&amp;Spiel starten</translation>
    </message>
    <message>
        <source>QR code of the table’s address</source>
        <translation>QR-Code mit der Adresse des Tisches</translation>
    </message>
    <message>
        <source>Or open this in any browser on this network:</source>
        <translation>Oder in einem Browser in diesem Netz öffnen:</translation>
    </message>
    <message>
        <source>Loc&amp;k the table</source>
        <translation>&amp;Tisch sperren</translation>
    </message>
    <message>
        <source>&amp;I play too</source>
        <translation>&amp;Ich spiele mit</translation>
    </message>
    <message>
        <source>&amp;Add an AI</source>
        <translation>KI &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Wait for me between rounds</source>
        <translation>Zwischen den Runden auf mich warten</translation>
    </message>
    <message>
        <source>Invitation for another &amp;Wordring window:</source>
        <translation>Einladung für ein anderes Wordring-&amp;Fenster:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>Play from a &amp;code…</source>
        <translation>Mit &amp;Code spielen…</translation>
    </message>
    <message>
        <source>Cop&amp;y game code</source>
        <translation>Spielcode &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Leaderboard…</source>
        <translation>Besten&amp;liste…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>E&amp;xit Wordring</source>
        <translation>Wordring &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Zug zurück</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>&amp;Runde beenden</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Quit game</source>
        <translation>Spiel &amp;aufgeben</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About Wordring</source>
        <translation>Über &amp;Wordring</translation>
    </message>
    <message>
        <source>&amp;Daily challenges…</source>
        <translation>&amp;Tagesrätsel…</translation>
    </message>
    <message>
        <source>&amp;Mute sounds</source>
        <translation>T&amp;on aus</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Bildschirmtastatur</translation>
    </message>
    <message>
        <source>&amp;My word lists…</source>
        <translation>&amp;Meine Wortlisten…</translation>
    </message>
    <message>
        <source>Play t&amp;ogether…</source>
        <translation>&amp;Zusammen spielen…</translation>
    </message>
    <message>
        <source>Open &amp;a game file…</source>
        <translation>S&amp;pieldatei öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save game file…</source>
        <translation>Spiel&amp;datei speichern…</translation>
    </message>
    <message>
        <source>Wor&amp;d meaning</source>
        <translation>&amp;Wort nachschlagen</translation>
    </message>
    <message>
        <source>&amp;Same as the computer</source>
        <translation>Wie der Co&amp;mputer</translation>
    </message>
    <message>
        <source>Full &amp;rules…</source>
        <translation>Alle &amp;Regeln…</translation>
    </message>
</context>
<context>
    <name>MyListsDialog</name>
    <message>
        <source>My word lists</source>
        <translation>Meine Wortlisten</translation>
    </message>
    <message>
        <source>&amp;Type or paste…</source>
        <translation>&amp;Eintippen…</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Datei importieren…</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Name der Liste</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Wörter und Hinweise</translation>
    </message>
    <message>
        <source>&amp;Remove word</source>
        <translation>Wort ent&amp;fernen</translation>
    </message>
    <message>
        <source>De&amp;lete list</source>
        <translation>Liste &amp;löschen</translation>
    </message>
    <message>
        <source>U&amp;ndo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>Liste &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>&amp;Speichern…</translation>
    </message>
</context>
<context>
    <name>NetworkDialog</name>
    <message>
        <source>Your &amp;name</source>
        <translation>Dein &amp;Name</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Tisch anbieten</translation>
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
        <translation>Beliebiger Port</translation>
    </message>
    <message>
        <source>&amp;Open table</source>
        <translation>&amp;Tisch öffnen</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Einem Tisch beitreten</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Beitreten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play with friends on your network. They need only a phone’s browser.</source>
        <translation>Spiele mit anderen in deinem Netz. Ein Handy-Browser genügt ihnen.</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>It is on the host’s screen, and ends with the join code.</source>
        <translation>Sie steht auf dem Bildschirm des Gastgebers und endet mit dem Beitrittscode.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Paste the host’s invitation here</source>
        <translation>Einladung hier einfügen</translation>
    </message>
    <message>
        <source>Others on this network could see the game, so play on one that you trust.</source>
        <translation>Andere in diesem Netzwerk könnten das Spiel sehen. Spiele nur in einem, dem du vertraust.</translation>
    </message>
</context>
<context>
    <name>Parting</name>
    <message>
        <source>Too many wrong codes were tried. Wait a minute and try again.</source>
        <translation>Zu viele falsche Codes. Warte eine Minute und versuche es erneut.</translation>
    </message>
    <message>
        <source>The host’s Wordring uses another protocol version. You both need the same release.</source>
        <translation>Das Wordring des Gastgebers nutzt eine andere Protokollversion. Ihr braucht beide dieselbe Programmversion.</translation>
    </message>
    <message>
        <source>A different table is open at the host’s address now.</source>
        <translation>An der Adresse des Gastgebers ist jetzt ein anderer Tisch geöffnet.</translation>
    </message>
    <message>
        <source>The host has handed your seat to an AI.</source>
        <translation>Der Gastgeber hat deinen Platz einer KI übergeben.</translation>
    </message>
    <message>
        <source>Your seat is now being played from another window.</source>
        <translation>Auf deinem Platz wird jetzt von einem anderen Fenster aus gespielt.</translation>
    </message>
    <message>
        <source>The host has taken your seat away.</source>
        <translation>Der Gastgeber hat dir deinen Platz entzogen.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
        <source>The host could not understand this window and hung up.</source>
        <translation>Der Gastgeber hat dieses Fenster nicht verstanden und die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The host sent something that breaks the rules, so the connection was closed.</source>
        <translation>Der Gastgeber hat etwas Regelwidriges gesendet, daher wurde die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The table is full or locked, or its game has begun.</source>
        <translation>Der Tisch ist voll oder gesperrt, oder das Spiel läuft schon.</translation>
    </message>
    <message>
        <source>The host did not give you that seat.</source>
        <translation>Der Gastgeber hat dir diesen Platz nicht gegeben.</translation>
    </message>
    <message>
        <source>That join code is wrong. Ask the host for the invitation again.</source>
        <translation>Dieser Beitrittscode ist falsch. Bitte den Gastgeber noch einmal um die Einladung.</translation>
    </message>
    <message>
        <source>No table answers at %1. Check the invitation, that the host has opened the table, and that you are on the same network.</source>
        <translation>Unter %1 antwortet kein Tisch. Prüfe die Einladung, ob der Gastgeber den Tisch geöffnet hat und ob ihr im selben Netzwerk seid.</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Name suchen</translation>
    </message>
    <message>
        <source>&amp;Switch to</source>
        <translation>&amp;Wechseln</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Remove all &amp;guests…</source>
        <translation>Alle &amp;Gäste entfernen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Something unexpected went wrong (%1).</source>
        <translation>Etwas Unerwartetes ist schiefgegangen (%1).</translation>
    </message>
</context>
<context>
    <name>RaceSettings</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Rundenuhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Verstecktes Wort</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Alle Wörter</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>lists and objects are nested too deeply</source>
        <translation>Listen und Objekte sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>der Text ist kein UTF-8; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>more text follows the end of the record</source>
        <translation>nach dem Ende des Protokolls folgt weiterer Text</translation>
    </message>
    <message>
        <source>this is not a game record, which is a JSON object and starts with {</source>
        <translation>das ist kein Spielprotokoll; ein solches ist ein JSON-Objekt und beginnt mit {</translation>
    </message>
    <message>
        <source>the file ends before the record does (%1)</source>
        <translation>die Datei endet mitten im Protokoll (%1)</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>das ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>it is a form of &quot;%1&quot;</source>
        <translation>es ist eine Form von „%1“</translation>
    </message>
    <message>
        <source>it is the start word or has been played</source>
        <translation>es ist das Startwort oder wurde schon gespielt</translation>
    </message>
    <message>
        <source>a card is spent, or can&apos;t be used here</source>
        <translation>eine Karte ist verbraucht oder hier nicht einsetzbar</translation>
    </message>
    <message>
        <source>the dictionary doesn&apos;t have it</source>
        <translation>es steht nicht im Wörterbuch</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MB for a record</source>
        <translation>die Datei überschreitet die Grenze von 16 MB für ein Protokoll</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a game record is a JSON object, but this is a list</source>
        <translation>ein Spielprotokoll ist ein JSON-Objekt, dies aber ist eine Liste</translation>
    </message>
    <message>
        <source>the file can&apos;t be read (%1)</source>
        <translation>die Datei lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>move %1, %2, is illegal: %3 (%4)</source>
        <translation>Zug %1, %2, ist unzulässig: %3 (%4)</translation>
    </message>
    <message>
        <source>the game is larger than the limit of 16 MB for a record</source>
        <translation>das Spiel überschreitet die Grenze von 16 MB für ein Protokoll</translation>
    </message>
    <message>
        <source>a word has only the letters %1</source>
        <translation>ein Wort besteht nur aus den Buchstaben %1</translation>
    </message>
    <message>
        <source>it adds no letter to the chain</source>
        <translation>es fügt der Kette keinen Buchstaben an</translation>
    </message>
    <message>
        <source>it only adds an ending to &quot;%1&quot;</source>
        <translation>es hängt nur eine Endung an „%1“</translation>
    </message>
</context>
<context>
    <name>RecordJson</name>
    <message>
        <source>a whole number from 0 to 2^64 - 1, in quotation marks from 2^63 up</source>
        <translation>eine ganze Zahl von 0 bis 2^64 - 1, ab 2^63 in Anführungszeichen</translation>
    </message>
    <message>
        <source>a time such as 2026-03-01T18:30:00Z</source>
        <translation>eine Zeitangabe wie 2026-03-01T18:30:00Z</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>Hexadezimalziffern</translation>
    </message>
    <message>
        <source>this record has version %1 and needs a newer release of Wordring; this one reads version %2</source>
        <translation>dieses Protokoll hat Version %1 und braucht ein neueres Wordring; dieses liest Version %2</translation>
    </message>
    <message>
        <source>a date such as 2026-03-01</source>
        <translation>ein Datum wie 2026-03-01</translation>
    </message>
    <message>
        <source>this game has %1 to %2 players, not %3</source>
        <translation>dieses Spiel hat %1 bis %2 Spieler, nicht %3</translation>
    </message>
    <message>
        <source>a plan has at most %1 words</source>
        <translation>ein Plan hat höchstens %1 Wörter</translation>
    </message>
</context>
<context>
    <name>RejoinTokenStore</name>
    <message>
        <source>this file needs a newer release of Wordring</source>
        <translation>diese Datei braucht eine neuere Version von Wordring</translation>
    </message>
    <message>
        <source>The way back to this game’s table can’t be read from %1: %2</source>
        <translation>Die Zugangsdaten zum Tisch dieses Spiels lassen sich nicht aus %1 lesen: %2</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>die Datei ist beschädigt</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename a guest</source>
        <translation>Gast umbenennen</translation>
    </message>
    <message>
        <source>What should everyone &amp;call this guest?</source>
        <translation>&amp;Wie soll dieser Gast für alle heißen?</translation>
    </message>
    <message>
        <source>The name that they typed is hidden. Look only if nobody else can see this screen.</source>
        <translation>Der eingegebene Name ist verdeckt. Sieh ihn nur an, wenn niemand sonst diesen Bildschirm sieht.</translation>
    </message>
    <message>
        <source>&amp;Hold to see it</source>
        <translation>Zum Ansehen &amp;halten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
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
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus Datei</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>AI took over</source>
        <translation>KI übernahm</translation>
    </message>
    <message>
        <source>List missing</source>
        <translation>Liste fehlte</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Joined late</source>
        <translation>Später dazu</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>jemanden</translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>Tagesrätsel vom %1</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2–%3</source>
        <extracomment>%1 is &quot;Won&quot;, &quot;Lost&quot; or &quot;Drew&quot;, and the others are scores.</extracomment>
        <translation>%1, %2:%3</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>next best: %L1</source>
        <translation>danach: %L1</translation>
    </message>
    <message>
        <source>the winner: %L1</source>
        <translation>der Sieger: %L1</translation>
    </message>
    <message>
        <source>Took back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>a shared win</source>
        <translation>geteilter Sieg</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Home (N)</source>
        <translation>Startseite (N)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Klassenbericht</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review progress</source>
        <translation>Fortschritt der Analyse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Graph of the scores</source>
        <translation>Diagramm der Punktestände</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Ab hier neu spielen</translation>
    </message>
    <message>
        <source>Whose words to show</source>
        <translation>Wessen Wörter gezeigt werden</translation>
    </message>
</context>
<context>
    <name>SalvageReport</name>
    <message>
        <source>Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Wiederhergestellte Partien: %L1. Nicht wiederhergestellt: %L2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the recovered games came from a backup, and may lack the latest moves.</source>
        <translation>
            <numerusform>%Ln der wiederhergestellten Partien stammt aus einer Sicherung; die letzten Züge können fehlen.</numerusform>
            <numerusform>%Ln der wiederhergestellten Partien stammen aus einer Sicherung; die letzten Züge können fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>So much of the file is gone that other games may be lost without a trace.</source>
        <translation>Von der Datei fehlt so viel, dass weitere Partien spurlos verloren sein können.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>it comes from a newer release of Wordring (format %1; this release reads up to %2) and is left untouched</source>
        <translation>sie stammt aus einer neueren Version von Wordring (Format %1; diese Version liest bis %2) und bleibt unverändert</translation>
    </message>
    <message>
        <source>it is not a Wordring database</source>
        <translation>das ist keine Wordring-Datenbank</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Name suchen</translation>
    </message>
    <message>
        <source>Enter opens a game’s review. Ctrl+1 to Ctrl+6 sort by a column.</source>
        <translation>Die Eingabetaste öffnet die Analyse eines Spiels. Strg+1 bis Strg+6 sortieren nach einer Spalte.</translation>
    </message>
    <message>
        <source>Show all results</source>
        <translation>Alle Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Each player’s best</source>
        <translation>Das Beste jedes Spielers</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Changes are kept as you make them.</source>
        <translation>Änderungen werden sofort gespeichert.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Text grows as far as the window has room for it.</source>
        <translation>Der Text wächst, soweit das Fenster Platz bietet.</translation>
    </message>
    <message>
        <source>Animations, celebrations and sounds</source>
        <translation>Animationen, Jubel und Töne</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Sprache der Wörter</translation>
    </message>
    <message>
        <source>For new games, daily challenges and the lists that you add.</source>
        <translation>Für neue Spiele, Tagesrätsel und die Listen, die du hinzufügst.</translation>
    </message>
    <message>
        <source>Language of the menus</source>
        <translation>Sprache der Menüs</translation>
    </message>
    <message>
        <source>Opponents’ speed</source>
        <translation>Tempo der Gegner</translation>
    </message>
</context>
<context>
    <name>SpellingText</name>
    <message>
        <source>Word %1 of %2</source>
        <translation>Wort %1 von %2</translation>
    </message>
    <message>
        <source>Word %1</source>
        <translation>Wort %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>%1 von %n gefunden</numerusform>
            <numerusform>%1 von %n gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the words found</source>
        <translation>%1 % der Wörter gefunden</translation>
    </message>
    <message>
        <source>This is how it is spelled</source>
        <translation>So schreibt man es</translation>
    </message>
    <message>
        <source>Right at the first try!</source>
        <translation>Gleich richtig!</translation>
    </message>
    <message>
        <source>You got it!</source>
        <translation>Richtig!</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 got it</source>
        <translation>
            <numerusform>%n von %1 hat es richtig</numerusform>
            <numerusform>%n von %1 haben es richtig</numerusform>
        </translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>Die schwersten Wörter</translation>
    </message>
    <message>
        <source>At the first try</source>
        <translation>Im ersten Versuch</translation>
    </message>
    <message>
        <source>At a later try</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Best word</source>
        <translation>Bestes Wort</translation>
    </message>
    <message>
        <source>Longest overlap</source>
        <translation>Längste Überlappung</translation>
    </message>
    <message>
        <source>Word Wrestle wins</source>
        <translation>Siege in Word Wrestle</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Word Wrestle: points a turn</source>
        <translation>Word Wrestle: Punkte pro Zug</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>Ergebnisse im Zeitverlauf</translation>
    </message>
    <message>
        <source>Finish a game of this kind to start the graph.</source>
        <translation>Beende ein solches Spiel, um das Diagramm zu beginnen.</translation>
    </message>
    <message>
        <source>Finish a game, and your statistics appear here.</source>
        <translation>Beende ein Spiel, dann erscheint hier deine Statistik.</translation>
    </message>
    <message>
        <source>Levels 1–4</source>
        <translation>Stufen 1–4</translation>
    </message>
    <message>
        <source>Levels 5–8</source>
        <translation>Stufen 5–8</translation>
    </message>
    <message>
        <source>Levels 9–10</source>
        <translation>Stufen 9–10</translation>
    </message>
    <message>
        <source>Levels 11–12</source>
        <translation>Stufen 11–12</translation>
    </message>
    <message>
        <source>Word Wrestle: rating</source>
        <translation>Word Wrestle: Wertung</translation>
    </message>
    <message>
        <source>Word Wrestle: Fresh words rating</source>
        <translation>Word Wrestle: Wertung für Neue Wörter</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>of Word Forger’s target</source>
        <translation>vom Ziel in Word Forger</translation>
    </message>
    <message>
        <source>Word Forger: how close to the target</source>
        <translation>Word Forger: wie nah am Ziel</translation>
    </message>
</context>
<context>
    <name>StoredGames</name>
    <message>
        <source>%1: this is not a readable folder</source>
        <translation>%1: Das ist kein lesbarer Ordner</translation>
    </message>
    <message>
        <source>its games have yet to be recovered</source>
        <translation>ihre Spiele müssen noch wiederhergestellt werden</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>&amp;Wait</source>
        <translation>&amp;Warten</translation>
    </message>
    <message>
        <source>Hand to &amp;AI</source>
        <translation>An K&amp;I geben</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>&amp;Copy invitation</source>
        <translation>Einladung &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Start now</source>
        <translation>&amp;Jetzt starten</translation>
    </message>
    <message>
        <source>End the round for all</source>
        <translation>Runde für alle beenden</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>A&amp;llow</source>
        <translation>Erlau&amp;ben</translation>
    </message>
</context>
<context>
    <name>TableNews</name>
    <message>
        <source>The host has left the game for now. It goes on when they are back.</source>
        <translation>Der Gastgeber hat das Spiel vorerst verlassen. Es geht weiter, sobald er zurück ist.</translation>
    </message>
    <message>
        <source>Reconnecting to the host at %1…</source>
        <translation>Verbindung zum Gastgeber unter %1 wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Your word will be sent as soon as possible.</source>
        <translation>Dein Wort wird so bald wie möglich gesendet.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 ist abwesend.</translation>
    </message>
    <message>
        <source>%1 are away.</source>
        <translation>%1 sind abwesend.</translation>
    </message>
    <message>
        <source>The host can wait, or let an AI play on.</source>
        <translation>Der Gastgeber kann warten oder eine KI weiterspielen lassen.</translation>
    </message>
    <message>
        <source>Waiting for %1 to come back.</source>
        <translation>Warten auf die Rückkehr von %1.</translation>
    </message>
    <message>
        <source>Nobody else is at the table now.</source>
        <translation>Außer dir ist niemand mehr am Tisch.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree to a rematch.</source>
        <translation>Warten auf die Zusage von %1 zur Revanche.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 möchte eine Revanche.</translation>
    </message>
    <message>
        <source>%1 want a rematch.</source>
        <translation>%1 möchten eine Revanche.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Warte auf die anderen.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) want a rematch.</source>
        <translation>
            <numerusform>%n Spieler will eine Revanche.</numerusform>
            <numerusform>%n Spieler wollen eine Revanche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone asks to play on as %1.</source>
        <translation>Jemand möchte als %1 weiterspielen.</translation>
    </message>
    <message>
        <source>The next round starts for everyone at once.</source>
        <translation>Die nächste Runde beginnt für alle zugleich.</translation>
    </message>
    <message>
        <source>Everyone is waiting for you to go on.</source>
        <translation>Alle warten darauf, dass du weitermachst.</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>Der Gastgeber hat das Spiel angehalten.</translation>
    </message>
    <message>
        <source>The host will start the next round.</source>
        <translation>Der Gastgeber startet die nächste Runde.</translation>
    </message>
    <message>
        <source>You need not wait for the others.</source>
        <translation>Du musst nicht auf die anderen warten.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are away.</source>
        <translation>
            <numerusform>%n Spieler ist abwesend.</numerusform>
            <numerusform>%n Spieler sind abwesend.</numerusform>
        </translation>
    </message>
    <message>
        <source>They can rejoin at %1</source>
        <translation>Zurück geht es über %1</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>QR code of the table’s address</source>
        <translation>QR-Code mit der Adresse des Tisches</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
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
        <translation>Klassenbericht</translation>
    </message>
</context>
<context>
    <name>TodayPanel</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>TutorialPage</name>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Full rules…</source>
        <translation>Alle Regeln…</translation>
    </message>
</context>
<context>
    <name>WaitingGame</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>WholeFile</name>
    <message>
        <source>%1: the file can&apos;t be written (%2)</source>
        <translation>%1: Die Datei lässt sich nicht schreiben (%2)</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Import a word list</source>
        <translation>Wortliste importieren</translation>
    </message>
    <message>
        <source>Your word list</source>
        <translation>Deine Wortliste</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Liste wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the list</source>
        <translation>Liste wird gelesen</translation>
    </message>
    <message>
        <source>Preview of the list</source>
        <translation>Vorschau der Liste</translation>
    </message>
    <message>
        <source>Words taken</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>So wurde die Datei gelesen</translation>
    </message>
    <message>
        <source>Why entries were skipped</source>
        <translation>Warum Einträge übersprungen wurden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>Liste &amp;verwenden</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Name der Liste</translation>
    </message>
    <message>
        <source>Words of the list</source>
        <translation>Wörter der Liste</translation>
    </message>
    <message>
        <source>Type or paste the words here. To give one a clue, put it on a line of its own, as in “habitat: where an animal lives”.</source>
        <translation>Tippe oder füge die Wörter hier ein. Ein Wort mit Hinweis steht in einer eigenen Zeile, etwa „habitat: Lebensraum“.</translation>
    </message>
    <message>
        <source>The words that are taken will show here.</source>
        <translation>Die übernommenen Wörter erscheinen hier.</translation>
    </message>
    <message>
        <source>This list can&apos;t be used</source>
        <translation>Diese Liste lässt sich nicht verwenden</translation>
    </message>
    <message>
        <source>With a clue</source>
        <translation>Mit Hinweis</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>Bl&amp;att</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Trenner</translation>
    </message>
    <message>
        <source>Choose one, or type the characters that part a word from its clue</source>
        <translation>Wähle einen, oder tippe die Zeichen, die ein Wort von seinem Hinweis trennen</translation>
    </message>
    <message>
        <source>Words are &amp;in</source>
        <translation>Wörter &amp;in</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Sprache der Wörter</translation>
    </message>
    <message>
        <source>For Word Wrestle</source>
        <translation>Für Word Wrestle</translation>
    </message>
</context>
<context>
    <name>WordListStore</name>
    <message>
        <source>There is no copy of the word list “%1” on this computer. Import the list again.</source>
        <translation>Auf diesem Computer gibt es keine Kopie der Wortliste „%1“. Importiere die Liste erneut.</translation>
    </message>
    <message>
        <source>The copy of the word list “%1” in %2 can&apos;t be read: %3</source>
        <translation>Die Kopie der Wortliste „%1“ in %2 lässt sich nicht lesen: %3</translation>
    </message>
    <message>
        <source>The copy of the word list “%1” in %2 is damaged. Import the list again.</source>
        <translation>Die Kopie der Wortliste „%1“ in %2 ist beschädigt. Importiere die Liste erneut.</translation>
    </message>
    <message>
        <source>A copy of the word list “%1” can&apos;t be kept in %2: %3</source>
        <translation>In %2 lässt sich keine Kopie der Wortliste „%1“ ablegen: %3</translation>
    </message>
    <message>
        <source>The folder can&apos;t be created</source>
        <translation>Der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>%1 can&apos;t be deleted: %2</source>
        <translation>%1 lässt sich nicht löschen: %2</translation>
    </message>
</context>
<context>
    <name>WordPanel</name>
    <message>
        <source>How close to the target</source>
        <translation>Wie nah am Ziel</translation>
    </message>
</context>
<context>
    <name>WordSourceBox</name>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>My lists…</source>
        <translation>Meine Listen…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Human</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>A person at this computer.</source>
        <translation>Eine Person an diesem Computer.</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>A place in the standings, or a card&apos;s in the order of play. The others serve for every higher number.</extracomment>
        <translation>1.</translation>
    </message>
    <message numerus="yes">
        <source>%n other player(s)</source>
        <translation>
            <numerusform>%n Mitspieler</numerusform>
            <numerusform>%n Mitspieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>A valid word</source>
        <translation>Ein gültiges Wort</translation>
    </message>
    <message>
        <source>Not in the dictionary</source>
        <translation>Nicht im Wörterbuch</translation>
    </message>
    <message>
        <source>Already played</source>
        <translation>Schon gespielt</translation>
    </message>
    <message>
        <source>That card can’t be used now</source>
        <translation>Diese Karte ist jetzt nicht einsetzbar</translation>
    </message>
    <message>
        <source>Unranked: quit early</source>
        <translation>Ohne Rang: aufgegeben</translation>
    </message>
    <message>
        <source>Unranked: played with hints</source>
        <translation>Ohne Rang: mit Tipps gespielt</translation>
    </message>
    <message>
        <source>Unranked: a move was taken back</source>
        <translation>Ohne Rang: Zug zurückgenommen</translation>
    </message>
    <message>
        <source>Unranked: opened from a file</source>
        <translation>Ohne Rang: aus einer Datei geöffnet</translation>
    </message>
    <message>
        <source>Unranked: not the first try</source>
        <translation>Ohne Rang: nicht der erste Versuch</translation>
    </message>
    <message>
        <source>Unranked: an AI took over a seat</source>
        <translation>Ohne Rang: Eine KI hat übernommen</translation>
    </message>
    <message>
        <source>Unranked: its word list was missing</source>
        <translation>Ohne Rang: Die Wortliste fehlte</translation>
    </message>
    <message>
        <source>Plays everyday words, misses some overlaps and often forgets its cards.</source>
        <translation>Spielt Alltagswörter, übersieht manche Überlappung und vergisst oft ihre Karten.</translation>
    </message>
    <message>
        <source>Won %1–%2 against %3</source>
        <extracomment>%1 and %2 are scores, and %3 names one opponent or, after &quot;against&quot;, perhaps several.</extracomment>
        <translation>%1:%2 gewonnen gegen %3</translation>
    </message>
    <message>
        <source>Drew %1–%2 against %3</source>
        <translation>%1:%2 unentschieden gegen %3</translation>
    </message>
    <message>
        <source>Lost %1–%2 to %3</source>
        <translation>%1:%2 verloren gegen %3</translation>
    </message>
    <message>
        <source>Lost %1–%2, against %3</source>
        <translation>%1:%2 verloren, gegen %3</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is the name of a word list.</extracomment>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>Not on this list</source>
        <translation>Nicht auf dieser Liste</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n player(s)…</source>
        <translation>
            <numerusform>Warten auf %n Spieler…</numerusform>
            <numerusform>Warten auf %n Spieler…</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>Unranked: joined late</source>
        <translation>Ohne Rang: später dazugekommen</translation>
    </message>
    <message>
        <source>Only the letters %1 count</source>
        <translation>Nur %1 zählen</translation>
    </message>
    <message>
        <source>Adds no letter</source>
        <translation>Fügt keinen Buchstaben an</translation>
    </message>
    <message>
        <source>Only adds an ending</source>
        <translation>Hängt nur eine Endung an</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Fresh words rating %1</source>
        <translation>Wertung für Neue Wörter %1</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>You are behind, so it counts as a loss for your rating.</source>
        <translation>Du liegst zurück, daher zählt es für deine Wertung als Niederlage.</translation>
    </message>
    <message>
        <source>Words need three letters or more</source>
        <translation>Wörter brauchen mindestens drei Buchstaben</translation>
    </message>
    <message>
        <source>Plays everyday words with short overlaps.</source>
        <translation>Spielt Alltagswörter mit kurzen Überlappungen.</translation>
    </message>
    <message>
        <source>Knows everyday words well, finds good overlaps and uses its cards.</source>
        <translation>Kennt Alltagswörter gut, findet gute Überlappungen und nutzt ihre Karten.</translation>
    </message>
    <message>
        <source>Knows many words, and sometimes thinks about your reply.</source>
        <translation>Kennt viele Wörter und denkt manchmal an deine Antwort.</translation>
    </message>
    <message>
        <source>Knows many words, thinks about your reply and saves its cards.</source>
        <translation>Kennt viele Wörter, denkt an deine Antwort und spart ihre Karten auf.</translation>
    </message>
    <message>
        <source>Knows rare words, and hardly ever leaves you an easy ending.</source>
        <translation>Kennt seltene Wörter und lässt dir fast nie ein leichtes Ende.</translation>
    </message>
    <message>
        <source>Knows every word and thinks ahead to the end of the game.</source>
        <translation>Kennt jedes Wort und denkt bis zum Spielende voraus.</translation>
    </message>
    <message>
        <source>%L1st</source>
        <translation>%L1.</translation>
    </message>
    <message>
        <source>%L1nd</source>
        <translation>%L1.</translation>
    </message>
    <message>
        <source>%L1rd</source>
        <translation>%L1.</translation>
    </message>
    <message>
        <source>%L1th</source>
        <translation>%L1.</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <extracomment>As in &quot;18th of 24&quot;.</extracomment>
        <translation>%1 von %L2</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>Englische Wörter</translation>
    </message>
    <message>
        <source>German words</source>
        <translation>Deutsche Wörter</translation>
    </message>
    <message>
        <source>French words</source>
        <translation>Französische Wörter</translation>
    </message>
    <message>
        <source>Spanish words</source>
        <translation>Spanische Wörter</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <extracomment>%1 is a language&apos;s name in that language.</extracomment>
        <translation>Wörter: %1</translation>
    </message>
    <message>
        <source>Uses a letter you don’t have</source>
        <translation>Dir fehlt ein Buchstabe dafür</translation>
    </message>
    <message>
        <source>Not a root word</source>
        <translation>Keine Grundform</translation>
    </message>
    <message>
        <source>Spelling: %1</source>
        <extracomment>%1 is the name of a word list.</extracomment>
        <translation>Rechtschreibung: %1</translation>
    </message>
    <message>
        <source>Not the right spelling</source>
        <translation>So schreibt man es nicht</translation>
    </message>
    <message>
        <source>Provisional Fresh words rating %1</source>
        <translation>Vorläufige Wertung für Neue Wörter %1</translation>
    </message>
    <message>
        <source>Provisional rating %1</source>
        <translation>Vorläufige Wertung %1</translation>
    </message>
</context>
<context>
    <name>WrestleBoard</name>
    <message>
        <source>Take back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Play word</source>
        <translation>Wort spielen</translation>
    </message>
    <message>
        <source>Letter tiles</source>
        <translation>Buchstabensteine</translation>
    </message>
</context>
<context>
    <name>WrestleJson</name>
    <message>
        <source>move %1 comes after the end of the game</source>
        <translation>Zug %1 liegt nach dem Spielende</translation>
    </message>
    <message>
        <source>a pass can&apos;t have a word</source>
        <translation>wer passt, kann kein Wort spielen</translation>
    </message>
    <message>
        <source>the word is empty; a pass is {&quot;pass&quot;: true}</source>
        <translation>das Wort ist leer; Passen schreibt sich {&quot;pass&quot;: true}</translation>
    </message>
</context>
<context>
    <name>WrestleSetup</name>
    <message>
        <source>Players, in order of play</source>
        <translation>Spieler in Zugreihenfolge</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Zuguhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Start word</source>
        <translation>Startwort</translation>
    </message>
    <message>
        <source>Your start word</source>
        <translation>Dein Startwort</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Wort eingeben</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Neue Wörter</translation>
    </message>
    <message>
        <source>A word must add a letter, and not just an ending.</source>
        <translation>Ein Wort muss Buchstaben anfügen, und nicht nur eine Endung.</translation>
    </message>
</context>
<context>
    <name>WrestleTableSettings</name>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Runden</translation>
    </message>
    <message>
        <source>&amp;Turn clock</source>
        <translation>&amp;Zuguhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Start &amp;word</source>
        <translation>Start&amp;wort</translation>
    </message>
    <message>
        <source>Your start word</source>
        <translation>Dein Startwort</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Wort eingeben</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Neue Wörter</translation>
    </message>
    <message>
        <source>A word must add a letter, and not just an ending.</source>
        <translation>Ein Wort muss Buchstaben anfügen, und nicht nur eine Endung.</translation>
    </message>
</context>
<context>
    <name>WrestleText</name>
    <message>
        <source>Remove Last Letter</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Flip Word</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Mirror Letters</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>%1 is not in the dictionary.</source>
        <translation>%1 steht nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>%1 is a form of %2. Only root words count.</source>
        <translation>%1 ist eine Form von %2. Nur Grundformen zählen.</translation>
    </message>
    <message>
        <source>%1 has already been used in this game.</source>
        <translation>%1 kam in diesem Spiel schon vor.</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>Marks the word that a Word Wrestle chain began with.</extracomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>(passed)</source>
        <translation>(gepasst)</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Ohne Rang</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Your turn: start a word with the end of the chain.</source>
        <translation>Du bist dran: Beginne ein Wort mit dem Kettenende.</translation>
    </message>
    <message>
        <source>%1, start a word with the end of the chain.</source>
        <translation>%1, beginne ein Wort mit dem Kettenende.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warten auf %1…</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 denkt nach…</translation>
    </message>
    <message>
        <source>%1 uses %2.</source>
        <translation>%1 nutzt %2.</translation>
    </message>
    <message>
        <source>%1: an overlap of %2 scores %3</source>
        <extracomment>%1 is a player&apos;s name, %2 the overlap, %3 a sum such as &quot;4×4 = 16&quot;.</extracomment>
        <translation>%1: Überlappung %2 bringt %3</translation>
    </message>
    <message>
        <source>%1: no overlap, 0 points</source>
        <translation>%1: keine Überlappung, 0 Punkte</translation>
    </message>
    <message>
        <source>%1: 0 so far; “%2” would score %3</source>
        <translation>%1: bisher 0; „%2“ brächte %3</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 hat gepasst.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 for %n point(s).</source>
        <translation>
            <numerusform>%1 hat %2 für %n Punkt gespielt.</numerusform>
            <numerusform>%1 hat %2 für %n Punkte gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 used %3 and played %2 for %n point(s).</source>
        <extracomment>%3 is a list of cards.</extracomment>
        <translation>
            <numerusform>%1 hat %3 genutzt und %2 für %n Punkt gespielt.</numerusform>
            <numerusform>%1 hat %3 genutzt und %2 für %n Punkte gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim for an overlap of %1.</source>
        <translation>Ziele auf eine Überlappung von %1.</translation>
    </message>
    <message>
        <source>Start with “%1”.</source>
        <translation>Beginne mit „%1“.</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Versuche „%1“.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Nutze %1.</translation>
    </message>
    <message>
        <source>%1 is not on this list.</source>
        <translation>%1 steht nicht auf dieser Liste.</translation>
    </message>
    <message>
        <source>an overlap of %1, but it adds no letter yet</source>
        <translation>Überlappung %1, aber noch ohne neuen Buchstaben</translation>
    </message>
    <message>
        <source>this only adds an ending to %1</source>
        <translation>das hängt nur eine Endung an %1</translation>
    </message>
    <message>
        <source>%1 adds no letter. With Fresh words, a word must add one.</source>
        <translation>%1 fügt keinen Buchstaben an. Bei „Neue Wörter“ muss ein Wort einen anfügen.</translation>
    </message>
    <message>
        <source>%1 only adds an ending to %2. With Fresh words, that doesn’t count.</source>
        <translation>%1 hängt nur eine Endung an %2. Bei „Neue Wörter“ zählt das nicht.</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Neue Wörter</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 says why their word would not count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Takes the last letter off the chain.</source>
        <translation>Nimmt den letzten Buchstaben von der Kette.</translation>
    </message>
    <message>
        <source>Turns the whole chain round, so its start becomes its end.</source>
        <translation>Dreht die ganze Kette um: Ihr Anfang wird zum Ende.</translation>
    </message>
    <message>
        <source>Swaps u and n, m and w, d and b all along the chain.</source>
        <translation>Tauscht in der ganzen Kette u und n, m und w, d und b.</translation>
    </message>
    <message>
        <source>Here %1 would only add its ending to %2.</source>
        <translation>Hier würde %1 nur seine Endung an %2 hängen.</translation>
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
        <translation>Überlappe die Kette</translation>
    </message>
    <message>
        <source>You hold three cards, and can use each once in a game.</source>
        <translation>Du hast drei Karten und kannst jede einmal pro Spiel einsetzen.</translation>
    </message>
    <message>
        <source>Cards change the chain for everyone. Until you play your word, you can put them back.</source>
        <translation>Karten ändern die Kette für alle. Bis du dein Wort spielst, kannst du sie zurücklegen.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1&#xa0;s pro Zug</translation>
    </message>
    <message>
        <source>Own start word</source>
        <translation>Eigenes Startwort</translation>
    </message>
    <message>
        <source>An overlap of 4 scores 4 × 4 = 16</source>
        <translation>Eine Überlappung von 4 bringt 4 × 4 = 16</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Start a word with the end of the chain. The rest of your word joins the chain.</source>
        <translation>Beginne ein Wort mit dem Ende der Kette. Der Rest deines Wortes kommt an die Kette.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Enter plays the word, Esc clears it, and Ctrl+1 to Ctrl+3 choose cards.</source>
        <translation>Enter spielt das Wort, Esc leert es, und Strg+1 bis Strg+3 wählen Karten.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best overlap in %1 of %n round(s)</source>
        <translation>
            <numerusform>Beste Überlappung in %1 von %n Runde</numerusform>
            <numerusform>Beste Überlappung in %1 von %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>STAND</translation>
    </message>
    <message>
        <source>Start your word with the end of the chain. Click its %1 and add %2, or type “%3”. Then play it.</source>
        <translation>Beginne dein Wort mit dem Kettenende. Klicke auf das %1 und ergänze %2 oder tippe „%3“. Spiele es dann.</translation>
    </message>
    <message>
        <source>That s is in the way. Choose the Remove card, then play “%1”.</source>
        <translation>Das s ist im Weg. Wähle die Karte „Kürzen“ und spiele dann „%1“.</translation>
    </message>
    <message>
        <source>Flip reverses the chain, so its start becomes its end. Choose the Flip card, then play “%1”.</source>
        <translation>„Wenden“ dreht die Kette um: Ihr Anfang wird zum Ende. Wähle diese Karte und spiele dann „%1“.</translation>
    </message>
    <message>
        <source>Mirror swaps u and n, m and w, d and b. Choose the Mirror card, then play “%1”.</source>
        <translation>„Spiegeln“ tauscht u und n, m und w, d und b. Wähle diese Karte und spiele dann „%1“.</translation>
    </message>
    <message>
        <source>Only root words count (%1, not %2), and each only once. A refused word costs nothing.</source>
        <translation>Nur Grundformen gelten (%1, nicht %2), und jede nur einmal. Ein abgelehntes Wort kostet nichts.</translation>
    </message>
    <message>
        <source>You can use several cards in one turn, in any order.</source>
        <translation>Du kannst in einem Zug mehrere Karten spielen, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Neue Wörter</translation>
    </message>
    <message>
        <source>Most of your points came from adding an ending or retyping the chain’s end, and Fresh words takes both tricks away.</source>
        <translation>Die meisten Punkte hast du mit Endungen oder dem Abtippen des Kettenendes geholt, und „Neue Wörter“ nimmt dir beide Tricks.</translation>
    </message>
    <message>
        <source>Try Fresh words</source>
        <translation>„Neue Wörter“ versuchen</translation>
    </message>
    <message>
        <source>Start your word with the end of the chain.
A longer overlap scores much more.</source>
        <translation>Beginne dein Wort mit dem Kettenende.
Mehr Überlappung bringt viel mehr.</translation>
    </message>
    <message>
        <source>The overlap times itself is your score. Only root words count (%1, not %2), and each only once.</source>
        <translation>Die Überlappung mal sich selbst ergibt deine Punkte. Nur Grundformen gelten (%1, nicht %2), und jede nur einmal.</translation>
    </message>
    <message>
        <source>Retyping the chain’s end is allowed too, and so is a new word made with an ending, unless you choose Fresh words. You are ready to play!</source>
        <translation>Das Kettenende abzutippen ist auch erlaubt, ebenso ein neues Wort durch eine Endung, außer bei „Neue Wörter“. Jetzt kann es losgehen!</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The letters that your word shares with the chain are the overlap. Multiply it by itself: 2 letters score 4, 3 score 9, and 5 score 25.</source>
        <translation>Die Buchstaben, die dein Wort mit der Kette teilt, sind die Überlappung. Nimm sie mit sich selbst mal: 2 Buchstaben bringen 4, 3 bringen 9 und 5 bringen 25.</translation>
    </message>
    <message>
        <source>You have three, and each works once. Choose any of them just before your word. They change the chain for everyone.</source>
        <translation>Du hast drei, und jede wirkt einmal. Wähle direkt vor deinem Wort so viele, wie du willst. Sie ändern die Kette für alle.</translation>
    </message>
    <message>
        <source>Everyone has one turn in each round. The highest total after the last round wins.</source>
        <translation>In jeder Runde ist jeder einmal dran. Wer nach der letzten Runde die meisten Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>With this option, a word must add a letter, and not just an ending to a word in the chain. Without it, both tricks are allowed.</source>
        <translation>Mit dieser Option muss ein Wort Buchstaben anfügen, und nicht nur eine Endung an ein Wort der Kette. Ohne sie sind beide Tricks erlaubt.</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Zuguhr</translation>
    </message>
    <message>
        <source>With this option, you lose your turn when the time is up.</source>
        <translation>Mit dieser Option verlierst du deinen Zug, wenn die Zeit um ist.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>A number for how well you play. It goes up when you beat an AI and down when you lose, and it helps Wordring suggest a level. Games alone against one AI count, if they have five rounds or more and you didn’t choose the start word. After round 2, quitting, a hint or a take-back while you are behind counts as a loss.</source>
        <translation>Eine Zahl dafür, wie gut du spielst. Sie steigt, wenn du eine KI besiegst, und sinkt, wenn du verlierst. Damit schlägt Wordring dir eine Stufe vor. Es zählen Spiele allein gegen eine KI, mit mindestens fünf Runden und ohne eigenes Startwort. Liegst du nach Runde 2 zurück, zählen Aufgeben, ein Tipp oder ein Zug zurück als Niederlage.</translation>
    </message>
    <message>
        <source>Fair start</source>
        <translation>Fairer Start</translation>
    </message>
    <message>
        <source>Best words</source>
        <translation>Beste Wörter</translation>
    </message>
    <message>
        <source>Latest words</source>
        <translation>Letzte Wörter</translation>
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
        <translation>Wordring verwendet Qt %1, © The Qt Company Ltd und andere, unter der GNU Lesser General Public License, Version 3. Du darfst Qt durch eine eigene Fassung ersetzen. Der Text der Lizenz steht hier: %2</translation>
    </message>
    <message>
        <source>It also uses these libraries, each under its own licence: %1.</source>
        <translation>Es verwendet auch diese Bibliotheken, jede unter ihrer eigenen Lizenz: %1.</translation>
    </message>
    <message>
        <source>Their notices are here: %1</source>
        <translation>Ihre Lizenzhinweise stehen hier: %1</translation>
    </message>
    <message>
        <source>Their notices came with your system&apos;s packages.</source>
        <translation>Ihre Lizenzhinweise liegen den Paketen deines Systems bei.</translation>
    </message>
</context>
<context>
    <name>wordring::AiParticipant</name>
    <message>
        <source>An AI could not make its move, so it passes. %1</source>
        <translation>Eine KI konnte ihren Zug nicht machen und passt. %1</translation>
    </message>
</context>
<context>
    <name>wordring::Banner</name>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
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
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>Wird gespielt</translation>
    </message>
    <message>
        <source>Chosen %1</source>
        <extracomment>%1 is &quot;1st&quot;, &quot;2nd&quot; or &quot;3rd&quot;: the order in which the chosen cards apply.</extracomment>
        <translation>Als %1 gewählt</translation>
    </message>
    <message>
        <source>Click again to put it back.</source>
        <translation>Klicke noch einmal, um sie zurückzulegen.</translation>
    </message>
</context>
<context>
    <name>wordring::ChainView</name>
    <message>
        <source>The chain ends with %1, and starts with %2.</source>
        <translation>Die Kette endet mit %1 und beginnt mit %2.</translation>
    </message>
    <message>
        <source>%1, start the word with “%2”</source>
        <translation>%1, das Wort mit „%2“ beginnen</translation>
    </message>
    <message>
        <source>%1, in the chain</source>
        <translation>%1, in der Kette</translation>
    </message>
    <message>
        <source>%1, in your word</source>
        <translation>%1, in deinem Wort</translation>
    </message>
</context>
<context>
    <name>wordring::ClassReportDialog</name>
    <message>
        <source>try %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1: class report</source>
        <translation>%1: Klassenbericht</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
    </message>
    <message>
        <source>hardest words first</source>
        <translation>schwerste Wörter zuerst</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>Der Bericht konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>Save the class report</source>
        <translation>Klassenbericht speichern</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>Der Bericht ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it on another.</source>
        <translation>Dieser Computer hat keinen Drucker. Speichere ein PDF und drucke es an einem anderen.</translation>
    </message>
</context>
<context>
    <name>wordring::ClockFace</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::CodeDialog</name>
    <message>
        <source>Type or paste a game code first.</source>
        <translation>Gib zuerst einen Spielcode ein oder füge ihn ein.</translation>
    </message>
    <message>
        <source>A game code has only digits and letters, and never a U.</source>
        <translation>Ein Spielcode enthält nur Ziffern und Buchstaben, und nie ein U.</translation>
    </message>
    <message>
        <source>That code has a wrong, missing or extra character. Please check it.</source>
        <translation>In diesem Code ist ein Zeichen falsch, zu viel oder zu wenig. Bitte prüfe ihn.</translation>
    </message>
    <message>
        <source>That code comes from a newer release of Wordring.</source>
        <translation>Dieser Code stammt aus einer neueren Version von Wordring.</translation>
    </message>
    <message>
        <source>That game was played with someone’s own word list. Choose the same list in Settings first.</source>
        <translation>Dieses Spiel wurde mit einer eigenen Wortliste gespielt. Wähle zuerst dieselbe Liste in den Einstellungen.</translation>
    </message>
</context>
<context>
    <name>wordring::DailyCard</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the result, to share it</source>
        <translation>Ergebnis zum Teilen kopieren</translation>
    </message>
    <message>
        <source>Daily %1: %2</source>
        <translation>Tagesrätsel %1: %2</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>These start a daily challenge, and must not read like the &quot;Play&quot; of an ordinary game.</extracomment>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>wordring::DailyDialog</name>
    <message>
        <source>The same games for everyone today. Only your first try gets a rank.</source>
        <translation>Heute für alle dieselben Spiele. Nur dein erster Versuch bekommt einen Rang.</translation>
    </message>
    <message>
        <source>You can play a past day, but it won’t count for your streak.</source>
        <translation>Du kannst einen vergangenen Tag spielen, aber er zählt nicht für deine Serie.</translation>
    </message>
</context>
<context>
    <name>wordring::DefinitionView</name>
    <message>
        <source>Click a word, or press %1, for its meaning.</source>
        <translation>Klicke auf ein Wort oder drücke %1, um seine Bedeutung zu sehen.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <extracomment>%1 is the word that was chosen, %2 the word whose meaning is shown for it.</extracomment>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>Substantiv</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>Adjektiv</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>Adverb</translation>
    </message>
    <message>
        <source>A real word, but Wordring doesn’t have its meaning.</source>
        <translation>Ein echtes Wort, aber Wordring kennt seine Bedeutung nicht.</translation>
    </message>
    <message>
        <source>Not in the dictionary, so there is no meaning to show.</source>
        <translation>Nicht im Wörterbuch, daher ohne Bedeutung.</translation>
    </message>
</context>
<context>
    <name>wordring::Dictionaries</name>
    <message>
        <source>The word list “%1” is not available, so the built-in dictionary stands in. %2</source>
        <translation>Die Wortliste „%1“ ist nicht verfügbar, daher gilt das Standardwörterbuch. %2</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerBoard</name>
    <message>
        <source>Unranked</source>
        <translation>Ohne Rang</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Click tiles or type · Enter submits · Space shuffles</source>
        <translation>Klicken oder tippen · Enter gibt ab · Leertaste mischt</translation>
    </message>
    <message>
        <source>THIS ROUND</source>
        <translation>DIESE RUNDE</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left</source>
        <translation>
            <numerusform>Noch %n Versuch</numerusform>
            <numerusform>Noch %n Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for a word of %n letter(s).</source>
        <translation>
            <numerusform>Suche ein Wort mit %n Buchstaben.</numerusform>
            <numerusform>Suche ein Wort mit %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n letter(s) and starts with “%1”.</source>
        <translation>
            <numerusform>Es hat %n Buchstaben und beginnt mit „%1“.</numerusform>
            <numerusform>Es hat %n Buchstaben und beginnt mit „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Versuche „%1“.</translation>
    </message>
    <message>
        <source>Round %1. Your letters: %2</source>
        <translation>Runde %1. Deine Buchstaben: %2</translation>
    </message>
    <message>
        <source>You found every word.</source>
        <translation>Du hast alle Wörter gefunden.</translation>
    </message>
    <message>
        <source>Make a word from the tiles</source>
        <translation>Bilde ein Wort aus den Steinen</translation>
    </message>
    <message>
        <source>%1 letters + %2 bonus = %3 points, if it is a word</source>
        <translation>%1 Buchstaben + %2 Bonus = %3 Punkte, falls gültig</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), if it is a word</source>
        <translation>
            <numerusform>%n Punkt, falls gültig</numerusform>
            <numerusform>%n Punkte, falls gültig</numerusform>
        </translation>
    </message>
    <message>
        <source>No tries left</source>
        <translation>Kein Versuch mehr</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2. That cost nothing.</source>
        <extracomment>%2 is a verdict, such as &quot;Already played&quot;.</extracomment>
        <translation>%1: %2. Das hat nichts gekostet.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>Everyday words that would have scored more</source>
        <translation>Alltagswörter, die mehr gebracht hätten</translation>
    </message>
    <message>
        <source>No everyday word would have scored more.</source>
        <translation>Kein Alltagswort hätte mehr gebracht.</translation>
    </message>
    <message>
        <source>Make a word from the tiles. One uses all seven.</source>
        <translation>Bilde ein Wort aus den Steinen. Eines nutzt alle sieben.</translation>
    </message>
    <message>
        <source>A perfect round!</source>
        <translation>Eine perfekte Runde!</translation>
    </message>
    <message>
        <source>Beyond the target!</source>
        <translation>Ziel übertroffen!</translation>
    </message>
    <message>
        <source>New rank: %1</source>
        <translation>Neuer Rang: %1</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>You found “%1” from the list.</source>
        <translation>Du hast „%1“ aus der Liste gefunden.</translation>
    </message>
    <message>
        <source>The word from the list was “%1”.</source>
        <translation>Das Wort aus der Liste war „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>Clue: %1 (%n letter(s))</source>
        <translation>
            <numerusform>Hinweis: %1 (%n Buchstabe)</numerusform>
            <numerusform>Hinweis: %1 (%n Buchstaben)</numerusform>
        </translation>
    </message>
    <message>
        <source>That’s the one!</source>
        <translation>Das ist es!</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>STAND</translation>
    </message>
    <message>
        <source>You join in the next round.</source>
        <translation>Du spielst ab der nächsten Runde mit.</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Deine Wörter</translation>
    </message>
    <message>
        <source>Without the longest word, the game ends here.</source>
        <translation>Ohne das längste Wort endet das Spiel hier.</translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation>Rest zeigen</translation>
    </message>
    <message>
        <source>End round</source>
        <translation>Runde beenden</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n try(s)</source>
        <translation>
            <numerusform>%1 / %n Versuch</numerusform>
            <numerusform>%1 / %n Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished: %1 / %2</source>
        <translation>Fertig: %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s): %1</source>
        <translation>
            <numerusform>%n Buchstabe: %1</numerusform>
            <numerusform>%n Buchstaben: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your score can’t go below 0.</source>
        <translation>Weniger als 0 Punkte gibt es nicht.</translation>
    </message>
    <message>
        <source>Every word!</source>
        <translation>Alle Wörter!</translation>
    </message>
    <message>
        <source>Without it, the game ends here.</source>
        <translation>Ohne dieses Wort endet das Spiel hier.</translation>
    </message>
    <message>
        <source>The other words, everyday ones first</source>
        <translation>Die anderen Wörter, Alltagswörter zuerst</translation>
    </message>
    <message>
        <source>The rest, and what they mean</source>
        <translation>Der Rest, mit Bedeutung</translation>
    </message>
    <message>
        <source>These letters make no word.</source>
        <translation>Diese Buchstaben ergeben kein Wort.</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>Find the longest word to earn another round</source>
        <translation>Mit dem längsten Wort geht es weiter</translation>
    </message>
    <message>
        <source>Fill every blank. A wrong word costs nothing.</source>
        <translation>Fülle alle Lücken. Fehler kosten nichts.</translation>
    </message>
    <message>
        <source>You have no tile for %1</source>
        <translation>Du hast keinen Stein für %1</translation>
    </message>
    <message numerus="yes">
        <source>You have no tile for %1, so this word would cost %n point(s)</source>
        <translation>
            <numerusform>Du hast keinen Stein für %1. Das Wort würde %n Punkt kosten</numerusform>
            <numerusform>Du hast keinen Stein für %1. Das Wort würde %n Punkte kosten</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up this word</source>
        <translation>Dieses Wort aufgeben</translation>
    </message>
    <message>
        <source>It starts with “%1”.</source>
        <translation>Es beginnt mit „%1“.</translation>
    </message>
    <message>
        <source>Your words so far</source>
        <translation>Deine Wörter bisher</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message numerus="yes">
        <source>Spell the word for %n point(s)</source>
        <translation>
            <numerusform>Schreibe das Wort für %n Punkt</numerusform>
            <numerusform>Schreibe das Wort für %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>Tagesrätsel vom %1</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerReview</name>
    <message>
        <source>Also missed</source>
        <translation>Auch verpasst</translation>
    </message>
    <message>
        <source>ROUNDS</source>
        <translation>RUNDEN</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Der Rest</translation>
    </message>
    <message>
        <source>Rarer words</source>
        <translation>Seltenere Wörter</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerSetup</name>
    <message>
        <source>Nobody</source>
        <translation>Niemanden</translation>
    </message>
</context>
<context>
    <name>wordring::GameBoard</name>
    <message>
        <source>A hint keeps this game off the leaderboard.</source>
        <translation>Mit einem Tipp kommt dieses Spiel nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Show hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>There is no word left to hint at.</source>
        <translation>Es ist kein Wort für einen Tipp übrig.</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Taking a move back keeps this game off the leaderboard.</source>
        <translation>Nimmst du einen Zug zurück, kommt dieses Spiel nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>Does everyone agree to take the last move back?</source>
        <translation>Sind alle einverstanden, den letzten Zug zurückzunehmen?</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>Einverstanden</translation>
    </message>
    <message>
        <source>End this game for everyone at the table?</source>
        <translation>Dieses Spiel für alle am Tisch beenden?</translation>
    </message>
    <message>
        <source>Leave this game for good? An AI will play your seat.</source>
        <translation>Dieses Spiel endgültig verlassen? Eine KI übernimmt deinen Platz.</translation>
    </message>
    <message>
        <source>End this game now? “Home” keeps it for later.</source>
        <translation>Dieses Spiel jetzt beenden? „Startseite“ hebt es für später auf.</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Leave this race for good?</source>
        <translation>Dieses Rennen endgültig verlassen?</translation>
    </message>
    <message>
        <source>“%1” can’t be part of a word: only the letters %2 count.</source>
        <translation>„%1“ kann nicht Teil eines Worts sein: Nur %2 zählen.</translation>
    </message>
    <message>
        <source>If you quit, you can’t get on the leaderboard for this challenge.</source>
        <translation>Wenn du aufgibst, kommst du mit diesem Rätsel nicht in die Bestenliste.</translation>
    </message>
</context>
<context>
    <name>wordring::GameController</name>
    <message>
        <source>It starts with “%1”.</source>
        <translation>Es beginnt mit „%1“.</translation>
    </message>
</context>
<context>
    <name>wordring::GameMenu</name>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a game&apos;s name.</extracomment>
        <translation>Neues %1</translation>
    </message>
    <message>
        <source>This table can’t play those words now. Finish its game, or leave the table first.</source>
        <translation>Dieser Tisch kann diese Wörter jetzt nicht spielen. Beende zuerst sein Spiel, oder verlass den Tisch.</translation>
    </message>
</context>
<context>
    <name>wordring::GameSession</name>
    <message>
        <source>This code was made with another edition of the dictionary. The settings are the same, but the letters may differ.</source>
        <translation>Dieser Code stammt von einer anderen Ausgabe des Wörterbuchs. Die Einstellungen sind gleich, aber die Buchstaben können abweichen.</translation>
    </message>
    <message>
        <source>This game was played over the network, and the file with the way back to its table is gone, so it can’t go on. “End game” moves it to the history.</source>
        <translation>Dieses Spiel lief über das Netzwerk, und die Datei mit dem Weg zurück zum Tisch fehlt. Es kann daher nicht weitergehen. Wenn du es beendest, kommt es in den Verlauf.</translation>
    </message>
</context>
<context>
    <name>wordring::GameStore</name>
    <message>
        <source>A name has 1 to %1 characters.</source>
        <translation>Ein Name hat 1 bis %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>wordring::GuestMenu</name>
    <message>
        <source>G&amp;uests</source>
        <translation>&amp;Gäste</translation>
    </message>
    <message>
        <source>End the round for all</source>
        <translation>Runde für alle beenden</translation>
    </message>
    <message>
        <source>Skip this turn</source>
        <translation>Zug überspringen</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Pause for everyone</source>
        <translation>Pause für alle</translation>
    </message>
    <message>
        <source>Wait for me between rounds</source>
        <translation>Zwischen den Runden auf mich warten</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>Tisch sperren</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (abwesend)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Let phones say the word</source>
        <translation>Handys dürfen das Wort vorlesen</translation>
    </message>
</context>
<context>
    <name>wordring::HandView</name>
    <message>
        <source>No cards left</source>
        <translation>Keine Karten mehr</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Übrige Karten: %1</translation>
    </message>
</context>
<context>
    <name>wordring::HelpDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Every finished game gets a rank among the games with the same settings, opponents and words. Equal scores share a rank.</source>
        <translation>Jedes beendete Spiel bekommt einen Rang unter den Spielen mit gleichen Einstellungen, Gegnern und Wörtern. Gleiche Punkte teilen sich den Rang.</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Ohne Rang</translation>
    </message>
    <message>
        <source>A game gets no rank if you quit early, take a hint, take a move back or play the same game again. It still shows in the history.</source>
        <translation>Ein Spiel bekommt keinen Rang, wenn du aufgibst, einen Tipp nimmst, einen Zug zurücknimmst oder dasselbe Spiel noch einmal spielst. Im Verlauf steht es trotzdem.</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Alltagswörter</translation>
    </message>
    <message>
        <source>Words that most people know. Targets, hints and the coach use only these, but rarer words count too.</source>
        <translation>Wörter, die fast jeder kennt. Ziele, Tipps und der Trainer nutzen nur diese, aber seltenere Wörter gelten auch.</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Each day has one challenge of each game, the same for everyone. Only your first try gets a rank.</source>
        <translation>Jeden Tag gibt es für jedes Spiel ein Rätsel, für alle dasselbe. Nur dein erster Versuch bekommt einen Rang.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The days in a row on which you finished one of that day’s challenges.</source>
        <translation>Die Tage in Folge, an denen du ein Rätsel des Tages beendet hast.</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Spielcode</translation>
    </message>
    <message>
        <source>Each game ends with a code. Give it to a friend, and they can play the very same game.</source>
        <translation>Am Ende jedes Spiels steht ein Code. Gib ihn weiter, dann können andere genau dasselbe Spiel spielen.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Every move is saved. An unfinished game waits for you on the home page.</source>
        <translation>Jeder Zug wird gespeichert. Ein offenes Spiel wartet auf der Startseite auf dich.</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Beide Spiele</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>wordring::HomePage</name>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Change the settings of %1</source>
        <translation>Einstellungen von %1 ändern</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message numerus="yes">
        <source>%n more unfinished game(s)…</source>
        <translation>
            <numerusform>%n weiteres offenes Spiel…</numerusform>
            <numerusform>%n weitere offene Spiele…</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing as %1. Switch player</source>
        <translation>Du spielst als %1. Spieler wechseln</translation>
    </message>
    <message>
        <source>End %1 now? It moves to the history.</source>
        <translation>%1 jetzt beenden? Das Spiel kommt in den Verlauf.</translation>
    </message>
</context>
<context>
    <name>wordring::LadderView</name>
    <message>
        <source>suggested</source>
        <translation>empfohlen</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>besiegt</translation>
    </message>
</context>
<context>
    <name>wordring::LeaderboardDialog</name>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Saved games can’t be read. %1</source>
        <translation>Gespeicherte Spiele lassen sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>This game is no longer stored.</source>
        <translation>Dieses Spiel ist nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>The table is saved as %1.</source>
        <translation>Die Tabelle wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Delete this game for good? %1 scored %2 in %3.</source>
        <translation>Dieses Spiel endgültig löschen? %1 hat %2 in %3 erzielt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete every ended game, with all results and statistics, for good? Unfinished games stay.</source>
        <translation>Alle beendeten Spiele samt Ergebnissen und Statistik endgültig löschen? Offene Spiele bleiben.</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Delete this result for good? %1 scored %2 in %3. The other players keep theirs.</source>
        <translation>Dieses Ergebnis endgültig löschen? %1 hat %2 in %3 erzielt. Die anderen behalten ihre Ergebnisse.</translation>
    </message>
    <message>
        <source>Only the host has a class report, and only once a word has been played.</source>
        <translation>Den Klassenbericht hat nur der Gastgeber, und erst nach dem ersten Wort.</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Tabellen</translation>
    </message>
</context>
<context>
    <name>wordring::LetterKeys</name>
    <message>
        <source>qwertyuiop asdfghjkl zxcvbnm</source>
        <extracomment>The on-screen letters: a to z once each, in the three rows of this language&apos;s usual keyboard.</extracomment>
        <translation>qwertzuiop asdfghjkl yxcvbnm</translation>
    </message>
    <message>
        <source>Erase the last letter</source>
        <translation>Letzten Buchstaben löschen</translation>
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
        <translation>Die Liste für %1 verwenden</translation>
    </message>
    <message>
        <source>New games of %1 will use “%2”.</source>
        <translation>Neue Spiele von %1 verwenden „%2“.</translation>
    </message>
    <message>
        <source>New games will use “%1”.</source>
        <translation>Neue Spiele verwenden „%1“.</translation>
    </message>
</context>
<context>
    <name>wordring::ListWordsBox</name>
    <message>
        <source>Hide</source>
        <extracomment>For the words of the player&apos;s own list, in a narrow place.</extracomment>
        <translation>Zuklappen</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n Wort</numerusform>
            <numerusform>%n Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ListWordsModel</name>
    <message>
        <source>Add a word…</source>
        <translation>Wort hinzufügen…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue (if empty, Wordring’s own)</source>
        <translation>Hinweis (leer: der von Wordring)</translation>
    </message>
    <message>
        <source>“%1” is on the list already.</source>
        <translation>„%1“ steht schon auf der Liste.</translation>
    </message>
    <message>
        <source>“%1” was not taken: a word is 1 to 64 of the letters %2.</source>
        <translation>„%1“ wurde nicht übernommen: Ein Wort hat 1 bis 64 der Buchstaben %2.</translation>
    </message>
    <message>
        <source>No clue yet. Write one here.</source>
        <translation>Noch kein Hinweis. Schreib ihn hierher.</translation>
    </message>
    <message>
        <source>“%1” has the same letters. To learn both, change it to “%1 / %2”.</source>
        <translation>„%1“ hat dieselben Buchstaben. Um beide zu lernen, ändere es in „%1 / %2“.</translation>
    </message>
</context>
<context>
    <name>wordring::LobbyDialog</name>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Close table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>Leave table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>Verbindung verloren. Neuer Versuch…</translation>
    </message>
    <message>
        <source>Waiting for the host to start the game.</source>
        <translation>Warten, bis der Gastgeber das Spiel startet.</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und mitspielen</translation>
    </message>
    <message>
        <source>Waiting for guests…</source>
        <translation>Warte auf Gäste…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) at the table.</source>
        <translation>
            <numerusform>%n Spieler am Tisch.</numerusform>
            <numerusform>%n Spieler am Tisch.</numerusform>
        </translation>
    </message>
    <message>
        <source>This screen will show the game in large type.</source>
        <translation>Dieser Bildschirm zeigt das Spiel in großer Schrift.</translation>
    </message>
    <message>
        <source>The invitation is copied.</source>
        <translation>Die Einladung ist kopiert.</translation>
    </message>
    <message>
        <source>At this window</source>
        <translation>An diesem Fenster</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>KI</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The table is full</source>
        <translation>Der Tisch ist voll</translation>
    </message>
    <message>
        <source>The table is locked</source>
        <translation>Der Tisch ist gesperrt</translation>
    </message>
    <message>
        <source>Hide settings</source>
        <translation>Einstellungen ausblenden</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Phones can’t join: this table is for this computer only.</source>
        <translation>Handys können nicht beitreten: Der Tisch ist nur für diesen Computer.</translation>
    </message>
</context>
<context>
    <name>wordring::LobbySeat</name>
    <message>
        <source>At this window</source>
        <translation>An diesem Fenster</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>At the host’s window</source>
        <translation>Beim Gastgeber</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>Warten auf einen Gast…</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>KI</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Platz %1: %2</translation>
    </message>
</context>
<context>
    <name>wordring::MainWindow</name>
    <message>
        <source>Saving failed. You can play on, and Wordring keeps trying.</source>
        <translation>Speichern fehlgeschlagen. Du kannst weiterspielen, Wordring versucht es weiter.</translation>
    </message>
    <message>
        <source>Exit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>To try again from here, you have to leave the table.</source>
        <translation>Um ab hier neu zu spielen, musst du den Tisch verlassen.</translation>
    </message>
    <message>
        <source>Leave table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Some moves are not saved yet, and leaving now loses them. “Save game file…” can keep this game elsewhere.</source>
        <translation>Einige Züge sind noch nicht gespeichert und gehen verloren, wenn du jetzt gehst. Mit „Spieldatei speichern…“ kannst du dieses Spiel woanders sichern.</translation>
    </message>
</context>
<context>
    <name>wordring::MyListsDialog</name>
    <message>
        <source>%1, in use for %2</source>
        <translation>%1, in Gebrauch für %2</translation>
    </message>
    <message>
        <source>To play with words of your own, such as this week’s spellings, type or paste them, or import a text file, spreadsheet, document or set of flash cards.</source>
        <translation>Um mit eigenen Wörtern zu spielen, etwa den Vokabeln der Woche, tippe oder füge sie ein, oder importiere eine Textdatei, eine Tabelle, ein Dokument oder Karteikarten.</translation>
    </message>
    <message>
        <source>A list needs at least one word.</source>
        <translation>Eine Liste braucht mindestens ein Wort.</translation>
    </message>
    <message>
        <source>If you leave the list now, your changes are lost.</source>
        <translation>Wenn du die Liste jetzt verlässt, gehen deine Änderungen verloren.</translation>
    </message>
    <message>
        <source>“%1” is deleted. Saved games keep its words.</source>
        <translation>„%1“ ist gelöscht. Gespeicherte Spiele behalten ihre Wörter.</translation>
    </message>
    <message>
        <source>Words: %1, too many to edit here</source>
        <translation>Wörter: %1, zu viele zum Bearbeiten</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Wörter: %1</translation>
    </message>
    <message>
        <source>Save the word list</source>
        <translation>Wortliste speichern</translation>
    </message>
    <message>
        <source>Wordring word lists</source>
        <translation>Wordring-Wortlisten</translation>
    </message>
    <message>
        <source>The list is saved as %1.</source>
        <translation>Die Liste ist als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>wordring::NetworkDialog</name>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>Anyone who can reach this address and has your join code can join.</source>
        <translation>Wer diese Adresse erreicht und deinen Beitrittscode hat, kann beitreten.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbinden mit %1…</translation>
    </message>
    <message>
        <source>Only browsers and windows on this computer can join.</source>
        <translation>Nur Browser und Fenster auf diesem Computer können beitreten.</translation>
    </message>
    <message>
        <source>This game’s table can’t open where it was. Choose another place, and send your guests the new invitation.</source>
        <translation>Der Tisch dieses Spiels lässt sich am alten Ort nicht öffnen. Wähle einen anderen und schicke deinen Gästen die neue Einladung.</translation>
    </message>
    <message>
        <source>A seat with your name is waiting. Asking the host if you may have it…</source>
        <translation>Ein Platz mit deinem Namen wartet. Der Gastgeber wird gefragt, ob du ihn bekommst…</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones can’t join. Connect it to the Wi-Fi, and choose Play together again.</source>
        <translation>Dieser Computer ist in keinem Netz, also können Handys nicht beitreten. Verbinde ihn mit dem WLAN und wähle noch einmal „Zusammen spielen“.</translation>
    </message>
</context>
<context>
    <name>wordring::NetworkPlay</name>
    <message>
        <source>You are at a table already. To open or join another, go to the home page first; this game stays saved.</source>
        <translation>Du sitzt schon an einem Tisch. Gehe zuerst zur Startseite, um einen anderen zu öffnen oder ihm beizutreten; dieses Spiel bleibt gespeichert.</translation>
    </message>
    <message>
        <source>What was kept about this game’s table doesn’t match the game, so it can’t go on.</source>
        <translation>Die gespeicherten Angaben zum Tisch passen nicht zu diesem Spiel, daher kann es nicht weitergehen.</translation>
    </message>
    <message>
        <source>You have left this table, so there is no rematch.</source>
        <translation>Du hast diesen Tisch verlassen, daher gibt es keine Revanche.</translation>
    </message>
</context>
<context>
    <name>wordring::PlayerDialog</name>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>This name is in use. The two players’ games will be joined for good.</source>
        <translation>Dieser Name ist vergeben. Die Spiele beider Spieler werden endgültig zusammengeführt.</translation>
    </message>
    <message>
        <source>Name and colour</source>
        <translation>Name und Farbe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>That player is here already.</source>
        <translation>Diesen Spieler gibt es schon.</translation>
    </message>
    <message>
        <source>Each player has their own settings, rating, statistics and daily challenges.</source>
        <translation>Jeder Spieler hat eigene Einstellungen, Wertung, Statistik und Tagesrätsel.</translation>
    </message>
    <message>
        <source>The name changes in every saved game.</source>
        <translation>Der Name ändert sich in allen gespeicherten Spielen.</translation>
    </message>
</context>
<context>
    <name>wordring::PlayerMenu</name>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Change name or colour…</source>
        <translation>Name oder Farbe ändern…</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>Alle Spieler…</translation>
    </message>
</context>
<context>
    <name>wordring::PlayersDialog</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove the names and results of %Ln guest(s) for good? The players at this computer keep theirs.</source>
        <translation>
            <numerusform>Name und Ergebnisse von %Ln Gast endgültig entfernen? Die Spieler an diesem Computer behalten ihre.</numerusform>
            <numerusform>Namen und Ergebnisse von %Ln Gästen endgültig entfernen? Die Spieler an diesem Computer behalten ihre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1 for good, with all their results and unfinished games? Other players keep their results.</source>
        <translation>%1 endgültig entfernen, mit allen Ergebnissen und offenen Spielen? Die anderen behalten ihre Ergebnisse.</translation>
    </message>
</context>
<context>
    <name>wordring::Podium</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::PodiumView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::PreferenceFile</name>
    <message>
        <source>%1 comes from a newer release of Wordring and is left untouched. Changes to the settings last until you quit.</source>
        <translation>%1 stammt aus einer neueren Version von Wordring und bleibt unverändert. Geänderte Einstellungen gelten nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>%1 is damaged. Settings that couldn&apos;t be read are back at their defaults.</source>
        <translation>%1 ist beschädigt. Nicht lesbare Einstellungen wurden zurückgesetzt.</translation>
    </message>
    <message>
        <source>The settings can&apos;t be written to %1. They will be tried again at the next change and when you quit.</source>
        <translation>Die Einstellungen lassen sich nicht in %1 schreiben. Bei der nächsten Änderung und beim Beenden wird es erneut versucht.</translation>
    </message>
</context>
<context>
    <name>wordring::RaceSettings</name>
    <message>
        <source>A race has at most %1 tries in all its rounds.</source>
        <translation>Ein Rennen hat in allen Runden zusammen höchstens %1 Versuche.</translation>
    </message>
    <message>
        <source>A race of All words has at most %1 rounds.</source>
        <translation>Ein Rennen mit „Alle Wörter“ hat höchstens %1 Runden.</translation>
    </message>
</context>
<context>
    <name>wordring::RackView</name>
    <message>
        <source>%1, in your word</source>
        <translation>%1, in deinem Wort</translation>
    </message>
    <message>
        <source>%1, not one of your letters</source>
        <translation>%1, keiner deiner Buchstaben</translation>
    </message>
    <message>
        <source>%1, in your letters</source>
        <translation>%1, bei deinen Buchstaben</translation>
    </message>
</context>
<context>
    <name>wordring::ResultModel</name>
    <message>
        <source>Unranked</source>
        <translation>Ohne Rang</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Username</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Unranked: %1</source>
        <translation>Ohne Rang: %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Best opponent’s score</source>
        <translation>Beste Punktzahl der Gegner</translation>
    </message>
    <message>
        <source>of %L1</source>
        <extracomment>Follows a rank: the number of results with the same settings.</extracomment>
        <translation>von %L1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Letztes Spiel</translation>
    </message>
</context>
<context>
    <name>wordring::ResultsPage</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>The key for &quot;Play again&quot;: the letter in brackets on that button, in lower case. Y always works too.</extracomment>
        <translation>j</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>Spielcode: %1</translation>
    </message>
    <message>
        <source>New personal best for %1!</source>
        <translation>Neuer persönlicher Rekord für %1!</translation>
    </message>
    <message>
        <source>Who is playing? With a name, your scores and streak stay your own.</source>
        <translation>Wer spielt? Mit einem Namen bleiben Punkte und Serie bei dir.</translation>
    </message>
    <message>
        <source>Add my name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Noch einmal spielen?</translation>
    </message>
    <message>
        <source>Play again (Y)</source>
        <translation>Nochmal (J)</translation>
    </message>
    <message>
        <source>Daily %1 (Y)</source>
        <extracomment>%1 is a game&apos;s name.</extracomment>
        <translation>Tagesrätsel %1 (J)</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>This game is too long for one picture.</source>
        <translation>Dieses Spiel ist zu lang für ein Bild.</translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation>Das Bild ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>Neuer persönlicher Rekord!</translation>
    </message>
    <message>
        <source>LIST WORDS</source>
        <translation>LISTE</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%1 von %2 gefunden</translation>
    </message>
    <message>
        <source>These will come back soon</source>
        <translation>Diese kommen bald wieder</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Try %1</source>
        <extracomment>%1 is the name of a level.</extracomment>
        <translation>%1 versuchen</translation>
    </message>
    <message>
        <source>%1, up %2</source>
        <extracomment>%1 is a rating, such as &quot;Rating 612&quot;.</extracomment>
        <translation>%1, plus %2</translation>
    </message>
    <message>
        <source>%1, down %2</source>
        <translation>%1, minus %2</translation>
    </message>
    <message>
        <source>Your first win against %1!</source>
        <translation>Dein erster Sieg gegen %1!</translation>
    </message>
    <message>
        <source>%1. Rated as a loss.</source>
        <extracomment>%1 says why the game is unranked.</extracomment>
        <translation>%1. Zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>wordring::ReviewPage</name>
    <message>
        <source>Review: %1</source>
        <translation>Analyse: %1</translation>
    </message>
    <message>
        <source>WORDS</source>
        <translation>WÖRTER</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>%1 of %2 reviewed</source>
        <translation>%1 von %2 analysiert</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Judged differently today</source>
        <translation>Heute anders beurteilt</translation>
    </message>
    <message>
        <source>No move was played in this game.</source>
        <translation>In diesem Spiel wurde kein Zug gespielt.</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Das Spiel wird durchgesehen…</translation>
    </message>
    <message>
        <source>“%1” stays as it was scored. Today it would be: %2.</source>
        <extracomment>%2 is a verdict, such as &quot;Not in the dictionary&quot;.</extracomment>
        <translation>„%1“ bleibt so gezählt. Heute wäre es: %2.</translation>
    </message>
</context>
<context>
    <name>wordring::SayButton</name>
    <message>
        <source>Say the clue</source>
        <translation>Hinweis vorlesen</translation>
    </message>
    <message>
        <source>Say the word</source>
        <translation>Wort vorlesen</translation>
    </message>
</context>
<context>
    <name>wordring::ScoresPage</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>Letzte 365 Tage</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Finish a game of Word Forger or Word Wrestle, and your score appears here.</source>
        <translation>Beende ein Spiel Word Forger oder Word Wrestle, dann erscheint hier dein Ergebnis.</translation>
    </message>
    <message>
        <source>Finish a game without hints or take-backs to get a rank. Your other games are in the history.</source>
        <translation>Beende ein Spiel ohne Tipps und ohne Zug zurück, um einen Rang zu bekommen. Deine anderen Spiele stehen im Verlauf.</translation>
    </message>
    <message>
        <source>A rank compares games with the same settings.</source>
        <translation>Ein Rang vergleicht Spiele mit gleichen Einstellungen.</translation>
    </message>
    <message>
        <source>Nothing fits what you chose</source>
        <translation>Nichts passt zu deiner Auswahl</translation>
    </message>
    <message>
        <source>Try another game, time or name.</source>
        <translation>Wähle ein anderes Spiel, eine andere Zeit oder einen anderen Namen.</translation>
    </message>
    <message>
        <source>The first score with these settings. Can you beat it?</source>
        <translation>Das erste Ergebnis mit diesen Einstellungen. Schaffst du mehr?</translation>
    </message>
    <message>
        <source>%1 holds the record with these settings!</source>
        <translation>%1 hält den Rekord mit diesen Einstellungen!</translation>
    </message>
    <message numerus="yes">
        <source>%1. With %Ln more point(s), it would be %2.</source>
        <extracomment>%1 is &quot;3rd of 7&quot;, and %2 is &quot;2nd&quot;.</extracomment>
        <translation>
            <numerusform>%1. Mit %Ln Punkt mehr wäre es der %2 Rang.</numerusform>
            <numerusform>%1. Mit %Ln Punkten mehr wäre es der %2 Rang.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shares the record with these settings!</source>
        <translation>%1 teilt sich den Rekord mit diesen Einstellungen!</translation>
    </message>
</context>
<context>
    <name>wordring::SeatCard</name>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1: %n Punkt</numerusform>
            <numerusform>%1: %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, to play</source>
        <translation>%1, am Zug</translation>
    </message>
</context>
<context>
    <name>wordring::SeatEditor</name>
    <message>
        <source>Seat %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>Remove seat %1</source>
        <translation>Platz %1 entfernen</translation>
    </message>
    <message>
        <source>Player in seat %1</source>
        <translation>Spieler auf Platz %1</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
</context>
<context>
    <name>wordring::SettingsDialog</name>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>How fast an opponent&apos;s cards and word appear.</extracomment>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Wie der Computer</translation>
    </message>
</context>
<context>
    <name>wordring::StaircaseView</name>
    <message>
        <source>The whole chain</source>
        <translation>Die ganze Kette</translation>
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
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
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
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1, provisional</source>
        <translation>%1, vorläufig</translation>
    </message>
</context>
<context>
    <name>wordring::StoreWorker</name>
    <message>
        <source>This game is being played in another window.</source>
        <translation>Dieses Spiel läuft in einem anderen Fenster.</translation>
    </message>
    <message>
        <source>This game has already ended.</source>
        <translation>Dieses Spiel ist schon beendet.</translation>
    </message>
    <message>
        <source>A move couldn&apos;t be saved, because the earlier moves of its game are no longer stored.</source>
        <translation>Ein Zug ließ sich nicht speichern, weil die früheren Züge seines Spiels nicht mehr gespeichert sind.</translation>
    </message>
    <message>
        <source>Saved games can&apos;t be read. %1</source>
        <translation>Gespeicherte Spiele lassen sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>This game is no longer stored.</source>
        <translation>Dieses Spiel ist nicht mehr gespeichert.</translation>
    </message>
</context>
<context>
    <name>wordring::TableBar</name>
    <message>
        <source>Next in %1</source>
        <translation>Weiter in %1</translation>
    </message>
</context>
<context>
    <name>wordring::TableScreen</name>
    <message>
        <source>End this game for everyone at the table?</source>
        <translation>Dieses Spiel für alle am Tisch beenden?</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Going to the home page closes the table for everyone.</source>
        <translation>Wenn du zur Startseite gehst, schließt der Tisch für alle.</translation>
    </message>
    <message>
        <source>Close table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Join at %1</source>
        <translation>Mitspielen: %1</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>KI</translation>
    </message>
    <message>
        <source>Finished: %1 of %2</source>
        <translation>Fertig: %1 von %2</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Die besten fünf</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next in %1</source>
        <translation>Weiter in %1</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
</context>
<context>
    <name>wordring::TutorialPage</name>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>wordring::WaitingGame</name>
    <message>
        <source>End game</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>wordring::WordListDialog</name>
    <message>
        <source>The list mixes lower-case entries with capitalised ones, which may be names: %1</source>
        <translation>Die Liste mischt kleingeschriebene Einträge mit großgeschriebenen, die Namen sein könnten: %1</translation>
    </message>
    <message>
        <source>&amp;Leave the capitalised ones out (%1)</source>
        <translation>&amp;Großgeschriebene auslassen (%1)</translation>
    </message>
    <message>
        <source>Words taken: %1. Skipped: %2.</source>
        <translation>Übernommene Wörter: %1. Übersprungen: %2.</translation>
    </message>
    <message>
        <source>You can play with the list now, but will have to import it again after a restart.</source>
        <translation>Du kannst jetzt mit der Liste spielen, musst sie nach einem Neustart aber erneut importieren.</translation>
    </message>
    <message>
        <source>Capitalised</source>
        <translation>Großgeschrieben</translation>
    </message>
    <message>
        <source>&amp;Use it anyway</source>
        <translation>Trotzdem &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>Liste &amp;verwenden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New word list</source>
        <translation>Neue Wortliste</translation>
    </message>
    <message>
        <source>How the text was read</source>
        <translation>So wurde der Text gelesen</translation>
    </message>
    <message>
        <source>One entry a line</source>
        <translation>Ein Eintrag pro Zeile</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Doppelpunkt</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>Your dictionary stays as it is.</source>
        <translation>Dein Wörterbuch bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Another choice below may find the words.</source>
        <translation>Eine andere Auswahl unten findet die Wörter vielleicht.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Die ganze Zeile</translation>
    </message>
    <message>
        <source>Every column</source>
        <translation>Jede Spalte</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>The clue for “%1”: %2</source>
        <translation>Der Hinweis zu „%1“: %2</translation>
    </message>
    <message>
        <source>&amp;Keep it for later</source>
        <translation>Für s&amp;päter behalten</translation>
    </message>
    <message>
        <source>Not in Wordring’s dictionary, so check the spelling: %1</source>
        <translation>Nicht im Wörterbuch von Wordring, bitte die Schreibung prüfen: %1</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Zeilenumbruch</translation>
    </message>
    <message>
        <source>This list has too few everyday words for a fair game. Word Forger still plays, but some rounds will have very few words.</source>
        <translation>Diese Liste hat zu wenige Alltagswörter für ein faires Spiel. Word Forger geht trotzdem, aber manche Runden haben sehr wenige Wörter.</translation>
    </message>
    <message>
        <source>Too long for the tiles, so never used (%1): %2</source>
        <translation>Zu lang für die Steine, daher nie dabei (%1): %2</translation>
    </message>
    <message>
        <source>Without a clue (%1): %2. Write one after a colon, or add it later in My word lists.</source>
        <translation>Ohne Hinweis (%1): %2. Schreib ihn nach einem Doppelpunkt, oder ergänze ihn später unter „Meine Wortlisten“.</translation>
    </message>
    <message>
        <source>Wrong column? Pick another one below.</source>
        <translation>Falsche Spalte? Wähle unten eine andere.</translation>
    </message>
    <message>
        <source>These words seem to be in another language. If so, choose “%1” above.</source>
        <translation>Diese Wörter sind wohl in einer anderen Sprache. Wähle dann oben „%1“.</translation>
    </message>
</context>
<context>
    <name>wordring::WordRowModel</name>
    <message>
        <source>Unused try</source>
        <translation>Offener Versuch</translation>
    </message>
</context>
<context>
    <name>wordring::WordTiles</name>
    <message>
        <source>%1, missed</source>
        <translation>%1, nicht gefunden</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>Lücke</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleBoard</name>
    <message>
        <source>MOVES</source>
        <translation>ZÜGE</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>The clock starts when you are ready.</source>
        <translation>Die Uhr läuft, sobald du bereit bist.</translation>
    </message>
    <message>
        <source>The clock is stopped and the board is hidden.</source>
        <translation>Die Uhr steht, und das Spielfeld ist verdeckt.</translation>
    </message>
    <message>
        <source>I’m ready (Enter)</source>
        <translation>Bereit (Enter)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Show the keyboard</source>
        <translation>Tastatur zeigen</translation>
    </message>
    <message>
        <source>Show the whole chain</source>
        <translation>Ganze Kette zeigen</translation>
    </message>
    <message>
        <source>An overlap of %1: +%2</source>
        <translation>Überlappung von %1: +%2</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleHome</name>
    <message>
        <source>%1 is a good place to start.</source>
        <extracomment>%1 is the name of a level. In the second sentence %1 is a rating, such as &quot;Rating 612&quot;, and %2 the level.</extracomment>
        <translation>%1 ist ein guter Einstieg.</translation>
    </message>
    <message>
        <source>%1. %2 should be a close game.</source>
        <translation>%1. Gegen %2 dürfte es knapp werden.</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleReview</name>
    <message>
        <source>best</source>
        <extracomment>Marks a move that lost no points.</extracomment>
        <translation>am besten</translation>
    </message>
    <message>
        <source>Not reviewed yet.</source>
        <translation>Noch nicht analysiert.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Kein Zug war besser.</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Kein besserer Zug gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>%n Punkt verschenkt, die folgenden Züge mitgerechnet.</numerusform>
            <numerusform>%n Punkte verschenkt, die folgenden Züge mitgerechnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost about %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>Etwa %n Punkt verschenkt, die folgenden Züge mitgerechnet.</numerusform>
            <numerusform>Etwa %n Punkte verschenkt, die folgenden Züge mitgerechnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” would have scored %2 instead of %3.</source>
        <translation>„%1“ hätte %2 statt %3 gebracht.</translation>
    </message>
    <message>
        <source>With %1, “%2” would have scored %3.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Mit %1 hätte „%2“ %3 gebracht.</translation>
    </message>
    <message>
        <source>It left “%1” open: %2 for the opponent.</source>
        <translation>Der Zug ermöglichte „%1“: %2 für den Gegner.</translation>
    </message>
    <message>
        <source>It used up %1, which would have been worth more later.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Der Zug verbrauchte %1; das wäre später mehr wert gewesen.</translation>
    </message>
    <message>
        <source>“%1” leads to better turns later on.</source>
        <translation>„%1“ führt später zu besseren Zügen.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestes</translation>
    </message>
    <message>
        <source>MOVES · POINTS LOST</source>
        <translation>ZÜGE · VERSCHENKT</translation>
    </message>
    <message>
        <source>An everyday word</source>
        <translation>Ein Alltagswort</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>ZÜGE</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>Zurück zum Trainer</translation>
    </message>
    <message>
        <source>Exact analysis</source>
        <translation>Genaue Analyse</translation>
    </message>
    <message>
        <source>Hard to find</source>
        <translation>Schwer zu finden</translation>
    </message>
    <message>
        <source>Their best reply</source>
        <translation>Beste Antwort darauf</translation>
    </message>
    <message>
        <source>Best, and well known</source>
        <translation>Bestes, und bekannt</translation>
    </message>
    <message>
        <source>Best well-known word</source>
        <translation>Bestes bekanntes Wort</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleSetup</name>
    <message>
        <source>An everyday word of five to nine letters.</source>
        <translation>Ein Alltagswort mit fünf bis neun Buchstaben.</translation>
    </message>
    <message>
        <source>A word that gives the first player no head start.</source>
        <translation>Ein Wort, das dem ersten Spieler keinen Vorteil gibt.</translation>
    </message>
    <message>
        <source>The chain starts with your word.</source>
        <translation>Die Kette beginnt mit deinem Wort.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Type a word in the letters %1. Until then, the start word is random.</source>
        <translation>Gib ein Wort aus %1 ein. Bis dahin ist das Startwort zufällig.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Fair</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleTableSettings</name>
    <message>
        <source>A random word</source>
        <translation>Ein zufälliges Wort</translation>
    </message>
    <message>
        <source>Our own word</source>
        <translation>Ein eigenes Wort</translation>
    </message>
    <message>
        <source>Type the start word.</source>
        <translation>Gib das Startwort ein.</translation>
    </message>
    <message>
        <source>A fair word</source>
        <translation>Ein faires Wort</translation>
    </message>
</context>
<context>
    <name>wordring::net::ConnectionAcceptor</name>
    <message>
        <source>Port %1 is already in use at %2. Choose another port.</source>
        <translation>Port %1 ist unter %2 schon belegt. Wähle einen anderen Port.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer. Choose another address.</source>
        <translation>%1 ist keine Adresse dieses Computers. Wähle eine andere Adresse.</translation>
    </message>
    <message>
        <source>This computer does not allow listening on port %1. Choose one above 1023.</source>
        <translation>Dieser Computer erlaubt keine Verbindungen auf Port %1. Wähle einen über 1023.</translation>
    </message>
    <message>
        <source>No table can be opened at %1 (%2).</source>
        <translation>Unter %1 lässt sich kein Tisch öffnen (%2).</translation>
    </message>
</context>
<context>
    <name>wordring::net::GuestSession</name>
    <message>
        <source>You are no longer at this table, so there is no rematch.</source>
        <translation>Du bist nicht mehr an diesem Tisch, daher gibt es keine Revanche.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>Der Gastgeber hat das Spiel beendet.</translation>
    </message>
    <message>
        <source>An AI plays for %1 from here on.</source>
        <translation>Ab jetzt spielt eine KI für %1.</translation>
    </message>
</context>
<context>
    <name>wordring::net::HostSession</name>
    <message>
        <source>%1 has quit. An AI plays that seat from here on.</source>
        <translation>%1 hat aufgegeben. Ab jetzt spielt eine KI auf diesem Platz.</translation>
    </message>
</context>
<context>
    <name>wordring::net::TableSession</name>
    <message>
        <source>You can play, but not return to this table after closing Wordring. %1</source>
        <translation>Du kannst spielen, aber nach dem Schließen von Wordring nicht an diesen Tisch zurückkehren. %1</translation>
    </message>
</context>
</TS>
