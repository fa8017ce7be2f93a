<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>CoachText</name>
    <message numerus="yes">
        <source>“%1” took %n letter(s): %2 point(s).</source>
        <extracomment>%1 is a word, %2 its points, which are 1 just when %n is.</extracomment>
        <translation>
            <numerusform>“%1” took %n letter: %2 point.</numerusform>
            <numerusform>“%1” took %n letters: %2 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No everyday word would have made up the %n point(s).</source>
        <translation>
            <numerusform>No everyday word would have made up the %n point.</numerusform>
            <numerusform>No everyday word would have made up the %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n hour(s)</source>
        <translation>
            <numerusform>New challenges in %n hour</numerusform>
            <numerusform>New challenges in %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n minute(s)</source>
        <translation>
            <numerusform>New challenges in %n minute</numerusform>
            <numerusform>New challenges in %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForgerText</name>
    <message numerus="yes">
        <source>%1 / %n word(s)</source>
        <translation>
            <numerusform>%1 / %n word</numerusform>
            <numerusform>%1 / %n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrong words cost you %n point(s).</source>
        <translation>
            <numerusform>Wrong words cost you %n point.</numerusform>
            <numerusform>Wrong words cost you %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your score can’t go below 0, which saved you %n point(s).</source>
        <translation>
            <numerusform>Your score can’t go below 0, which saved you %n point.</numerusform>
            <numerusform>Your score can’t go below 0, which saved you %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForgerUi</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) found “%1”.</source>
        <translation>
            <numerusform>%n player found “%1”.</numerusform>
            <numerusform>%n players found “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a round</source>
        <translation>
            <numerusform>%n try a round</numerusform>
            <numerusform>%n tries a round</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a word</source>
        <translation>
            <numerusform>%n try a word</numerusform>
            <numerusform>%n tries a word</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameSummary</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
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
    <name>ResultLabels</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SalvageReport</name>
    <message numerus="yes">
        <source>%Ln of the recovered games came from a backup, and may lack the latest moves.</source>
        <translation>
            <numerusform>%Ln of the recovered games came from a backup, and may lack its latest moves.</numerusform>
            <numerusform>%Ln of the recovered games came from a backup, and may lack their latest moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SpellingText</name>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>%1 of %n word found</numerusform>
            <numerusform>%1 of %n words found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 got it</source>
        <translation>
            <numerusform>%n of %1 got it</numerusform>
            <numerusform>%n of %1 got it</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableNews</name>
    <message numerus="yes">
        <source>%n player(s) want a rematch.</source>
        <translation>
            <numerusform>%n player wants a rematch.</numerusform>
            <numerusform>%n players want a rematch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are away.</source>
        <translation>
            <numerusform>%n player is away.</numerusform>
            <numerusform>%n players are away.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n other player(s)</source>
        <translation>
            <numerusform>%n other player</numerusform>
            <numerusform>%n other players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n player(s)…</source>
        <translation>
            <numerusform>Waiting for %n player…</numerusform>
            <numerusform>Waiting for %n players…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WrestleText</name>
    <message numerus="yes">
        <source>%1 played %2 for %n point(s).</source>
        <translation>
            <numerusform>%1 played %2 for %n point.</numerusform>
            <numerusform>%1 played %2 for %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 used %3 and played %2 for %n point(s).</source>
        <extracomment>%3 is a list of cards.</extracomment>
        <translation>
            <numerusform>%1 used %3 and played %2 for %n point.</numerusform>
            <numerusform>%1 used %3 and played %2 for %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WrestleUi</name>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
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
            <numerusform>Best overlap in %1 of %n round</numerusform>
            <numerusform>Best overlap in %1 of %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ClassReportDialog</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ClockFace</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ForgerBoard</name>
    <message numerus="yes">
        <source>%n try(s) left</source>
        <translation>
            <numerusform>%n try left</numerusform>
            <numerusform>%n tries left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for a word of %n letter(s).</source>
        <translation>
            <numerusform>Look for a word of %n letter.</numerusform>
            <numerusform>Look for a word of %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n letter(s) and starts with “%1”.</source>
        <translation>
            <numerusform>It has %n letter and starts with “%1”.</numerusform>
            <numerusform>It has %n letters and starts with “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), if it is a word</source>
        <translation>
            <numerusform>%n point, if it is a word</numerusform>
            <numerusform>%n points, if it is a word</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clue: %1 (%n letter(s))</source>
        <translation>
            <numerusform>Clue: %1 (%n letter)</numerusform>
            <numerusform>Clue: %1 (%n letters)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n try(s)</source>
        <translation>
            <numerusform>%1 / %n try</numerusform>
            <numerusform>%1 / %n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s): %1</source>
        <translation>
            <numerusform>%n letter: %1</numerusform>
            <numerusform>%n letters: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have no tile for %1, so this word would cost %n point(s)</source>
        <translation>
            <numerusform>You have no tile for %1, so this word would cost %n point</numerusform>
            <numerusform>You have no tile for %1, so this word would cost %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spell the word for %n point(s)</source>
        <translation>
            <numerusform>Spell the word for %n point</numerusform>
            <numerusform>Spell the word for %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::HomePage</name>
    <message numerus="yes">
        <source>%n more unfinished game(s)…</source>
        <translation>
            <numerusform>%n more unfinished game…</numerusform>
            <numerusform>%n more unfinished games…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ListWordsBox</name>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::LobbyDialog</name>
    <message numerus="yes">
        <source>%n player(s) at the table.</source>
        <translation>
            <numerusform>%n player at the table.</numerusform>
            <numerusform>%n players at the table.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::PlayersDialog</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove the names and results of %Ln guest(s) for good? The players at this computer keep theirs.</source>
        <translation>
            <numerusform>Remove the name and results of %Ln guest for good? The players at this computer keep theirs.</numerusform>
            <numerusform>Remove the names and results of %Ln guests for good? The players at this computer keep theirs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::Podium</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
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
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ScoresPage</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln result</numerusform>
            <numerusform>%Ln results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. With %Ln more point(s), it would be %2.</source>
        <extracomment>%1 is &quot;3rd of 7&quot;, and %2 is &quot;2nd&quot;.</extracomment>
        <translation>
            <numerusform>%1. With %Ln more point, it would be %2.</numerusform>
            <numerusform>%1. With %Ln more points, it would be %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::SeatCard</name>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1: %n point</numerusform>
            <numerusform>%1: %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::StatisticsPage</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::WrestleReview</name>
    <message numerus="yes">
        <source>Lost %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>Lost %n point, counting the turns that follow.</numerusform>
            <numerusform>Lost %n points, counting the turns that follow.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost about %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>Lost about %n point, counting the turns that follow.</numerusform>
            <numerusform>Lost about %n points, counting the turns that follow.</numerusform>
        </translation>
    </message>
</context>
</TS>
