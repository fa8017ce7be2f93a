<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Wordring</source>
        <translation>Acerca de Wordring</translation>
    </message>
    <message>
        <source>Two word games, free under the MIT licence and built with Qt. The words come from SCOWL, by Kevin Atkinson and its contributors. The definitions come from WordNet, by Princeton University.</source>
        <translation>Dos juegos de palabras, libres bajo la licencia MIT y hechos con Qt. Las palabras proceden de SCOWL, de Kevin Atkinson y sus colaboradores. Las definiciones proceden de WordNet, de la Universidad de Princeton.</translation>
    </message>
    <message>
        <source>Licence notices</source>
        <translation>Avisos de licencia</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>a check found a bad page</source>
        <translation>una comprobación encontró una página defectuosa</translation>
    </message>
</context>
<context>
    <name>ClassReport</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>found</source>
        <translation>acertada</translation>
    </message>
    <message>
        <source>found at try %1</source>
        <translation>acertada en el intento %1</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>fallada</translation>
    </message>
</context>
<context>
    <name>ClassReportDialog</name>
    <message>
        <source>Class report</source>
        <translation>Informe de la clase</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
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
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play the &amp;missed words</source>
        <translation>Jugar las palabras &amp;falladas</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Try again from here</source>
        <translation>Repetir desde aquí</translation>
    </message>
</context>
<context>
    <name>CoachText</name>
    <message>
        <source>Your best move</source>
        <translation>Tu mejor jugada</translation>
    </message>
    <message>
        <source>Playing %1 paid off.</source>
        <extracomment>%1 is one or more cards.</extracomment>
        <translation>Usar %1 valió la pena.</translation>
    </message>
    <message>
        <source>Try building on their word</source>
        <translation>Alarga la palabra rival</translation>
    </message>
    <message>
        <source>A word hid in the chain</source>
        <translation>Una palabra en la cadena</translation>
    </message>
    <message>
        <source>Cards are there to be used</source>
        <translation>Aprovecha tus cartas</translation>
    </message>
    <message>
        <source>A good time for a card</source>
        <translation>Momento de usar una carta</translation>
    </message>
    <message>
        <source>Save a card for later</source>
        <translation>Guarda la carta para luego</translation>
    </message>
    <message>
        <source>Watch the ending you leave</source>
        <translation>Cuida el final que dejas</translation>
    </message>
    <message>
        <source>Try a longer overlap</source>
        <translation>Busca un solape más largo</translation>
    </message>
    <message>
        <source>That would have won the game.</source>
        <translation>Así habrías ganado la partida.</translation>
    </message>
    <message>
        <source>You passed that turn.</source>
        <translation>Pasaste ese turno.</translation>
    </message>
    <message>
        <source>You played “%1” for %2.</source>
        <translation>Jugaste «%1» por %2.</translation>
    </message>
    <message>
        <source>Your “%1” was good too: %2.</source>
        <translation>Tu «%1» también estuvo bien: %2.</translation>
    </message>
    <message>
        <source>The turn was passed.</source>
        <translation>Se pasó el turno.</translation>
    </message>
    <message>
        <source>“%1” scored %2.</source>
        <translation>«%1» sumó %2.</translation>
    </message>
    <message>
        <source>Well built on the word before.</source>
        <translation>Buen uso de la palabra anterior.</translation>
    </message>
    <message>
        <source>A great move.</source>
        <translation>Una gran jugada.</translation>
    </message>
    <message>
        <source>A good move.</source>
        <translation>Una buena jugada.</translation>
    </message>
    <message>
        <source>No everyday word scored more.</source>
        <translation>Ninguna palabra común sumaba más.</translation>
    </message>
    <message>
        <source>Hard to beat without a card.</source>
        <translation>Difícil de superar sin cartas.</translation>
    </message>
    <message>
        <source>“%1” spent %2 to score %3.</source>
        <extracomment>%1 is a word, %2 one or more cards, %3 points.</extracomment>
        <translation>«%1» gastó %2 para sumar %3.</translation>
    </message>
    <message>
        <source>“%1” scores %2 with no card.</source>
        <translation>«%1» suma %2 sin carta.</translation>
    </message>
    <message>
        <source>great</source>
        <translation>genial</translation>
    </message>
    <message>
        <source>good</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>fine</source>
        <translation>correcta</translation>
    </message>
    <message numerus="yes">
        <source>“%1” took %n letter(s): %2 point(s).</source>
        <extracomment>%1 is a word, %2 its points, which are 1 just when %n is.</extracomment>
        <translation>
            <numerusform>«%1» solapó %n letra: %2 punto.</numerusform>
            <numerusform>«%1» solapó %n letras: %2 puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You built on the whole word.</source>
        <translation>Aprovechaste la palabra entera.</translation>
    </message>
    <message>
        <source>Build on the start word</source>
        <translation>Alarga la palabra inicial</translation>
    </message>
    <message>
        <source>No everyday word scores that much.</source>
        <translation>Ninguna palabra común suma tanto.</translation>
    </message>
    <message>
        <source>The chain ended in “%1”: %2 points.</source>
        <translation>La cadena acababa en «%1»: %2 puntos.</translation>
    </message>
    <message>
        <source>A longer overlap would leave the next player an easy %1 points.</source>
        <translation>Un solape más largo dejaría %1 puntos fáciles al siguiente jugador.</translation>
    </message>
    <message>
        <source>“%1” scores %2, but leaves “%3” open for %4.</source>
        <extracomment>%1 and %3 are words, %2 and %4 their points.</extracomment>
        <translation>«%1» suma %2, pero deja servida «%3» por %4.</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <extracomment>So many more points were there to take.</extracomment>
        <translation>%1 perdidos</translation>
    </message>
    <message>
        <source>No turning point</source>
        <translation>Sin momento decisivo</translation>
    </message>
    <message>
        <source>No single move lost this game.</source>
        <translation>Ninguna jugada perdió la partida por sí sola.</translation>
    </message>
    <message numerus="yes">
        <source>No everyday word would have made up the %n point(s).</source>
        <translation>
            <numerusform>Ninguna palabra común habría recuperado %n punto.</numerusform>
            <numerusform>Ninguna palabra común habría recuperado los %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turning point: round %1</source>
        <translation>El momento decisivo: ronda %1</translation>
    </message>
    <message>
        <source>Your highest score</source>
        <translation>Tu jugada de más puntos</translation>
    </message>
    <message>
        <source>It was risky: a reply could have scored %1.</source>
        <translation>Fue arriesgado: una respuesta podía sumar %1.</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Una buena jugada</translation>
    </message>
    <message>
        <source>%1 could have brought more later.</source>
        <extracomment>%1 is one or more cards.</extracomment>
        <translation>%1 podría haber dado más puntos después.</translation>
    </message>
    <message>
        <source>A word that is hard to find scores %1.</source>
        <extracomment>%1 is a word, perhaps with cards, and %2 its points.</extracomment>
        <translation>Una palabra difícil de encontrar suma %1.</translation>
    </message>
    <message>
        <source>It is hard to find, but %1 scores %2.</source>
        <translation>Es difícil de encontrar, pero %1 suma %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1 is a word, %2 one or more cards.</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>“%1” with %2</source>
        <translation>«%1» con %2</translation>
    </message>
    <message>
        <source>“%1” scored %2, but allowed a reply worth %3.</source>
        <translation>«%1» sumó %2, pero permitió una respuesta de %3.</translation>
    </message>
    <message>
        <source>“%1” scored %2, but handed over %3 for %4.</source>
        <extracomment>%1 is a word and %2 its points. %3 is the next player&apos;s word, perhaps with cards, and %4 its points.</extracomment>
        <translation>«%1» sumó %2, pero regaló %3 por %4.</translation>
    </message>
    <message>
        <source>“%1” scored %2, but left %3 open for %4.</source>
        <translation>«%1» sumó %2, pero dejó a tiro %3 por %4.</translation>
    </message>
    <message>
        <source>%1 scores %2 and leaves at most %3.</source>
        <extracomment>%1 is a word, perhaps with cards, and %2 its points. %3 is the most that a reply could score.</extracomment>
        <translation>%1 suma %2 y deja como mucho %3.</translation>
    </message>
    <message>
        <source>left %1 open</source>
        <extracomment>The next player could score so many points.</extracomment>
        <translation>deja %1</translation>
    </message>
    <message>
        <source>spent a card</source>
        <translation>carta gastada</translation>
    </message>
    <message>
        <source>“%1” scored %2. A strong opponent could answer %3 for %4.</source>
        <translation>«%1» sumó %2. Un rival fuerte podría responder %3 por %4.</translation>
    </message>
    <message>
        <source>Round %2: %1</source>
        <extracomment>%1 is the title of a lesson, such as &quot;Try a longer overlap&quot;.</extracomment>
        <translation>Ronda %2: %1</translation>
    </message>
    <message>
        <source>You passed, and lost by %1.</source>
        <translation>Pasaste, y perdiste por %1.</translation>
    </message>
    <message>
        <source>You played “%1” for %2, and lost by %3.</source>
        <translation>Jugaste «%1» por %2, y perdiste por %3.</translation>
    </message>
    <message>
        <source>With %1, “%2” would score %3.</source>
        <extracomment>%1 is a card, %2 a word, %3 its points.</extracomment>
        <translation>Con %1, «%2» habría sumado %3.</translation>
    </message>
    <message>
        <source>%1 gives %2: “%3” would score %4.</source>
        <extracomment>%1 is one or more cards, %2 the chain&apos;s end after them, %3 a word, %4 its points.</extracomment>
        <translation>%1 deja %2: «%3» habría sumado %4.</translation>
    </message>
    <message>
        <source>On %1, “%2” would score %3.</source>
        <extracomment>%1 is the chain&apos;s end, %2 a word, %3 its points.</extracomment>
        <translation>Con %1, «%2» habría sumado %3.</translation>
    </message>
    <message>
        <source>missed a rare word</source>
        <translation>palabra rara perdida</translation>
    </message>
    <message>
        <source>left a rare word open</source>
        <translation>deja una palabra rara</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Play from a code</source>
        <translation>Jugar con un código</translation>
    </message>
    <message>
        <source>Enter a game code</source>
        <translation>Escribe un código de partida</translation>
    </message>
    <message>
        <source>A code gives you the same settings and the same letters as the game it came from. Each game shows its code when it ends.</source>
        <translation>Un código te da los mismos ajustes y las mismas letras que la partida de la que procede. Cada partida muestra su código al terminar.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>Retos diarios</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>DailyText</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Start a streak</source>
        <translation>Empieza una racha</translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n hour(s)</source>
        <translation>
            <numerusform>Nuevos retos en %n hora</numerusform>
            <numerusform>Nuevos retos en %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New challenges in %n minute(s)</source>
        <translation>
            <numerusform>Nuevos retos en %n minuto</numerusform>
            <numerusform>Nuevos retos en %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The database of saved games was damaged (%1). It has been moved to %2, and a new one started.</source>
        <translation>La base de datos de partidas guardadas estaba dañada (%1). Se ha movido a %2 y se ha creado otra.</translation>
    </message>
    <message>
        <source>The database of saved games, %1, was missing. A new one has been started.</source>
        <translation>Faltaba la base de datos de partidas guardadas, %1. Se ha creado una nueva.</translation>
    </message>
    <message>
        <source>The games in %1 can&apos;t be recovered yet (%2). Wordring will try again when it next starts.</source>
        <translation>Las partidas de %1 aún no se pueden recuperar (%2). Wordring lo intentará de nuevo la próxima vez que se inicie.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
</context>
<context>
    <name>DatabaseFile</name>
    <message>
        <source>its folder can&apos;t be created</source>
        <translation>no se puede crear su carpeta</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>it is damaged and can&apos;t be moved aside</source>
        <translation>el archivo está dañado y no se puede apartar</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>falta el archivo</translation>
    </message>
    <message>
        <source>the file has become empty</source>
        <translation>el archivo se ha quedado vacío</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>su cabecera no es válida</translation>
    </message>
</context>
<context>
    <name>DefinitionView</name>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>%1: this is not a Wordring dictionary.</source>
        <translation>%1: no es un diccionario de Wordring.</translation>
    </message>
    <message>
        <source>%1: this dictionary is for another version of Wordring.</source>
        <translation>%1: este diccionario es de otra versión de Wordring.</translation>
    </message>
    <message>
        <source>%1: this dictionary is damaged.</source>
        <translation>%1: este diccionario está dañado.</translation>
    </message>
    <message>
        <source>Reinstall Wordring to get its dictionary back. %1</source>
        <translation>Reinstala Wordring para recuperar su diccionario. %1</translation>
    </message>
    <message>
        <source>Reinstall Wordring to get it.</source>
        <translation>Vuelve a instalar Wordring para tenerlo.</translation>
    </message>
    <message>
        <source>It is in the package wordring-%1.</source>
        <translation>Viene en el paquete wordring-%1.</translation>
    </message>
    <message>
        <source>The word language “%1” is not installed. %2</source>
        <extracomment>%1 is the name of a language in that language, such as &quot;Deutsch&quot;, and %2 says how to get it.</extracomment>
        <translation>El idioma de palabras «%1» no está instalado. %2</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Choose a word list</source>
        <translation>Elegir una lista de palabras</translation>
    </message>
    <message>
        <source>Wordring games</source>
        <translation>Partidas de Wordring</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>The game is saved in %1.</source>
        <translation>La partida está guardada en %1.</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir un archivo de partida</translation>
    </message>
    <message>
        <source>Save the game file</source>
        <translation>Guardar el archivo de partida</translation>
    </message>
</context>
<context>
    <name>ForgerBoard</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>PUNTOS</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Submit word</source>
        <translation>Enviar palabra</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Everyone’s words</source>
        <translation>Las palabras de todos</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Your word. Type it with your letters.</source>
        <translation>Tu palabra. Escríbela con tus letras.</translation>
    </message>
</context>
<context>
    <name>ForgerExample</name>
    <message>
        <source>Right at the first try = 10 points</source>
        <translation>Bien a la primera = 10 puntos</translation>
    </message>
    <message>
        <source>5 letters + 5 bonus = 10 points</source>
        <translation>5 letras + 5 de bonificación = 10 puntos</translation>
    </message>
</context>
<context>
    <name>ForgerJson</name>
    <message>
        <source>round %1 comes after the end of the game</source>
        <translation>la ronda %1 es posterior al final de la partida</translation>
    </message>
    <message>
        <source>seven to twelve letters</source>
        <translation>de siete a doce letras</translation>
    </message>
    <message>
        <source>seven letters</source>
        <translation>siete letras</translation>
    </message>
    <message>
        <source>there are more verdicts than words</source>
        <translation>hay más veredictos que palabras</translation>
    </message>
    <message>
        <source>this word comes after the round&apos;s last submission (%1)</source>
        <translation>esta palabra es posterior al último intento de la ronda (%1)</translation>
    </message>
    <message>
        <source>a round has at most %1 of these</source>
        <translation>una ronda tiene como mucho %1</translation>
    </message>
    <message>
        <source>the round&apos;s letters don&apos;t spell this word</source>
        <translation>las letras de la ronda no forman esta palabra</translation>
    </message>
    <message>
        <source>this word is listed twice</source>
        <translation>esta palabra aparece dos veces</translation>
    </message>
    <message>
        <source>at most %1 letters</source>
        <translation>como máximo %1 letras</translation>
    </message>
    <message>
        <source>this word comes after the round&apos;s word was found</source>
        <translation>esta palabra viene después de haber encontrado la palabra de la ronda</translation>
    </message>
</context>
<context>
    <name>ForgerSetup</name>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Reloj de ronda</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Palabra oculta</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Modo suave</translation>
    </message>
    <message>
        <source>Race against</source>
        <translation>Carrera contra</translation>
    </message>
    <message>
        <source>Tries a round</source>
        <translation>Intentos por ronda</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Todas las palabras</translation>
    </message>
    <message>
        <source>Fill a blank for every word that your letters make.</source>
        <translation>Llena un hueco por cada palabra que forman tus letras.</translation>
    </message>
    <message>
        <source>Your letters always make an everyday seven-letter word.</source>
        <translation>Tus letras siempre forman una palabra común de siete letras.</translation>
    </message>
    <message>
        <source>A wrong letter or a repeat costs nothing. A made-up word still does.</source>
        <translation>Una letra equivocada o una repetición no cuesta nada. Una palabra inventada, sí.</translation>
    </message>
</context>
<context>
    <name>ForgerText</name>
    <message>
        <source>Easy letters</source>
        <translation>Letras fáciles</translation>
    </message>
    <message>
        <source>Medium letters</source>
        <translation>Letras medias</translation>
    </message>
    <message>
        <source>Hard letters</source>
        <translation>Letras difíciles</translation>
    </message>
    <message>
        <source>Mostly A, E, T, N, R, S, I and O.</source>
        <translation>Sobre todo A, E, T, N, R, S, I y O.</translation>
    </message>
    <message>
        <source>Common and less common letters mixed.</source>
        <translation>Mezcla de letras comunes y menos comunes.</translation>
    </message>
    <message>
        <source>Q, X, Z and J come more often.</source>
        <translation>Q, X, Z y J salen más a menudo.</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Calentando</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>No está mal</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Muy bien</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excelente</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>★ Wordsmith</source>
        <translation>★ Artista de las palabras</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a rank such as &quot;Great&quot;, and %2 the points against the target.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>★ A rarer word</source>
        <translation>★ Menos común</translation>
    </message>
    <message>
        <source>★ From the list</source>
        <translation>★ De la lista</translation>
    </message>
    <message>
        <source>No word</source>
        <translation>Sin palabra</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Todas las palabras</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n word(s)</source>
        <translation>
            <numerusform>%1 / %n palabra</numerusform>
            <numerusform>%1 / %n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>All seven letters!</source>
        <translation>¡Las siete letras!</translation>
    </message>
    <message>
        <source>Every letter!</source>
        <translation>¡Todas las letras!</translation>
    </message>
    <message>
        <source>★ “%1” uses every letter.</source>
        <translation>★ «%1» usa todas las letras.</translation>
    </message>
    <message>
        <source>For a top rank, you needed “%1”.</source>
        <translation>Para un rango más alto te faltó «%1».</translation>
    </message>
    <message>
        <source>The longest word was “%1”.</source>
        <translation>La palabra más larga era «%1».</translation>
    </message>
    <message>
        <source>The rarer word “%1” took you past the target.</source>
        <translation>Con «%1», una palabra más rara, superaste el objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>Wrong words cost you %n point(s).</source>
        <translation>
            <numerusform>Los fallos te costaron %n punto.</numerusform>
            <numerusform>Los fallos te costaron %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your score can’t go below 0, which saved you %n point(s).</source>
        <translation>
            <numerusform>Tus puntos no bajan de 0, y eso te ahorró %n punto.</numerusform>
            <numerusform>Tus puntos no bajan de 0, y eso te ahorró %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letra</numerusform>
            <numerusform>%n letras</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best words</source>
        <translation>Tus mejores palabras</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Tus palabras</translation>
    </message>
    <message>
        <source>The best that you missed</source>
        <translation>Las mejores que te faltaron</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografía</translation>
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
        <translation>Siete letras, pocos intentos.
Las palabras largas valen más.</translation>
    </message>
    <message>
        <source>Make a word</source>
        <translation>Forma una palabra</translation>
    </message>
    <message>
        <source>One point a letter. You have a few tries each round, and a wrong word costs 2 points.</source>
        <translation>Un punto por letra. Tienes unos pocos intentos por ronda, y una palabra errónea cuesta 2 puntos.</translation>
    </message>
    <message>
        <source>Go for the bonus</source>
        <translation>Busca el bonus</translation>
    </message>
    <message>
        <source>That is Word Forger. Plurals and verb forms count here, so look for an S.</source>
        <translation>Así es Word Forger. Aquí valen plurales y formas verbales, así que busca una S.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Palabra oculta</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Modo suave</translation>
    </message>
    <message>
        <source>%1 s a round</source>
        <translation>%1 s por ronda</translation>
    </message>
    <message>
        <source>5 letters + 5 bonus = 10 points</source>
        <translation>5 letras + 5 de bonificación = 10 puntos</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Click tiles or type, using each tile once. Plurals and verb forms count.</source>
        <translation>Pulsa las fichas o escribe, cada ficha una sola vez. Valen plurales y formas verbales.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>One for each letter, and 5 more for five letters or longer.</source>
        <translation>Uno por letra, y 5 más a partir de cinco letras.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Enter submits, Space shuffles and Esc clears.</source>
        <translation>Intro envía, Espacio mezcla y Esc borra.</translation>
    </message>
    <message>
        <source>Word Forger race</source>
        <translation>Carrera de Word Forger</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>POSICIONES</translation>
    </message>
    <message>
        <source>Click the tiles %1, %2, %3 and %4, or type them. Then submit the word.</source>
        <translation>Haz clic en las fichas %1, %2, %3 y %4, o escríbelas. Luego envía la palabra.</translation>
    </message>
    <message>
        <source>Five letters or more earn 5 extra points. Try %1. Click a placed tile to send it back.</source>
        <translation>Cinco letras o más dan 5 puntos extra. Prueba %1. Haz clic en una ficha colocada para devolverla.</translation>
    </message>
    <message>
        <source>Best words of the last round</source>
        <translation>Últimas mejores palabras</translation>
    </message>
    <message>
        <source>Best words</source>
        <translation>Mejores palabras</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) found “%1”.</source>
        <translation>
            <numerusform>%n jugador ha encontrado «%1».</numerusform>
            <numerusform>%n jugadores han encontrado «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>nobody found it</source>
        <translation>nadie la encontró</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill a blank for every word that your letters make.</source>
        <translation>Llena un hueco por cada palabra que forman tus letras.</translation>
    </message>
    <message>
        <source>You have a few in each round. A wrong word uses one and costs 2 points, but your score never goes below 0. Ending a round early is free.</source>
        <translation>Tienes unos pocos en cada ronda. Un fallo gasta uno y cuesta 2 puntos, pero nunca bajas de 0. Acabar una ronda antes no cuesta nada.</translation>
    </message>
    <message>
        <source>The most that everyday words can score with your letters. Rarer words can beat it.</source>
        <translation>Lo máximo que dan las palabras comunes con tus letras. Las más raras pueden superarlo.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangos</translation>
    </message>
    <message>
        <source>From Warming up to Perfect, they say how close you came. If an everyday word uses all seven letters, you need one that does to get past Great. Perfect allows no wrong word.</source>
        <translation>Dicen cuánto te acercaste al objetivo. Si una palabra común usa las siete letras, necesitas una así para los rangos más altos. Perfecto no admite ningún fallo.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Easy has mostly the commonest letters. Medium is a mix, and Hard brings rare ones more often.</source>
        <translation>Fácil trae sobre todo las letras más frecuentes. Medio las mezcla, y Difícil trae más a menudo las raras.</translation>
    </message>
    <message>
        <source>Fill a blank for each everyday word of three letters or more. Try as often as you like: a wrong word is free, and rarer words score too. An endless game goes on as long as you find each seven-letter word.</source>
        <translation>Llena un hueco por cada palabra común de tres letras o más. Prueba cuanto quieras: fallar no cuesta nada, y las palabras más raras también puntúan. Una partida sin fin sigue mientras encuentres cada palabra de siete letras.</translation>
    </message>
    <message>
        <source>Your letters always make an everyday seven-letter word.</source>
        <translation>Tus letras siempre forman una palabra común de siete letras.</translation>
    </message>
    <message>
        <source>A wrong letter or a repeat costs nothing. A made-up word still does.</source>
        <translation>Una letra equivocada o una repetición no cuesta nada. Una palabra inventada, sí.</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Reloj de ronda</translation>
    </message>
    <message>
        <source>The round ends when the time is up.</source>
        <translation>La ronda acaba cuando se agota el tiempo.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Everyone gets the same letters, and sees the others’ words when the round ends. The highest score wins.</source>
        <translation>Todos reciben las mismas letras y ven las palabras de los demás al acabar la ronda. Gana quien tenga más puntos.</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a round</source>
        <translation>
            <numerusform>%n intento por ronda</numerusform>
            <numerusform>%n intentos por ronda</numerusform>
        </translation>
    </message>
    <message>
        <source>You missed “%1”</source>
        <translation>Te faltó «%1»</translation>
    </message>
    <message>
        <source>You missed</source>
        <translation>Te faltaron</translation>
    </message>
    <message>
        <source>YOUR WORDS</source>
        <translation>TUS PALABRAS</translation>
    </message>
    <message>
        <source>The best words</source>
        <translation>Las mejores palabras</translation>
    </message>
    <message>
        <source>With your own list, only the word that fits the clue counts: 10 points at the first try, 6 at the second, then 3.</source>
        <translation>Con tu lista, solo cuenta la palabra de la pista: 10 puntos al primer intento, 6 al segundo y luego 3.</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) a word</source>
        <translation>
            <numerusform>%n intento por palabra</numerusform>
            <numerusform>%n intentos por palabra</numerusform>
        </translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Puntuación final: %1</translation>
    </message>
    <message>
        <source>A clue for each word of your list.
Spell it from the letters.</source>
        <translation>Una pista por cada palabra de tu lista.
Escríbela con las letras.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
</context>
<context>
    <name>GameSummary</name>
    <message>
        <source>Daily %1, %2</source>
        <extracomment>%1 is the game&apos;s name, %2 a date.</extracomment>
        <translation>%1, reto del %2</translation>
    </message>
    <message>
        <source>You against %1</source>
        <translation>Tú contra %1</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>you lead %1–%2 against %3</source>
        <translation>ganas %1–%2 contra %3</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Puntuación final: %1</translation>
    </message>
    <message>
        <source>Game ended early</source>
        <translation>Partida interrumpida</translation>
    </message>
    <message>
        <source>A shared win</source>
        <translation>Victoria compartida</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>Código de partida: %1</translation>
    </message>
    <message>
        <source>tied %1–%2 against %3</source>
        <translation>empate %1–%2 contra %3</translation>
    </message>
    <message>
        <source>You win %1–%2!</source>
        <translation>¡Ganas %1–%2!</translation>
    </message>
    <message>
        <source>So close: %1–%2</source>
        <translation>Por muy poco: %1–%2</translation>
    </message>
    <message>
        <source>you are behind %1–%2 against %3</source>
        <translation>pierdes %1–%2 contra %3</translation>
    </message>
    <message>
        <source>Wins: %1</source>
        <extracomment>%1 lists the games that each player has won, as in &quot;Ann (2), Ben (1)&quot;.</extracomment>
        <translation>Victorias: %1</translation>
    </message>
    <message>
        <source>Not rated: that takes five rounds or more.</source>
        <translation>Sin valoración: hacen falta cinco rondas o más.</translation>
    </message>
    <message>
        <source>Not rated: the start word is your own.</source>
        <translation>Sin valoración: la palabra inicial es tuya.</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Saved game %1 is damaged</source>
        <translation>La partida guardada %1 está dañada</translation>
    </message>
    <message>
        <source>its set-up can&apos;t be read</source>
        <translation>no se pueden leer sus ajustes</translation>
    </message>
    <message>
        <source>moves are missing</source>
        <translation>faltan jugadas</translation>
    </message>
    <message>
        <source>its moves don&apos;t fit together</source>
        <translation>sus jugadas no encajan</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>%1: these definitions are damaged, or are for another version of Wordring.</source>
        <translation>%1: estas definiciones están dañadas o son de otra versión de Wordring.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>“How to play” on the home page has lessons to try.</source>
        <translation>En «Cómo jugar», en Inicio, hay lecciones para probar.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>My word lists</source>
        <translation>Mis listas</translation>
    </message>
    <message>
        <source>Change the language of the words</source>
        <translation>Cambiar el idioma de las palabras</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>The port, after the colon, must be a number from 1 to 65535.</source>
        <translation>El puerto, tras los dos puntos, debe ser un número de 1 a 65535.</translation>
    </message>
    <message>
        <source>That is not an invitation. Type or paste the address on the host’s screen.</source>
        <translation>Eso no es una invitación. Escribe o pega la dirección de la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>“%1” is not a numeric address. Copy the invitation just as the host sees it.</source>
        <translation>«%1» no es una dirección numérica. Copia la invitación tal como la ve el anfitrión.</translation>
    </message>
    <message>
        <source>The invitation must end with the join code. Copy all of it, just as the host sees it.</source>
        <translation>La invitación debe terminar con el código de acceso. Cópiala entera, tal como la ve el anfitrión.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>el texto supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>this key is missing; expected %1</source>
        <translation>falta esta clave; se esperaba %1</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>se esperaba %1, pero se encontró %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de los valores %1</translation>
    </message>
    <message>
        <source>the word is longer than the limit of %1 letters</source>
        <translation>la palabra supera el límite de %1 letras</translation>
    </message>
    <message>
        <source>only the letters %1</source>
        <translation>solo las letras %1</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LeaderboardDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>&amp;Best scores</source>
        <translation>&amp;Récords</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>Es&amp;tadísticas</translation>
    </message>
    <message>
        <source>&amp;Review game</source>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Players…</source>
        <translation>&amp;Jugadores…</translation>
    </message>
    <message>
        <source>E&amp;xport table…</source>
        <translation>E&amp;xportar tabla…</translation>
    </message>
    <message>
        <source>&amp;Save game file…</source>
        <translation>&amp;Guardar archivo…</translation>
    </message>
    <message>
        <source>Delete all…</source>
        <translation>Eliminar todo…</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Informe de la clase</translation>
    </message>
</context>
<context>
    <name>ListText</name>
    <message>
        <source>This looks like running text, not a list. Put one word on each line.</source>
        <translation>Parece un texto seguido, no una lista. Pon una palabra en cada línea.</translation>
    </message>
    <message>
        <source>The file isn&apos;t valid JSON, so the text between its brackets was read as a list.</source>
        <translation>El archivo no es JSON válido, así que el texto entre sus corchetes se leyó como una lista.</translation>
    </message>
    <message>
        <source>The keys were read as the names of groups, and the words in every group were taken.</source>
        <translation>Las claves se leyeron como nombres de grupos y se tomaron las palabras de todos ellos.</translation>
    </message>
    <message>
        <source>Line %1 isn&apos;t valid JSON: %2.</source>
        <translation>La línea %1 no es JSON válido: %2.</translation>
    </message>
    <message>
        <source>This is a spelling dictionary. Its stems were taken, but its affixes aren&apos;t expanded, so most plurals and verb forms are missing.</source>
        <translation>Es un diccionario ortográfico. Se tomaron sus raíces, pero no se aplican sus afijos, así que faltan casi todos los plurales y formas verbales.</translation>
    </message>
    <message>
        <source>“%1” at the top was read as a title, not as a word.</source>
        <translation>«%1», al principio, se leyó como título y no como palabra.</translation>
    </message>
    <message>
        <source>Not just the letters a–z</source>
        <translation>Caracteres fuera de a–z</translation>
    </message>
    <message>
        <source>Longer than 64 letters</source>
        <translation>Más de 64 letras</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Titles and headers</source>
        <translation>Títulos y encabezados</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Rows without a word</source>
        <translation>Filas sin palabra</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Skipped %1. %2: %3</source>
        <translation>Entradas omitidas: %1. %2: %3</translation>
    </message>
    <message>
        <source>Kept %1. Capitalised, so possibly names: %2</source>
        <translation>Entradas conservadas: %1. Con mayúscula, quizá nombres propios: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This is a binary file, not a list of words in text.</source>
        <translation>Es un archivo binario, no una lista de palabras en texto.</translation>
    </message>
    <message>
        <source>This is a compressed binary file. Unpack it, and import the list inside.</source>
        <translation>Es un archivo binario comprimido. Descomprímelo e importa la lista que contiene.</translation>
    </message>
    <message>
        <source>This is a PDF document. Copy its words into a plain text file first.</source>
        <translation>Es un documento PDF. Copia antes sus palabras a un archivo de texto sin formato.</translation>
    </message>
    <message>
        <source>This is a rich text document. Save it as plain text first.</source>
        <translation>Es un documento de texto enriquecido. Guárdalo antes como texto sin formato.</translation>
    </message>
    <message>
        <source>This is a web page or an XML document. Copy its words into a plain text file first.</source>
        <translation>Es una página web o un documento XML. Copia antes sus palabras a un archivo de texto sin formato.</translation>
    </message>
    <message>
        <source>This is binary data, or text in an unknown encoding. Save the list as UTF-8 first.</source>
        <translation>Son datos binarios o texto con una codificación desconocida. Guarda antes la lista como UTF-8.</translation>
    </message>
    <message>
        <source>The file isn&apos;t in UTF-8, so its accented letters were read as %1.</source>
        <translation>El archivo no está en UTF-8, así que sus letras acentuadas se leyeron como %1.</translation>
    </message>
    <message>
        <source>The file has no words to play with. %1: %2</source>
        <translation>El archivo no tiene palabras con las que jugar. %1: %2</translation>
    </message>
    <message>
        <source>The file has no words in it.</source>
        <translation>El archivo no contiene palabras.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file is too large: the limit for a word list is 128 MB.</source>
        <translation>El archivo es demasiado grande: el límite de una lista de palabras es de 128 MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Se ha cancelado la importación.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is 5 million words.</source>
        <translation>La lista es demasiado larga: el límite es de 5 millones de palabras.</translation>
    </message>
    <message>
        <source>the Cyrillic alphabet</source>
        <translation>alfabeto cirílico</translation>
    </message>
    <message>
        <source>the Greek alphabet</source>
        <translation>alfabeto griego</translation>
    </message>
    <message>
        <source>the Arabic alphabet</source>
        <translation>alfabeto árabe</translation>
    </message>
    <message>
        <source>the Hebrew alphabet</source>
        <translation>alfabeto hebreo</translation>
    </message>
    <message>
        <source>the Armenian alphabet</source>
        <translation>alfabeto armenio</translation>
    </message>
    <message>
        <source>the Georgian alphabet</source>
        <translation>alfabeto georgiano</translation>
    </message>
    <message>
        <source>the Devanagari script</source>
        <translation>escritura devanagari</translation>
    </message>
    <message>
        <source>the Thai script</source>
        <translation>escritura tailandesa</translation>
    </message>
    <message>
        <source>the Korean alphabet, Hangul</source>
        <translation>alfabeto coreano (hangul)</translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <translation>caracteres chinos</translation>
    </message>
    <message>
        <source>Japanese kana</source>
        <translation>kana japonés</translation>
    </message>
    <message>
        <source>another alphabet</source>
        <translation>otro alfabeto</translation>
    </message>
    <message>
        <source>The list is in %1, and the games use only the letters a–z: %2</source>
        <translation>La lista está en %1, y los juegos solo usan las letras a–z: %2</translation>
    </message>
    <message>
        <source>The words were taken from the field “%1”.</source>
        <translation>Las palabras se tomaron del campo «%1».</translation>
    </message>
    <message>
        <source>The words were taken from column %1.</source>
        <translation>Las palabras se tomaron de la columna %1.</translation>
    </message>
    <message>
        <source>The keys were taken as the words.</source>
        <translation>Las claves se tomaron como palabras.</translation>
    </message>
    <message>
        <source>This JSON file has over 5 million values, or a million objects and arrays. Save the list as plain text or CSV.</source>
        <translation>Este archivo JSON tiene más de 5 millones de valores, o un millón de objetos y listas. Guarda la lista como texto o CSV.</translation>
    </message>
    <message>
        <source>The words were taken from the column “%1”.</source>
        <translation>Las palabras se tomaron de la columna «%1».</translation>
    </message>
    <message>
        <source>This kind of office document can&apos;t be read. Save it as .xlsx, .docx, plain text or CSV first.</source>
        <translation>No se puede leer este tipo de documento. Guárdalo antes como .xlsx, .docx, texto o CSV.</translation>
    </message>
    <message>
        <source>This office document or archive is damaged, or has a password. Save it again, or as CSV.</source>
        <translation>Este documento o archivo comprimido está dañado o tiene contraseña. Guárdalo de nuevo, o como CSV.</translation>
    </message>
    <message>
        <source>No word list is named: the file name is empty.</source>
        <translation>No se indica ninguna lista de palabras: el nombre del archivo está vacío.</translation>
    </message>
    <message>
        <source>The words were taken from the sheet “%1”, and other sheets were left out.</source>
        <translation>Las palabras se tomaron de la hoja «%1», y se omitieron las demás.</translation>
    </message>
    <message>
        <source>The list is too long: the limit is 40 million letters in all.</source>
        <translation>La lista es demasiado larga: el límite es de 40 millones de letras en total.</translation>
    </message>
    <message>
        <source>Unpacked, the file is too large: the limit is 128 MB, and 200 times its packed size.</source>
        <translation>Descomprimido, el archivo es demasiado grande: el límite es de 128 MB y de 200 veces su tamaño comprimido.</translation>
    </message>
    <message>
        <source>The file is in an encoding that can&apos;t be read: one word came out as “%1”. Save the list as UTF-8 first.</source>
        <translation>No se puede leer la codificación del archivo: una palabra salió como «%1». Guarda antes la lista como UTF-8.</translation>
    </message>
    <message>
        <source>Each word was taken from entries such as “%1”.</source>
        <translation>Se tomó cada palabra de entradas como «%1».</translation>
    </message>
    <message>
        <source>Text after a word was read as its clue, as in “%1”.</source>
        <translation>El texto tras una palabra se leyó como su pista, como en «%1».</translation>
    </message>
    <message>
        <source>“%1” was read as the mark between each word and its clue.</source>
        <translation>«%1» se leyó como el signo entre cada palabra y su pista.</translation>
    </message>
    <message>
        <source>The lines were read in pairs, each a word and its clue.</source>
        <translation>Las líneas se leyeron por pares: una palabra y su pista.</translation>
    </message>
    <message>
        <source>Each line was read as several words, not as a word and its clue.</source>
        <translation>Cada línea se leyó como varias palabras, no como una palabra y su pista.</translation>
    </message>
    <message>
        <source>One word was taken from each line, and the rest was read as its clue.</source>
        <translation>Se tomó una palabra de cada línea y el resto se leyó como su pista.</translation>
    </message>
    <message>
        <source>This word list is damaged, or was saved by a newer Wordring.</source>
        <translation>Esta lista de palabras está dañada o viene de un Wordring más reciente.</translation>
    </message>
    <message>
        <source>Words with the same letters share a round: %1</source>
        <translation>Las palabras con las mismas letras comparten una ronda: %1</translation>
    </message>
    <message>
        <source>It starts with %1</source>
        <translation>Empieza por %1</translation>
    </message>
</context>
<context>
    <name>ListUseBox</name>
    <message>
        <source>Only the words on the list count.</source>
        <translation>Solo valen las palabras de la lista.</translation>
    </message>
    <message>
        <source>&amp;Gentle: slips cost no points</source>
        <translation>Modo sua&amp;ve: los despistes no restan</translation>
    </message>
    <message>
        <source>L&amp;earn these words</source>
        <translation>Apr&amp;ender estas palabras</translation>
    </message>
    <message>
        <source>Each round gives a clue, and you spell its word.</source>
        <translation>Cada ronda da una pista y tú escribes la palabra.</translation>
    </message>
    <message>
        <source>&amp;Practice: other real words score too</source>
        <translation>&amp;Práctica: otras palabras también valen</translation>
    </message>
    <message>
        <source>Use them as the &amp;dictionary</source>
        <translation>Usarlas como &amp;diccionario</translation>
    </message>
</context>
<context>
    <name>ListWordsBox</name>
    <message>
        <source>The words of the list</source>
        <translation>Las palabras de la lista</translation>
    </message>
</context>
<context>
    <name>LobbyDialog</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Start game</source>
        <translation>&amp;Empezar</translation>
    </message>
    <message>
        <source>QR code of the table’s address</source>
        <translation>Código QR de la dirección de la mesa</translation>
    </message>
    <message>
        <source>Or open this in any browser on this network:</source>
        <translation>O abre esto en un navegador de esta red:</translation>
    </message>
    <message>
        <source>Loc&amp;k the table</source>
        <translation>&amp;Bloquear la mesa</translation>
    </message>
    <message>
        <source>&amp;I play too</source>
        <translation>&amp;Yo también juego</translation>
    </message>
    <message>
        <source>&amp;Add an AI</source>
        <translation>&amp;Añadir una IA</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Wait for me between rounds</source>
        <translation>Esperarme entre las rondas</translation>
    </message>
    <message>
        <source>Invitation for another &amp;Wordring window:</source>
        <translation>Invitación para otra ventana de &amp;Wordring:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jugada</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Play from a &amp;code…</source>
        <translation>Jugar con un &amp;código…</translation>
    </message>
    <message>
        <source>Cop&amp;y game code</source>
        <translation>Co&amp;piar código de partida</translation>
    </message>
    <message>
        <source>&amp;Leaderboard…</source>
        <translation>C&amp;lasificación…</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>E&amp;xit Wordring</source>
        <translation>&amp;Salir de Wordring</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>Des&amp;hacer jugada</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>Acabar &amp;ronda</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usa</translation>
    </message>
    <message>
        <source>&amp;Quit game</source>
        <translation>&amp;Abandonar partida</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>A&amp;lto contraste</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Wordring</source>
        <translation>&amp;Acerca de Wordring</translation>
    </message>
    <message>
        <source>&amp;Daily challenges…</source>
        <translation>Retos &amp;diarios…</translation>
    </message>
    <message>
        <source>&amp;Mute sounds</source>
        <translation>S&amp;ilenciar</translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation>&amp;Teclado en pantalla</translation>
    </message>
    <message>
        <source>&amp;My word lists…</source>
        <translation>&amp;Mis listas de palabras…</translation>
    </message>
    <message>
        <source>Play t&amp;ogether…</source>
        <translation>Juga&amp;r juntos…</translation>
    </message>
    <message>
        <source>Open &amp;a game file…</source>
        <translation>&amp;Abrir archivo de partida…</translation>
    </message>
    <message>
        <source>&amp;Save game file…</source>
        <translation>&amp;Guardar archivo de partida…</translation>
    </message>
    <message>
        <source>Wor&amp;d meaning</source>
        <translation>&amp;Significado</translation>
    </message>
    <message>
        <source>&amp;Same as the computer</source>
        <translation>Como el &amp;equipo</translation>
    </message>
    <message>
        <source>Full &amp;rules…</source>
        <translation>Todas las &amp;reglas…</translation>
    </message>
</context>
<context>
    <name>MyListsDialog</name>
    <message>
        <source>My word lists</source>
        <translation>Mis listas</translation>
    </message>
    <message>
        <source>&amp;Type or paste…</source>
        <translation>&amp;Escribir o pegar…</translation>
    </message>
    <message>
        <source>&amp;Import a file…</source>
        <translation>&amp;Importar archivo…</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Nombre de la lista</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Palabras y pistas</translation>
    </message>
    <message>
        <source>&amp;Remove word</source>
        <translation>&amp;Quitar palabra</translation>
    </message>
    <message>
        <source>De&amp;lete list</source>
        <translation>E&amp;liminar lista</translation>
    </message>
    <message>
        <source>U&amp;ndo</source>
        <translation>Des&amp;hacer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>&amp;Usar esta lista</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>Guard&amp;ar…</translation>
    </message>
</context>
<context>
    <name>NetworkDialog</name>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Crear una mesa</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Puerto</translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Cualquiera libre</translation>
    </message>
    <message>
        <source>&amp;Open table</source>
        <translation>&amp;Abrir mesa</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Unirse a una mesa</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Unirse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play with friends on your network. They need only a phone’s browser.</source>
        <translation>Juega con amigos de tu red. Les basta el navegador del móvil.</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>It is on the host’s screen, and ends with the join code.</source>
        <translation>Está en la pantalla del anfitrión y termina con el código de acceso.</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Paste the host’s invitation here</source>
        <translation>Pega aquí la invitación</translation>
    </message>
    <message>
        <source>Others on this network could see the game, so play on one that you trust.</source>
        <translation>Otros en esta red podrían ver la partida, así que juega en una de confianza.</translation>
    </message>
</context>
<context>
    <name>Parting</name>
    <message>
        <source>Too many wrong codes were tried. Wait a minute and try again.</source>
        <translation>Se han probado demasiados códigos incorrectos. Espera un minuto y reinténtalo.</translation>
    </message>
    <message>
        <source>The host’s Wordring uses another protocol version. You both need the same release.</source>
        <translation>El Wordring del anfitrión usa otra versión del protocolo. Ambos deben tener la misma versión del juego.</translation>
    </message>
    <message>
        <source>A different table is open at the host’s address now.</source>
        <translation>Ahora hay otra mesa abierta en la dirección del anfitrión.</translation>
    </message>
    <message>
        <source>The host has handed your seat to an AI.</source>
        <translation>El anfitrión ha cedido tu asiento a una IA.</translation>
    </message>
    <message>
        <source>Your seat is now being played from another window.</source>
        <translation>Tu asiento se usa ahora desde otra ventana.</translation>
    </message>
    <message>
        <source>The host has taken your seat away.</source>
        <translation>El anfitrión te ha quitado el asiento.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
        <source>The host could not understand this window and hung up.</source>
        <translation>El anfitrión no ha entendido a esta ventana y ha cortado la conexión.</translation>
    </message>
    <message>
        <source>The host sent something that breaks the rules, so the connection was closed.</source>
        <translation>El anfitrión envió algo que incumple las reglas, así que se cerró la conexión.</translation>
    </message>
    <message>
        <source>The table is full or locked, or its game has begun.</source>
        <translation>La mesa está llena o bloqueada, o la partida ya ha empezado.</translation>
    </message>
    <message>
        <source>The host did not give you that seat.</source>
        <translation>El anfitrión no te ha dado ese asiento.</translation>
    </message>
    <message>
        <source>That join code is wrong. Ask the host for the invitation again.</source>
        <translation>Ese código de acceso es incorrecto. Pide otra vez la invitación al anfitrión.</translation>
    </message>
    <message>
        <source>No table answers at %1. Check the invitation, that the host has opened the table, and that you are on the same network.</source>
        <translation>Ninguna mesa responde en %1. Comprueba la invitación, que el anfitrión haya abierto la mesa y que estéis en la misma red.</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Buscar nombre</translation>
    </message>
    <message>
        <source>&amp;Switch to</source>
        <translation>E&amp;legir</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
    <message>
        <source>Remove all &amp;guests…</source>
        <translation>Eliminar a los &amp;invitados…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Something unexpected went wrong (%1).</source>
        <translation>Algo inesperado ha fallado (%1).</translation>
    </message>
</context>
<context>
    <name>RaceSettings</name>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Reloj de ronda</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Modo suave</translation>
    </message>
    <message>
        <source>Hidden word</source>
        <translation>Palabra oculta</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Todas las palabras</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>lists and objects are nested too deeply</source>
        <translation>las listas y los objetos están demasiado anidados</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>el texto no es UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>more text follows the end of the record</source>
        <translation>hay más texto tras el final del registro</translation>
    </message>
    <message>
        <source>this is not a game record, which is a JSON object and starts with {</source>
        <translation>esto no es un registro de partida, que es un objeto JSON y empieza por {</translation>
    </message>
    <message>
        <source>the file ends before the record does (%1)</source>
        <translation>el archivo termina antes que el registro (%1)</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>esto no es JSON válido (%1)</translation>
    </message>
    <message>
        <source>it is a form of &quot;%1&quot;</source>
        <translation>es una forma de «%1»</translation>
    </message>
    <message>
        <source>it is the start word or has been played</source>
        <translation>es la palabra inicial o ya se ha jugado</translation>
    </message>
    <message>
        <source>a card is spent, or can&apos;t be used here</source>
        <translation>una carta está gastada o no se puede usar aquí</translation>
    </message>
    <message>
        <source>the dictionary doesn&apos;t have it</source>
        <translation>no está en el diccionario</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MB for a record</source>
        <translation>el archivo supera el límite de 16 MB de un registro</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>a game record is a JSON object, but this is a list</source>
        <translation>un registro de partida es un objeto JSON, pero esto es una lista</translation>
    </message>
    <message>
        <source>the file can&apos;t be read (%1)</source>
        <translation>no se puede leer el archivo (%1)</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>un pase</translation>
    </message>
    <message>
        <source>move %1, %2, is illegal: %3 (%4)</source>
        <translation>la jugada %1, %2, no es válida: %3 (%4)</translation>
    </message>
    <message>
        <source>the game is larger than the limit of 16 MB for a record</source>
        <translation>la partida supera el límite de 16 MB de un registro</translation>
    </message>
    <message>
        <source>a word has only the letters %1</source>
        <translation>una palabra solo tiene las letras %1</translation>
    </message>
    <message>
        <source>it adds no letter to the chain</source>
        <translation>no añade ninguna letra a la cadena</translation>
    </message>
    <message>
        <source>it only adds an ending to &quot;%1&quot;</source>
        <translation>solo añade una terminación a «%1»</translation>
    </message>
</context>
<context>
    <name>RecordJson</name>
    <message>
        <source>a whole number from 0 to 2^64 - 1, in quotation marks from 2^63 up</source>
        <translation>un número entero de 0 a 2^64 - 1, entre comillas a partir de 2^63</translation>
    </message>
    <message>
        <source>a time such as 2026-03-01T18:30:00Z</source>
        <translation>una fecha y hora como 2026-03-01T18:30:00Z</translation>
    </message>
    <message>
        <source>hexadecimal digits</source>
        <translation>un valor en dígitos hexadecimales</translation>
    </message>
    <message>
        <source>this record has version %1 and needs a newer release of Wordring; this one reads version %2</source>
        <translation>este registro tiene la versión %1 y necesita un Wordring más reciente; este lee la versión %2</translation>
    </message>
    <message>
        <source>a date such as 2026-03-01</source>
        <translation>una fecha como 2026-03-01</translation>
    </message>
    <message>
        <source>this game has %1 to %2 players, not %3</source>
        <translation>este juego tiene de %1 a %2 jugadores, no %3</translation>
    </message>
    <message>
        <source>a plan has at most %1 words</source>
        <translation>un plan tiene como mucho %1 palabras</translation>
    </message>
</context>
<context>
    <name>RejoinTokenStore</name>
    <message>
        <source>this file needs a newer release of Wordring</source>
        <translation>este archivo necesita una versión más reciente de Wordring</translation>
    </message>
    <message>
        <source>The way back to this game’s table can’t be read from %1: %2</source>
        <translation>No se puede leer en %1 cómo volver a la mesa de esta partida: %2</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename a guest</source>
        <translation>Renombrar a un invitado</translation>
    </message>
    <message>
        <source>What should everyone &amp;call this guest?</source>
        <translation>¿&amp;Cómo se llamará este invitado?</translation>
    </message>
    <message>
        <source>The name that they typed is hidden. Look only if nobody else can see this screen.</source>
        <translation>El nombre que escribió está oculto. Míralo solo si nadie más ve esta pantalla.</translation>
    </message>
    <message>
        <source>&amp;Hold to see it</source>
        <translation>&amp;Mantén pulsado para verlo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>ResultLabels</name>
    <message>
        <source>Solo</source>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>Quit early</source>
        <extracomment>Why a result doesn&apos;t rank. The column is narrow.</extracomment>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De archivo</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>AI took over</source>
        <translation>Relevo de IA</translation>
    </message>
    <message>
        <source>List missing</source>
        <translation>Faltaba la lista</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Drew</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Joined late</source>
        <translation>Llegó tarde</translation>
    </message>
    <message>
        <source>someone</source>
        <translation>alguien</translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>Reto del %1</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2–%3</source>
        <extracomment>%1 is &quot;Won&quot;, &quot;Lost&quot; or &quot;Drew&quot;, and the others are scores.</extracomment>
        <translation>%1 %2–%3</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>next best: %L1</source>
        <translation>el siguiente: %L1</translation>
    </message>
    <message>
        <source>the winner: %L1</source>
        <translation>el ganador: %L1</translation>
    </message>
    <message>
        <source>Took back</source>
        <translation>Deshizo</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetida</translation>
    </message>
    <message>
        <source>a shared win</source>
        <translation>victoria compartida</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Home (N)</source>
        <translation>Inicio (N)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Informe de la clase</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review progress</source>
        <translation>Progreso del análisis</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Graph of the scores</source>
        <translation>Gráfico de puntuaciones</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Repetir desde aquí</translation>
    </message>
    <message>
        <source>Whose words to show</source>
        <translation>De quién se muestran las palabras</translation>
    </message>
</context>
<context>
    <name>SalvageReport</name>
    <message>
        <source>Games recovered: %L1. Not recovered: %L2.</source>
        <translation>Partidas recuperadas: %L1. No recuperadas: %L2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the recovered games came from a backup, and may lack the latest moves.</source>
        <translation>
            <numerusform>%Ln de las partidas recuperadas procede de una copia de seguridad y pueden faltarle las últimas jugadas.</numerusform>
            <numerusform>%Ln de las partidas recuperadas proceden de una copia de seguridad y pueden faltarles las últimas jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>So much of the file is gone that other games may be lost without a trace.</source>
        <translation>Falta tanto del archivo que otras partidas pueden haberse perdido sin dejar rastro.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>it comes from a newer release of Wordring (format %1; this release reads up to %2) and is left untouched</source>
        <translation>procede de una versión más reciente de Wordring (formato %1; esta lee hasta el %2) y no se modifica</translation>
    </message>
    <message>
        <source>it is not a Wordring database</source>
        <translation>no es una base de datos de Wordring</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Ambos juegos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Todos los ajustes</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde siempre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Buscar nombre</translation>
    </message>
    <message>
        <source>Enter opens a game’s review. Ctrl+1 to Ctrl+6 sort by a column.</source>
        <translation>Intro abre el análisis de una partida. De Ctrl+1 a Ctrl+6 ordenan por columna.</translation>
    </message>
    <message>
        <source>Show all results</source>
        <translation>Ver todos los resultados</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Each player’s best</source>
        <translation>Lo mejor de cada jugador</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Changes are kept as you make them.</source>
        <translation>Los cambios se guardan al momento.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Text grows as far as the window has room for it.</source>
        <translation>El texto crece hasta donde cabe en la ventana.</translation>
    </message>
    <message>
        <source>Animations, celebrations and sounds</source>
        <translation>Animaciones, celebraciones y sonidos</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Idioma de las palabras</translation>
    </message>
    <message>
        <source>For new games, daily challenges and the lists that you add.</source>
        <translation>Para las partidas nuevas, los retos diarios y las listas que añadas.</translation>
    </message>
    <message>
        <source>Language of the menus</source>
        <translation>Idioma de los menús</translation>
    </message>
    <message>
        <source>Opponents’ speed</source>
        <translation>Velocidad de los rivales</translation>
    </message>
</context>
<context>
    <name>SpellingText</name>
    <message>
        <source>Word %1 of %2</source>
        <translation>Palabra %1 de %2</translation>
    </message>
    <message>
        <source>Word %1</source>
        <translation>Palabra %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) found</source>
        <translation>
            <numerusform>%1 de %n acertada</numerusform>
            <numerusform>Acertadas: %1 de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the words found</source>
        <translation>%1 % de las palabras acertadas</translation>
    </message>
    <message>
        <source>This is how it is spelled</source>
        <translation>Se escribe así</translation>
    </message>
    <message>
        <source>Right at the first try!</source>
        <translation>¡Bien a la primera!</translation>
    </message>
    <message>
        <source>You got it!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 got it</source>
        <translation>
            <numerusform>%n de %1 ha acertado</numerusform>
            <numerusform>%n de %1 han acertado</numerusform>
        </translation>
    </message>
    <message>
        <source>The hardest words</source>
        <translation>Las palabras más difíciles</translation>
    </message>
    <message>
        <source>At the first try</source>
        <translation>Al primer intento</translation>
    </message>
    <message>
        <source>At a later try</source>
        <translation>Más tarde</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Jugador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Best word</source>
        <translation>Mejor palabra</translation>
    </message>
    <message>
        <source>Longest overlap</source>
        <translation>Mayor solape</translation>
    </message>
    <message>
        <source>Word Wrestle wins</source>
        <translation>Victorias en Word Wrestle</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Word Wrestle: points a turn</source>
        <translation>Word Wrestle: puntos por turno</translation>
    </message>
    <message>
        <source>Results over time</source>
        <translation>Evolución de los resultados</translation>
    </message>
    <message>
        <source>Finish a game of this kind to start the graph.</source>
        <translation>Termina una partida de este juego para iniciar el gráfico.</translation>
    </message>
    <message>
        <source>Finish a game, and your statistics appear here.</source>
        <translation>Termina una partida y tus estadísticas aparecerán aquí.</translation>
    </message>
    <message>
        <source>Levels 1–4</source>
        <translation>Niveles 1–4</translation>
    </message>
    <message>
        <source>Levels 5–8</source>
        <translation>Niveles 5–8</translation>
    </message>
    <message>
        <source>Levels 9–10</source>
        <translation>Niveles 9–10</translation>
    </message>
    <message>
        <source>Levels 11–12</source>
        <translation>Niveles 11–12</translation>
    </message>
    <message>
        <source>Word Wrestle: rating</source>
        <translation>Word Wrestle: valoración</translation>
    </message>
    <message>
        <source>Word Wrestle: Fresh words rating</source>
        <translation>Word Wrestle: valoración de Palabras nuevas</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Puntuación media</translation>
    </message>
    <message>
        <source>of Word Forger’s target</source>
        <translation>del objetivo (Forger)</translation>
    </message>
    <message>
        <source>Word Forger: how close to the target</source>
        <translation>Word Forger: cercanía al objetivo</translation>
    </message>
</context>
<context>
    <name>StoredGames</name>
    <message>
        <source>%1: this is not a readable folder</source>
        <translation>%1: no es una carpeta que se pueda leer</translation>
    </message>
    <message>
        <source>its games have yet to be recovered</source>
        <translation>sus partidas aún no se han recuperado</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>&amp;Wait</source>
        <translation>&amp;Esperar</translation>
    </message>
    <message>
        <source>Hand to &amp;AI</source>
        <translation>Ceder a la &amp;IA</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Rein&amp;tentar</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revancha</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
    <message>
        <source>&amp;Copy invitation</source>
        <translation>&amp;Copiar invitación</translation>
    </message>
    <message>
        <source>&amp;Start now</source>
        <translation>&amp;Empezar ya</translation>
    </message>
    <message>
        <source>End the round for all</source>
        <translation>Acabar la ronda para todos</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>A&amp;llow</source>
        <translation>&amp;Permitir</translation>
    </message>
</context>
<context>
    <name>TableNews</name>
    <message>
        <source>The host has left the game for now. It goes on when they are back.</source>
        <translation>El anfitrión ha dejado la partida por ahora. Seguirá cuando vuelva.</translation>
    </message>
    <message>
        <source>Reconnecting to the host at %1…</source>
        <translation>Reconectando con el anfitrión en %1…</translation>
    </message>
    <message>
        <source>Your word will be sent as soon as possible.</source>
        <translation>Tu palabra se enviará en cuanto sea posible.</translation>
    </message>
    <message>
        <source>%1 is away.</source>
        <translation>%1 está ausente.</translation>
    </message>
    <message>
        <source>%1 are away.</source>
        <translation>%1 están ausentes.</translation>
    </message>
    <message>
        <source>The host can wait, or let an AI play on.</source>
        <translation>El anfitrión puede esperar o dejar que siga una IA.</translation>
    </message>
    <message>
        <source>Waiting for %1 to come back.</source>
        <translation>Esperando el regreso de %1.</translation>
    </message>
    <message>
        <source>Nobody else is at the table now.</source>
        <translation>Ya no queda nadie más en la mesa.</translation>
    </message>
    <message>
        <source>Waiting for %1 to agree to a rematch.</source>
        <translation>Falta el sí de %1 para la revancha.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>%1 want a rematch.</source>
        <translation>%1 quieren la revancha.</translation>
    </message>
    <message>
        <source>Waiting for the others.</source>
        <translation>Esperando a los demás.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) want a rematch.</source>
        <translation>
            <numerusform>%n jugador quiere la revancha.</numerusform>
            <numerusform>%n jugadores quieren la revancha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Someone asks to play on as %1.</source>
        <translation>Alguien pide seguir jugando como %1.</translation>
    </message>
    <message>
        <source>The next round starts for everyone at once.</source>
        <translation>La siguiente ronda empieza para todos a la vez.</translation>
    </message>
    <message>
        <source>Everyone is waiting for you to go on.</source>
        <translation>Todos esperan a que continúes.</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>El anfitrión ha pausado la partida.</translation>
    </message>
    <message>
        <source>The host will start the next round.</source>
        <translation>El anfitrión empezará la siguiente ronda.</translation>
    </message>
    <message>
        <source>You need not wait for the others.</source>
        <translation>No tienes que esperar a los demás.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) are away.</source>
        <translation>
            <numerusform>%n jugador está ausente.</numerusform>
            <numerusform>%n jugadores están ausentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>They can rejoin at %1</source>
        <translation>Para volver: %1</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>QR code of the table’s address</source>
        <translation>Código QR de la dirección de la mesa</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Invitados</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Ganadores</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Class report</source>
        <translation>Informe de la clase</translation>
    </message>
</context>
<context>
    <name>TodayPanel</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>TutorialPage</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Full rules…</source>
        <translation>Las reglas…</translation>
    </message>
</context>
<context>
    <name>WaitingGame</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>WholeFile</name>
    <message>
        <source>%1: the file can&apos;t be written (%2)</source>
        <translation>%1: no se puede escribir el archivo (%2)</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Import a word list</source>
        <translation>Importar una lista de palabras</translation>
    </message>
    <message>
        <source>Your word list</source>
        <translation>Tu lista de palabras</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Leyendo la lista…</translation>
    </message>
    <message>
        <source>Reading the list</source>
        <translation>Leyendo la lista</translation>
    </message>
    <message>
        <source>Preview of the list</source>
        <translation>Vista previa de la lista</translation>
    </message>
    <message>
        <source>Words taken</source>
        <translation>Aceptadas</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>Cómo se leyó el archivo</translation>
    </message>
    <message>
        <source>Why entries were skipped</source>
        <translation>Por qué se omitieron entradas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>&amp;Usar esta lista</translation>
    </message>
    <message>
        <source>Name of the list</source>
        <translation>Nombre de la lista</translation>
    </message>
    <message>
        <source>Words of the list</source>
        <translation>Palabras de la lista</translation>
    </message>
    <message>
        <source>Type or paste the words here. To give one a clue, put it on a line of its own, as in “habitat: where an animal lives”.</source>
        <translation>Escribe o pega aquí las palabras. Para dar una pista, pon la palabra en su propia línea, como «habitat: donde vive un animal».</translation>
    </message>
    <message>
        <source>The words that are taken will show here.</source>
        <translation>Aquí aparecerán las palabras tomadas.</translation>
    </message>
    <message>
        <source>This list can&apos;t be used</source>
        <translation>No se puede usar esta lista</translation>
    </message>
    <message>
        <source>With a clue</source>
        <translation>Con pista</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separador</translation>
    </message>
    <message>
        <source>Choose one, or type the characters that part a word from its clue</source>
        <translation>Elige uno, o escribe los caracteres que separan una palabra de su pista</translation>
    </message>
    <message>
        <source>Words are &amp;in</source>
        <translation>Palabras &amp;en</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Idioma de las palabras</translation>
    </message>
    <message>
        <source>For Word Wrestle</source>
        <translation>Para Word Wrestle</translation>
    </message>
</context>
<context>
    <name>WordListStore</name>
    <message>
        <source>There is no copy of the word list “%1” on this computer. Import the list again.</source>
        <translation>No hay copia de la lista de palabras «%1» en este equipo. Vuelve a importarla.</translation>
    </message>
    <message>
        <source>The copy of the word list “%1” in %2 can&apos;t be read: %3</source>
        <translation>No se puede leer la copia de la lista de palabras «%1» en %2: %3</translation>
    </message>
    <message>
        <source>The copy of the word list “%1” in %2 is damaged. Import the list again.</source>
        <translation>La copia de la lista de palabras «%1» en %2 está dañada. Vuelve a importar la lista.</translation>
    </message>
    <message>
        <source>A copy of the word list “%1” can&apos;t be kept in %2: %3</source>
        <translation>No se puede guardar una copia de la lista de palabras «%1» en %2: %3</translation>
    </message>
    <message>
        <source>The folder can&apos;t be created</source>
        <translation>No se puede crear la carpeta</translation>
    </message>
    <message>
        <source>%1 can&apos;t be deleted: %2</source>
        <translation>No se puede eliminar %1: %2</translation>
    </message>
</context>
<context>
    <name>WordPanel</name>
    <message>
        <source>How close to the target</source>
        <translation>Cercanía al objetivo</translation>
    </message>
</context>
<context>
    <name>WordSourceBox</name>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>My lists…</source>
        <translation>Mis listas…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Human</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>A person at this computer.</source>
        <translation>Una persona en este equipo.</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>A place in the standings, or a card&apos;s in the order of play. The others serve for every higher number.</extracomment>
        <translation>1.º</translation>
    </message>
    <message numerus="yes">
        <source>%n other player(s)</source>
        <translation>
            <numerusform>%n jugador más</numerusform>
            <numerusform>%n jugadores más</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>A valid word</source>
        <translation>Una palabra válida</translation>
    </message>
    <message>
        <source>Not in the dictionary</source>
        <translation>No está en el diccionario</translation>
    </message>
    <message>
        <source>Already played</source>
        <translation>Ya jugada</translation>
    </message>
    <message>
        <source>That card can’t be used now</source>
        <translation>Esa carta no se puede usar ahora</translation>
    </message>
    <message>
        <source>Unranked: quit early</source>
        <translation>Sin puesto: abandono</translation>
    </message>
    <message>
        <source>Unranked: played with hints</source>
        <translation>Sin puesto: jugada con pistas</translation>
    </message>
    <message>
        <source>Unranked: a move was taken back</source>
        <translation>Sin puesto: se deshizo una jugada</translation>
    </message>
    <message>
        <source>Unranked: opened from a file</source>
        <translation>Sin puesto: abierta desde un archivo</translation>
    </message>
    <message>
        <source>Unranked: not the first try</source>
        <translation>Sin puesto: no es el primer intento</translation>
    </message>
    <message>
        <source>Unranked: an AI took over a seat</source>
        <translation>Sin puesto: una IA tomó el relevo</translation>
    </message>
    <message>
        <source>Unranked: its word list was missing</source>
        <translation>Sin puesto: faltaba su lista de palabras</translation>
    </message>
    <message>
        <source>Plays everyday words, misses some overlaps and often forgets its cards.</source>
        <translation>Juega palabras comunes, pasa por alto solapes y suele olvidar sus cartas.</translation>
    </message>
    <message>
        <source>Won %1–%2 against %3</source>
        <extracomment>%1 and %2 are scores, and %3 names one opponent or, after &quot;against&quot;, perhaps several.</extracomment>
        <translation>Victoria %1–%2 contra %3</translation>
    </message>
    <message>
        <source>Drew %1–%2 against %3</source>
        <translation>Empate %1–%2 contra %3</translation>
    </message>
    <message>
        <source>Lost %1–%2 to %3</source>
        <translation>Derrota %1–%2 contra %3</translation>
    </message>
    <message>
        <source>Lost %1–%2, against %3</source>
        <translation>Derrota %1–%2, contra %3</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is the name of a word list.</extracomment>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>Not on this list</source>
        <translation>No está en esta lista</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n player(s)…</source>
        <translation>
            <numerusform>Esperando a %n jugador…</numerusform>
            <numerusform>Esperando a %n jugadores…</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>Unranked: joined late</source>
        <translation>Sin puesto: llegó tarde</translation>
    </message>
    <message>
        <source>Only the letters %1 count</source>
        <translation>Solo las letras %1</translation>
    </message>
    <message>
        <source>Adds no letter</source>
        <translation>No añade ninguna letra</translation>
    </message>
    <message>
        <source>Only adds an ending</source>
        <translation>Solo añade una terminación</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Fresh words rating %1</source>
        <translation>Valoración de Palabras nuevas %1</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Valoración %1</translation>
    </message>
    <message>
        <source>You are behind, so it counts as a loss for your rating.</source>
        <translation>Vas por detrás, así que cuenta como derrota para tu valoración.</translation>
    </message>
    <message>
        <source>Words need three letters or more</source>
        <translation>Hacen falta tres letras o más</translation>
    </message>
    <message>
        <source>Plays everyday words with short overlaps.</source>
        <translation>Juega palabras comunes con solapes cortos.</translation>
    </message>
    <message>
        <source>Knows everyday words well, finds good overlaps and uses its cards.</source>
        <translation>Conoce bien las palabras comunes, halla buenos solapes y usa sus cartas.</translation>
    </message>
    <message>
        <source>Knows many words, and sometimes thinks about your reply.</source>
        <translation>Conoce muchas palabras y a veces piensa en tu respuesta.</translation>
    </message>
    <message>
        <source>Knows many words, thinks about your reply and saves its cards.</source>
        <translation>Conoce muchas palabras, piensa en tu respuesta y guarda sus cartas.</translation>
    </message>
    <message>
        <source>Knows rare words, and hardly ever leaves you an easy ending.</source>
        <translation>Conoce palabras raras y casi nunca deja un final fácil.</translation>
    </message>
    <message>
        <source>Knows every word and thinks ahead to the end of the game.</source>
        <translation>Conoce todas las palabras y piensa hasta el final de la partida.</translation>
    </message>
    <message>
        <source>%L1st</source>
        <translation>%L1.º</translation>
    </message>
    <message>
        <source>%L1nd</source>
        <translation>%L1.º</translation>
    </message>
    <message>
        <source>%L1rd</source>
        <translation>%L1.º</translation>
    </message>
    <message>
        <source>%L1th</source>
        <translation>%L1.º</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <extracomment>As in &quot;18th of 24&quot;.</extracomment>
        <translation>%1 de %L2</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>Palabras en inglés</translation>
    </message>
    <message>
        <source>German words</source>
        <translation>Palabras en alemán</translation>
    </message>
    <message>
        <source>French words</source>
        <translation>Palabras en francés</translation>
    </message>
    <message>
        <source>Spanish words</source>
        <translation>Palabras en español</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <extracomment>%1 is a language&apos;s name in that language.</extracomment>
        <translation>Palabras: %1</translation>
    </message>
    <message>
        <source>Uses a letter you don’t have</source>
        <translation>Usa una letra que no tienes</translation>
    </message>
    <message>
        <source>Not a root word</source>
        <translation>No es una forma base</translation>
    </message>
    <message>
        <source>Spelling: %1</source>
        <extracomment>%1 is the name of a word list.</extracomment>
        <translation>Ortografía: %1</translation>
    </message>
    <message>
        <source>Not the right spelling</source>
        <translation>No se escribe así</translation>
    </message>
    <message>
        <source>Provisional Fresh words rating %1</source>
        <translation>Valoración provisional de Palabras nuevas %1</translation>
    </message>
    <message>
        <source>Provisional rating %1</source>
        <translation>Valoración provisional %1</translation>
    </message>
</context>
<context>
    <name>WrestleBoard</name>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Play word</source>
        <translation>Jugar palabra</translation>
    </message>
    <message>
        <source>Letter tiles</source>
        <translation>Fichas de letras</translation>
    </message>
</context>
<context>
    <name>WrestleJson</name>
    <message>
        <source>move %1 comes after the end of the game</source>
        <translation>la jugada %1 es posterior al final de la partida</translation>
    </message>
    <message>
        <source>a pass can&apos;t have a word</source>
        <translation>un pase no puede tener palabra</translation>
    </message>
    <message>
        <source>the word is empty; a pass is {&quot;pass&quot;: true}</source>
        <translation>la palabra está vacía; un pase se escribe {&quot;pass&quot;: true}</translation>
    </message>
</context>
<context>
    <name>WrestleSetup</name>
    <message>
        <source>Players, in order of play</source>
        <translation>Jugadores, en orden de juego</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Start word</source>
        <translation>Palabra inicial</translation>
    </message>
    <message>
        <source>Your start word</source>
        <translation>Tu palabra inicial</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Escribe una palabra</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Palabras nuevas</translation>
    </message>
    <message>
        <source>A word must add a letter, and not just an ending.</source>
        <translation>Hay que añadir alguna letra, y no solo una terminación.</translation>
    </message>
</context>
<context>
    <name>WrestleTableSettings</name>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Rondas</translation>
    </message>
    <message>
        <source>&amp;Turn clock</source>
        <translation>Re&amp;loj</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Start &amp;word</source>
        <translation>&amp;Palabra inicial</translation>
    </message>
    <message>
        <source>Your start word</source>
        <translation>Tu palabra inicial</translation>
    </message>
    <message>
        <source>Type a word</source>
        <translation>Escribe una palabra</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Palabras nuevas</translation>
    </message>
    <message>
        <source>A word must add a letter, and not just an ending.</source>
        <translation>Hay que añadir alguna letra, y no solo una terminación.</translation>
    </message>
</context>
<context>
    <name>WrestleText</name>
    <message>
        <source>Remove Last Letter</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Flip Word</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Mirror Letters</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>%1 is not in the dictionary.</source>
        <translation>%1 no está en el diccionario.</translation>
    </message>
    <message>
        <source>%1 is a form of %2. Only root words count.</source>
        <translation>%1 es una forma de %2. Solo valen formas base.</translation>
    </message>
    <message>
        <source>%1 has already been used in this game.</source>
        <translation>%1 ya se ha usado en esta partida.</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>Marks the word that a Word Wrestle chain began with.</extracomment>
        <translation>inicio</translation>
    </message>
    <message>
        <source>(passed)</source>
        <translation>(pasa)</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Sin puesto</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Reto diario</translation>
    </message>
    <message>
        <source>Your turn: start a word with the end of the chain.</source>
        <translation>Te toca: empieza una palabra con el final de la cadena.</translation>
    </message>
    <message>
        <source>%1, start a word with the end of the chain.</source>
        <translation>%1, empieza una palabra con el final de la cadena.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>%1 uses %2.</source>
        <translation>%1 usa %2.</translation>
    </message>
    <message>
        <source>%1: an overlap of %2 scores %3</source>
        <extracomment>%1 is a player&apos;s name, %2 the overlap, %3 a sum such as &quot;4×4 = 16&quot;.</extracomment>
        <translation>%1: un solape de %2 suma %3</translation>
    </message>
    <message>
        <source>%1: no overlap, 0 points</source>
        <translation>%1: sin solape, 0 puntos</translation>
    </message>
    <message>
        <source>%1: 0 so far; “%2” would score %3</source>
        <translation>%1: 0 por ahora; «%2» sumaría %3</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 ha pasado.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 for %n point(s).</source>
        <translation>
            <numerusform>%1 ha jugado %2 por %n punto.</numerusform>
            <numerusform>%1 ha jugado %2 por %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 used %3 and played %2 for %n point(s).</source>
        <extracomment>%3 is a list of cards.</extracomment>
        <translation>
            <numerusform>%1 ha usado %3 y ha jugado %2 por %n punto.</numerusform>
            <numerusform>%1 ha usado %3 y ha jugado %2 por %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim for an overlap of %1.</source>
        <translation>Busca un solape de %1.</translation>
    </message>
    <message>
        <source>Start with “%1”.</source>
        <translation>Empieza por «%1».</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Prueba «%1».</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Usa %1.</translation>
    </message>
    <message>
        <source>%1 is not on this list.</source>
        <translation>%1 no está en esta lista.</translation>
    </message>
    <message>
        <source>an overlap of %1, but it adds no letter yet</source>
        <translation>solape de %1, pero aún no añade ninguna letra</translation>
    </message>
    <message>
        <source>this only adds an ending to %1</source>
        <translation>solo añade una terminación a %1</translation>
    </message>
    <message>
        <source>%1 adds no letter. With Fresh words, a word must add one.</source>
        <translation>%1 no añade ninguna letra. Con Palabras nuevas, hay que añadir una.</translation>
    </message>
    <message>
        <source>%1 only adds an ending to %2. With Fresh words, that doesn’t count.</source>
        <translation>%1 solo añade una terminación a %2. Con Palabras nuevas, no vale.</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Palabras nuevas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a player&apos;s name, and %2 says why their word would not count.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Takes the last letter off the chain.</source>
        <translation>Quita la última letra de la cadena.</translation>
    </message>
    <message>
        <source>Turns the whole chain round, so its start becomes its end.</source>
        <translation>Da la vuelta a toda la cadena: su principio pasa a ser el final.</translation>
    </message>
    <message>
        <source>Swaps u and n, m and w, d and b all along the chain.</source>
        <translation>Intercambia u y n, m y w, d y b en toda la cadena.</translation>
    </message>
    <message>
        <source>Here %1 would only add its ending to %2.</source>
        <translation>Aquí %1 solo añadiría su terminación a %2.</translation>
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
        <translation>Solapa la cadena</translation>
    </message>
    <message>
        <source>You hold three cards, and can use each once in a game.</source>
        <translation>Tienes tres cartas y puedes usar cada una una vez por partida.</translation>
    </message>
    <message>
        <source>Cards change the chain for everyone. Until you play your word, you can put them back.</source>
        <translation>Las cartas cambian la cadena para todos. Hasta que juegues tu palabra, puedes retirarlas.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s a turn</source>
        <translation>%1&#xa0;s por turno</translation>
    </message>
    <message>
        <source>Own start word</source>
        <translation>Palabra inicial propia</translation>
    </message>
    <message>
        <source>An overlap of 4 scores 4 × 4 = 16</source>
        <translation>Un solape de 4 da 4 × 4 = 16</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Start a word with the end of the chain. The rest of your word joins the chain.</source>
        <translation>Empieza una palabra con el final de la cadena. El resto de tu palabra se une a ella.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Enter plays the word, Esc clears it, and Ctrl+1 to Ctrl+3 choose cards.</source>
        <translation>Intro juega la palabra, Esc la borra, y de Ctrl+1 a Ctrl+3 eligen cartas.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best overlap in %1 of %n round(s)</source>
        <translation>
            <numerusform>Mejor solape en %1 de %n ronda</numerusform>
            <numerusform>Mejor solape en %1 de %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>POSICIONES</translation>
    </message>
    <message>
        <source>Start your word with the end of the chain. Click its %1 and add %2, or type “%3”. Then play it.</source>
        <translation>Empieza tu palabra con el final de la cadena. Haz clic en su %1 y añade %2, o escribe «%3». Luego juégala.</translation>
    </message>
    <message>
        <source>That s is in the way. Choose the Remove card, then play “%1”.</source>
        <translation>Esa s estorba. Elige la carta Quitar y luego juega «%1».</translation>
    </message>
    <message>
        <source>Flip reverses the chain, so its start becomes its end. Choose the Flip card, then play “%1”.</source>
        <translation>Invertir da la vuelta a la cadena: su principio pasa a ser el final. Elige esa carta y luego juega «%1».</translation>
    </message>
    <message>
        <source>Mirror swaps u and n, m and w, d and b. Choose the Mirror card, then play “%1”.</source>
        <translation>Reflejar intercambia u y n, m y w, d y b. Elige esa carta y luego juega «%1».</translation>
    </message>
    <message>
        <source>Only root words count (%1, not %2), and each only once. A refused word costs nothing.</source>
        <translation>Solo valen formas base (%1, no %2), y una vez cada una. Una palabra rechazada no cuesta nada.</translation>
    </message>
    <message>
        <source>You can use several cards in one turn, in any order.</source>
        <translation>Puedes usar varias cartas en un turno, en cualquier orden.</translation>
    </message>
    <message>
        <source>Fresh words</source>
        <translation>Palabras nuevas</translation>
    </message>
    <message>
        <source>Most of your points came from adding an ending or retyping the chain’s end, and Fresh words takes both tricks away.</source>
        <translation>Casi todos tus puntos vienen de añadir una terminación o de repetir el final de la cadena, y Palabras nuevas elimina ambos trucos.</translation>
    </message>
    <message>
        <source>Try Fresh words</source>
        <translation>Probar Palabras nuevas</translation>
    </message>
    <message>
        <source>Start your word with the end of the chain.
A longer overlap scores much more.</source>
        <translation>Empieza por el final de la cadena.
Un solape más largo vale mucho más.</translation>
    </message>
    <message>
        <source>The overlap times itself is your score. Only root words count (%1, not %2), and each only once.</source>
        <translation>El solape por sí mismo son tus puntos. Solo valen formas base (%1, no %2), y una vez cada una.</translation>
    </message>
    <message>
        <source>Retyping the chain’s end is allowed too, and so is a new word made with an ending, unless you choose Fresh words. You are ready to play!</source>
        <translation>También vale repetir el final de la cadena o formar otra palabra con una terminación, salvo con Palabras nuevas. ¡Ya puedes jugar!</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>The letters that your word shares with the chain are the overlap. Multiply it by itself: 2 letters score 4, 3 score 9, and 5 score 25.</source>
        <translation>Las letras que tu palabra comparte con la cadena son el solape. Multiplícalo por sí mismo: 2 letras dan 4, 3 dan 9 y 5 dan 25.</translation>
    </message>
    <message>
        <source>You have three, and each works once. Choose any of them just before your word. They change the chain for everyone.</source>
        <translation>Tienes tres, y cada una sirve una vez. Elige las que quieras justo antes de tu palabra. Cambian la cadena para todos.</translation>
    </message>
    <message>
        <source>Everyone has one turn in each round. The highest total after the last round wins.</source>
        <translation>Cada uno juega una vez por ronda. Gana el total más alto tras la última.</translation>
    </message>
    <message>
        <source>With this option, a word must add a letter, and not just an ending to a word in the chain. Without it, both tricks are allowed.</source>
        <translation>Con esta opción hay que añadir alguna letra, y no solo una terminación a una palabra de la cadena. Sin ella, valen ambos trucos.</translation>
    </message>
    <message>
        <source>Turn clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>With this option, you lose your turn when the time is up.</source>
        <translation>Con esta opción, pierdes el turno cuando se acaba el tiempo.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>A number for how well you play. It goes up when you beat an AI and down when you lose, and it helps Wordring suggest a level. Games alone against one AI count, if they have five rounds or more and you didn’t choose the start word. After round 2, quitting, a hint or a take-back while you are behind counts as a loss.</source>
        <translation>Un número que dice lo bien que juegas. Sube cuando ganas a una IA y baja cuando pierdes, y Wordring lo usa para recomendarte un nivel. Cuentan las partidas a solas contra una IA, de cinco rondas o más y sin palabra inicial propia. Tras la ronda 2, si vas por detrás, abandonar, pedir una pista o deshacer cuenta como derrota.</translation>
    </message>
    <message>
        <source>Fair start</source>
        <translation>Inicio justo</translation>
    </message>
    <message>
        <source>Best words</source>
        <translation>Mejores palabras</translation>
    </message>
    <message>
        <source>Latest words</source>
        <translation>Últimas palabras</translation>
    </message>
</context>
<context>
    <name>wordring::AboutDialog</name>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Wordring uses Qt %1, © The Qt Company Ltd and others, under the GNU Lesser General Public License, version 3. You may replace Qt with a build of your own. The text of the licence is here: %2</source>
        <translation>Wordring usa Qt %1, © The Qt Company Ltd y otros, bajo la GNU Lesser General Public License, versión 3. Puedes sustituir Qt por tu propia versión. El texto de la licencia está aquí: %2</translation>
    </message>
    <message>
        <source>It also uses these libraries, each under its own licence: %1.</source>
        <translation>También usa estas bibliotecas, cada una bajo su propia licencia: %1.</translation>
    </message>
    <message>
        <source>Their notices are here: %1</source>
        <translation>Sus avisos de licencia están aquí: %1</translation>
    </message>
    <message>
        <source>Their notices came with your system&apos;s packages.</source>
        <translation>Sus avisos de licencia vienen con los paquetes de tu sistema.</translation>
    </message>
</context>
<context>
    <name>wordring::AiParticipant</name>
    <message>
        <source>An AI could not make its move, so it passes. %1</source>
        <translation>Una IA no ha podido jugar, así que pasa. %1</translation>
    </message>
</context>
<context>
    <name>wordring::Banner</name>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Vale</translation>
    </message>
</context>
<context>
    <name>wordring::CardButton</name>
    <message>
        <source>Used</source>
        <translation>Usada</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Chosen %1</source>
        <extracomment>%1 is &quot;1st&quot;, &quot;2nd&quot; or &quot;3rd&quot;: the order in which the chosen cards apply.</extracomment>
        <translation>Elegida: %1</translation>
    </message>
    <message>
        <source>Click again to put it back.</source>
        <translation>Haz clic otra vez para devolverla.</translation>
    </message>
</context>
<context>
    <name>wordring::ChainView</name>
    <message>
        <source>The chain ends with %1, and starts with %2.</source>
        <translation>La cadena termina en %1 y empieza por %2.</translation>
    </message>
    <message>
        <source>%1, start the word with “%2”</source>
        <translation>%1, empezar la palabra por «%2»</translation>
    </message>
    <message>
        <source>%1, in the chain</source>
        <translation>%1, en la cadena</translation>
    </message>
    <message>
        <source>%1, in your word</source>
        <translation>%1, en tu palabra</translation>
    </message>
</context>
<context>
    <name>wordring::ClassReportDialog</name>
    <message>
        <source>try %1</source>
        <translation>intento %1</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1: class report</source>
        <translation>%1: informe de la clase</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
    <message>
        <source>hardest words first</source>
        <translation>primero las palabras más difíciles</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Hojas de cálculo</translation>
    </message>
    <message>
        <source>The report could not be printed.</source>
        <translation>No se pudo imprimir el informe.</translation>
    </message>
    <message>
        <source>Save the class report</source>
        <translation>Guardar el informe de la clase</translation>
    </message>
    <message>
        <source>The report is saved as %1.</source>
        <translation>El informe se ha guardado como %1.</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print it on another.</source>
        <translation>Este equipo no tiene impresora. Guarda un PDF e imprímelo en otro.</translation>
    </message>
</context>
<context>
    <name>wordring::ClockFace</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::CodeDialog</name>
    <message>
        <source>Type or paste a game code first.</source>
        <translation>Escribe o pega primero un código de partida.</translation>
    </message>
    <message>
        <source>A game code has only digits and letters, and never a U.</source>
        <translation>Un código de partida solo tiene cifras y letras, y nunca una U.</translation>
    </message>
    <message>
        <source>That code has a wrong, missing or extra character. Please check it.</source>
        <translation>Ese código tiene un carácter erróneo, de menos o de más. Revísalo.</translation>
    </message>
    <message>
        <source>That code comes from a newer release of Wordring.</source>
        <translation>Ese código es de una versión más reciente de Wordring.</translation>
    </message>
    <message>
        <source>That game was played with someone’s own word list. Choose the same list in Settings first.</source>
        <translation>Esa partida se jugó con una lista de palabras propia. Elige antes la misma lista en Ajustes.</translation>
    </message>
</context>
<context>
    <name>wordring::DailyCard</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the result, to share it</source>
        <translation>Copiar el resultado para compartirlo</translation>
    </message>
    <message>
        <source>Daily %1: %2</source>
        <translation>Reto diario de %1: %2</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>These start a daily challenge, and must not read like the &quot;Play&quot; of an ordinary game.</extracomment>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
</context>
<context>
    <name>wordring::DailyDialog</name>
    <message>
        <source>The same games for everyone today. Only your first try gets a rank.</source>
        <translation>Hoy, las mismas partidas para todos. Solo tu primer intento recibe un puesto.</translation>
    </message>
    <message>
        <source>You can play a past day, but it won’t count for your streak.</source>
        <translation>Puedes jugar un día pasado, pero no cuenta para tu racha.</translation>
    </message>
</context>
<context>
    <name>wordring::DefinitionView</name>
    <message>
        <source>Click a word, or press %1, for its meaning.</source>
        <translation>Haz clic en una palabra, o pulsa %1, para ver su significado.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <extracomment>%1 is the word that was chosen, %2 the word whose meaning is shown for it.</extracomment>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>sustantivo</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>verbo</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>adjetivo</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>adverbio</translation>
    </message>
    <message>
        <source>A real word, but Wordring doesn’t have its meaning.</source>
        <translation>Es una palabra real, pero Wordring no tiene su significado.</translation>
    </message>
    <message>
        <source>Not in the dictionary, so there is no meaning to show.</source>
        <translation>No está en el diccionario, así que no hay significado.</translation>
    </message>
</context>
<context>
    <name>wordring::Dictionaries</name>
    <message>
        <source>The word list “%1” is not available, so the built-in dictionary stands in. %2</source>
        <translation>La lista de palabras «%1» no está disponible, así que se usa el diccionario integrado. %2</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerBoard</name>
    <message>
        <source>Unranked</source>
        <translation>Sin puesto</translation>
    </message>
    <message>
        <source>Quit game</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Acabar partida</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Click tiles or type · Enter submits · Space shuffles</source>
        <translation>Haz clic o escribe · Intro envía · Espacio mezcla</translation>
    </message>
    <message>
        <source>THIS ROUND</source>
        <translation>ESTA RONDA</translation>
    </message>
    <message numerus="yes">
        <source>%n try(s) left</source>
        <translation>
            <numerusform>Queda %n intento</numerusform>
            <numerusform>Quedan %n intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for a word of %n letter(s).</source>
        <translation>
            <numerusform>Busca una palabra de %n letra.</numerusform>
            <numerusform>Busca una palabra de %n letras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n letter(s) and starts with “%1”.</source>
        <translation>
            <numerusform>Tiene %n letra y empieza por «%1».</numerusform>
            <numerusform>Tiene %n letras y empieza por «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Prueba «%1».</translation>
    </message>
    <message>
        <source>Round %1. Your letters: %2</source>
        <translation>Ronda %1. Tus letras: %2</translation>
    </message>
    <message>
        <source>You found every word.</source>
        <translation>Has hallado todas las palabras.</translation>
    </message>
    <message>
        <source>Make a word from the tiles</source>
        <translation>Forma una palabra con las fichas</translation>
    </message>
    <message>
        <source>%1 letters + %2 bonus = %3 points, if it is a word</source>
        <translation>%1 letras + %2 de bonus = %3 puntos, si existe</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), if it is a word</source>
        <translation>
            <numerusform>%n punto, si existe</numerusform>
            <numerusform>%n puntos, si existe</numerusform>
        </translation>
    </message>
    <message>
        <source>No tries left</source>
        <translation>Sin intentos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2. That cost nothing.</source>
        <extracomment>%2 is a verdict, such as &quot;Already played&quot;.</extracomment>
        <translation>%1: %2. No te ha costado nada.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>Everyday words that would have scored more</source>
        <translation>Palabras comunes que habrían dado más</translation>
    </message>
    <message>
        <source>No everyday word would have scored more.</source>
        <translation>Ninguna palabra común habría dado más.</translation>
    </message>
    <message>
        <source>Make a word from the tiles. One uses all seven.</source>
        <translation>Forma una palabra con las fichas. Una usa las siete.</translation>
    </message>
    <message>
        <source>A perfect round!</source>
        <translation>¡Una ronda perfecta!</translation>
    </message>
    <message>
        <source>Beyond the target!</source>
        <translation>¡Objetivo superado!</translation>
    </message>
    <message>
        <source>New rank: %1</source>
        <translation>Nuevo rango: %1</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>You found “%1” from the list.</source>
        <translation>Has encontrado «%1», de la lista.</translation>
    </message>
    <message>
        <source>The word from the list was “%1”.</source>
        <translation>La palabra de la lista era «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Clue: %1 (%n letter(s))</source>
        <translation>
            <numerusform>Pista: %1 (%n letra)</numerusform>
            <numerusform>Pista: %1 (%n letras)</numerusform>
        </translation>
    </message>
    <message>
        <source>That’s the one!</source>
        <translation>¡Esa es!</translation>
    </message>
    <message>
        <source>STANDINGS</source>
        <translation>POSICIONES</translation>
    </message>
    <message>
        <source>You join in the next round.</source>
        <translation>Juegas desde la próxima ronda.</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Tus palabras</translation>
    </message>
    <message>
        <source>Without the longest word, the game ends here.</source>
        <translation>Sin la palabra más larga, la partida acaba aquí.</translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation>Ver el resto</translation>
    </message>
    <message>
        <source>End round</source>
        <translation>Acabar ronda</translation>
    </message>
    <message numerus="yes">
        <source>%1 / %n try(s)</source>
        <translation>
            <numerusform>%1 / %n intento</numerusform>
            <numerusform>%1 / %n intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished: %1 / %2</source>
        <translation>Han acabado: %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s): %1</source>
        <translation>
            <numerusform>%n letra: %1</numerusform>
            <numerusform>%n letras: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your score can’t go below 0.</source>
        <translation>Tus puntos no bajan de 0.</translation>
    </message>
    <message>
        <source>Every word!</source>
        <translation>¡Todas las palabras!</translation>
    </message>
    <message>
        <source>Without it, the game ends here.</source>
        <translation>Sin ella, la partida acaba aquí.</translation>
    </message>
    <message>
        <source>The other words, everyday ones first</source>
        <translation>Las demás palabras, primero las comunes</translation>
    </message>
    <message>
        <source>The rest, and what they mean</source>
        <translation>El resto, con su significado</translation>
    </message>
    <message>
        <source>These letters make no word.</source>
        <translation>Estas letras no forman ninguna palabra.</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Ver las %1</translation>
    </message>
    <message>
        <source>Find the longest word to earn another round</source>
        <translation>Encuentra la palabra más larga para seguir</translation>
    </message>
    <message>
        <source>Fill every blank. A wrong word costs nothing.</source>
        <translation>Llena los huecos. Fallar no cuesta nada.</translation>
    </message>
    <message>
        <source>You have no tile for %1</source>
        <translation>No tienes ficha para %1</translation>
    </message>
    <message numerus="yes">
        <source>You have no tile for %1, so this word would cost %n point(s)</source>
        <translation>
            <numerusform>No tienes ficha para %1: esta palabra costaría %n punto</numerusform>
            <numerusform>No tienes ficha para %1: esta palabra costaría %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Give up this word</source>
        <translation>Saltar esta palabra</translation>
    </message>
    <message>
        <source>It starts with “%1”.</source>
        <translation>Empieza por «%1».</translation>
    </message>
    <message>
        <source>Your words so far</source>
        <translation>Tus palabras hasta ahora</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Siguiente palabra</translation>
    </message>
    <message numerus="yes">
        <source>Spell the word for %n point(s)</source>
        <translation>
            <numerusform>Escribe la palabra por %n punto</numerusform>
            <numerusform>Escribe la palabra por %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>Reto del %1</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerReview</name>
    <message>
        <source>Also missed</source>
        <translation>También faltaron</translation>
    </message>
    <message>
        <source>ROUNDS</source>
        <translation>RONDAS</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>El resto</translation>
    </message>
    <message>
        <source>Rarer words</source>
        <translation>Palabras más raras</translation>
    </message>
</context>
<context>
    <name>wordring::ForgerSetup</name>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
</context>
<context>
    <name>wordring::GameBoard</name>
    <message>
        <source>A hint keeps this game off the leaderboard.</source>
        <translation>Una pista deja esta partida fuera de la clasificación.</translation>
    </message>
    <message>
        <source>Show hint</source>
        <translation>Ver pista</translation>
    </message>
    <message>
        <source>There is no word left to hint at.</source>
        <translation>No queda ninguna palabra que sugerir.</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>Taking a move back keeps this game off the leaderboard.</source>
        <translation>Deshacer una jugada deja esta partida fuera de la clasificación.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Does everyone agree to take the last move back?</source>
        <translation>¿Estáis todos de acuerdo en deshacer la última jugada?</translation>
    </message>
    <message>
        <source>We agree</source>
        <translation>De acuerdo</translation>
    </message>
    <message>
        <source>End this game for everyone at the table?</source>
        <translation>¿Terminar la partida para toda la mesa?</translation>
    </message>
    <message>
        <source>Leave this game for good? An AI will play your seat.</source>
        <translation>¿Dejar la partida para siempre? Una IA jugará en tu lugar.</translation>
    </message>
    <message>
        <source>End this game now? “Home” keeps it for later.</source>
        <translation>¿Terminar ya la partida? «Inicio» la guarda para luego.</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Leave this race for good?</source>
        <translation>¿Dejar esta carrera para siempre?</translation>
    </message>
    <message>
        <source>“%1” can’t be part of a word: only the letters %2 count.</source>
        <translation>«%1» no puede ir en una palabra: solo valen las letras %2.</translation>
    </message>
    <message>
        <source>If you quit, you can’t get on the leaderboard for this challenge.</source>
        <translation>Si abandonas, no entrarás en la clasificación con este reto.</translation>
    </message>
</context>
<context>
    <name>wordring::GameController</name>
    <message>
        <source>It starts with “%1”.</source>
        <translation>Empieza por «%1».</translation>
    </message>
</context>
<context>
    <name>wordring::GameMenu</name>
    <message>
        <source>New %1</source>
        <extracomment>%1 is a game&apos;s name.</extracomment>
        <translation>Nuevo %1</translation>
    </message>
    <message>
        <source>This table can’t play those words now. Finish its game, or leave the table first.</source>
        <translation>Esta mesa no puede jugar esas palabras ahora. Termina su partida o deja antes la mesa.</translation>
    </message>
</context>
<context>
    <name>wordring::GameSession</name>
    <message>
        <source>This code was made with another edition of the dictionary. The settings are the same, but the letters may differ.</source>
        <translation>Este código se creó con otra edición del diccionario. Los ajustes son los mismos, pero las letras pueden variar.</translation>
    </message>
    <message>
        <source>This game was played over the network, and the file with the way back to its table is gone, so it can’t go on. “End game” moves it to the history.</source>
        <translation>Esta partida se jugaba en red y falta el archivo para volver a su mesa, así que no puede continuar. Si la terminas, pasa al historial.</translation>
    </message>
</context>
<context>
    <name>wordring::GameStore</name>
    <message>
        <source>A name has 1 to %1 characters.</source>
        <translation>Un nombre tiene de 1 a %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>wordring::GuestMenu</name>
    <message>
        <source>G&amp;uests</source>
        <translation>&amp;Invitados</translation>
    </message>
    <message>
        <source>End the round for all</source>
        <translation>Acabar la ronda para todos</translation>
    </message>
    <message>
        <source>Skip this turn</source>
        <translation>Saltar este turno</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Pause for everyone</source>
        <translation>Pausa para todos</translation>
    </message>
    <message>
        <source>Wait for me between rounds</source>
        <translation>Esperarme entre las rondas</translation>
    </message>
    <message>
        <source>Lock the table</source>
        <translation>Bloquear la mesa</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copiar la dirección</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Let phones say the word</source>
        <translation>Dejar que los móviles digan la palabra</translation>
    </message>
</context>
<context>
    <name>wordring::HandView</name>
    <message>
        <source>No cards left</source>
        <translation>No quedan cartas</translation>
    </message>
    <message>
        <source>Cards left: %1</source>
        <translation>Cartas restantes: %1</translation>
    </message>
</context>
<context>
    <name>wordring::HelpDialog</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Every finished game gets a rank among the games with the same settings, opponents and words. Equal scores share a rank.</source>
        <translation>Cada partida terminada recibe un puesto entre las que tienen los mismos ajustes, rivales y palabras. Con los mismos puntos se comparte puesto.</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Sin puesto</translation>
    </message>
    <message>
        <source>A game gets no rank if you quit early, take a hint, take a move back or play the same game again. It still shows in the history.</source>
        <translation>Una partida se queda sin puesto si abandonas, pides una pista, deshaces una jugada o repites la misma partida. Aun así sale en el historial.</translation>
    </message>
    <message>
        <source>Everyday words</source>
        <translation>Palabras comunes</translation>
    </message>
    <message>
        <source>Words that most people know. Targets, hints and the coach use only these, but rarer words count too.</source>
        <translation>Las que conoce casi todo el mundo. Los objetivos, las pistas y el entrenador solo usan estas, pero las más raras también valen.</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>Retos diarios</translation>
    </message>
    <message>
        <source>Each day has one challenge of each game, the same for everyone. Only your first try gets a rank.</source>
        <translation>Cada día hay un reto de cada juego, igual para todos. Solo tu primer intento recibe un puesto.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>The days in a row on which you finished one of that day’s challenges.</source>
        <translation>Los días seguidos en que has terminado un reto de ese día.</translation>
    </message>
    <message>
        <source>Game code</source>
        <translation>Código de partida</translation>
    </message>
    <message>
        <source>Each game ends with a code. Give it to a friend, and they can play the very same game.</source>
        <translation>Cada partida acaba con un código. Dáselo a un amigo y podrá jugar la misma partida.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Every move is saved. An unfinished game waits for you on the home page.</source>
        <translation>Cada jugada se guarda. Una partida sin terminar te espera en Inicio.</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Ambos juegos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>wordring::HomePage</name>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>Change the settings of %1</source>
        <translation>Cambiar los ajustes de %1</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message numerus="yes">
        <source>%n more unfinished game(s)…</source>
        <translation>
            <numerusform>%n partida más sin terminar…</numerusform>
            <numerusform>%n partidas más sin terminar…</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing as %1. Switch player</source>
        <translation>Juegas como %1. Cambiar de jugador</translation>
    </message>
    <message>
        <source>End %1 now? It moves to the history.</source>
        <translation>¿Terminar ya %1? La partida pasará al historial.</translation>
    </message>
</context>
<context>
    <name>wordring::LadderView</name>
    <message>
        <source>suggested</source>
        <translation>recomendado</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>superado</translation>
    </message>
</context>
<context>
    <name>wordring::LeaderboardDialog</name>
    <message>
        <source>Export the table</source>
        <translation>Exportar la tabla</translation>
    </message>
    <message>
        <source>results</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>Saved games can’t be read. %1</source>
        <translation>No se pueden leer las partidas guardadas. %1</translation>
    </message>
    <message>
        <source>This game is no longer stored.</source>
        <translation>Esta partida ya no está guardada.</translation>
    </message>
    <message>
        <source>The table is saved as %1.</source>
        <translation>La tabla se ha guardado como %1.</translation>
    </message>
    <message>
        <source>Delete this game for good? %1 scored %2 in %3.</source>
        <translation>¿Eliminar esta partida para siempre? %1 sumó %2 en %3.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete every ended game, with all results and statistics, for good? Unfinished games stay.</source>
        <translation>¿Eliminar para siempre todas las partidas terminadas, con sus resultados y estadísticas? Las no terminadas se conservan.</translation>
    </message>
    <message>
        <source>Delete all</source>
        <translation>Eliminar todo</translation>
    </message>
    <message>
        <source>Delete this result for good? %1 scored %2 in %3. The other players keep theirs.</source>
        <translation>¿Eliminar este resultado para siempre? %1 sumó %2 en %3. Los demás jugadores conservan el suyo.</translation>
    </message>
    <message>
        <source>Only the host has a class report, and only once a word has been played.</source>
        <translation>Solo el anfitrión tiene informe de la clase, y solo tras jugar una palabra.</translation>
    </message>
    <message>
        <source>Spreadsheet tables</source>
        <translation>Hojas de cálculo</translation>
    </message>
</context>
<context>
    <name>wordring::LetterKeys</name>
    <message>
        <source>qwertyuiop asdfghjkl zxcvbnm</source>
        <extracomment>The on-screen letters: a to z once each, in the three rows of this language&apos;s usual keyboard.</extracomment>
        <translation>qwertyuiop asdfghjkl zxcvbnm</translation>
    </message>
    <message>
        <source>Erase the last letter</source>
        <translation>Borrar la última letra</translation>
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
        <translation>Usar la lista para %1</translation>
    </message>
    <message>
        <source>New games of %1 will use “%2”.</source>
        <translation>Las nuevas partidas de %1 usarán «%2».</translation>
    </message>
    <message>
        <source>New games will use “%1”.</source>
        <translation>Las nuevas partidas usarán «%1».</translation>
    </message>
</context>
<context>
    <name>wordring::ListWordsBox</name>
    <message>
        <source>Hide</source>
        <extracomment>For the words of the player&apos;s own list, in a narrow place.</extracomment>
        <translation>Ocultar</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n palabra</numerusform>
            <numerusform>%n palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::ListWordsModel</name>
    <message>
        <source>Add a word…</source>
        <translation>Añadir una palabra…</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue (if empty, Wordring’s own)</source>
        <translation>Pista (si está vacía, la de Wordring)</translation>
    </message>
    <message>
        <source>“%1” is on the list already.</source>
        <translation>«%1» ya está en la lista.</translation>
    </message>
    <message>
        <source>“%1” was not taken: a word is 1 to 64 of the letters %2.</source>
        <translation>No se tomó «%1»: una palabra tiene de 1 a 64 letras %2.</translation>
    </message>
    <message>
        <source>No clue yet. Write one here.</source>
        <translation>Aún no hay pista. Escríbela aquí.</translation>
    </message>
    <message>
        <source>“%1” has the same letters. To learn both, change it to “%1 / %2”.</source>
        <translation>«%1» tiene las mismas letras. Para aprender las dos, cámbiala por «%1 / %2».</translation>
    </message>
</context>
<context>
    <name>wordring::LobbyDialog</name>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Close table</source>
        <translation>Cerrar mesa</translation>
    </message>
    <message>
        <source>Leave table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>The connection is lost. Reconnecting…</source>
        <translation>Se perdió la conexión. Reconectando…</translation>
    </message>
    <message>
        <source>Waiting for the host to start the game.</source>
        <translation>Esperando a que el anfitrión empiece la partida.</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escanea para unirte</translation>
    </message>
    <message>
        <source>Waiting for guests…</source>
        <translation>Esperando invitados…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) at the table.</source>
        <translation>
            <numerusform>%n jugador en la mesa.</numerusform>
            <numerusform>%n jugadores en la mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>This screen will show the game in large type.</source>
        <translation>Esta pantalla mostrará la partida en grande.</translation>
    </message>
    <message>
        <source>The invitation is copied.</source>
        <translation>La invitación está copiada.</translation>
    </message>
    <message>
        <source>At this window</source>
        <translation>En esta ventana</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Añadir un jugador…</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The table is full</source>
        <translation>La mesa está llena</translation>
    </message>
    <message>
        <source>The table is locked</source>
        <translation>La mesa está bloqueada</translation>
    </message>
    <message>
        <source>Hide settings</source>
        <translation>Ocultar ajustes</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Phones can’t join: this table is for this computer only.</source>
        <translation>Los móviles no pueden unirse: la mesa es solo para este equipo.</translation>
    </message>
</context>
<context>
    <name>wordring::LobbySeat</name>
    <message>
        <source>At this window</source>
        <translation>En esta ventana</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>At the host’s window</source>
        <translation>Con el anfitrión</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Waiting for a guest…</source>
        <translation>Esperando a un invitado…</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>Asiento %1: %2</translation>
    </message>
</context>
<context>
    <name>wordring::MainWindow</name>
    <message>
        <source>Saving failed. You can play on, and Wordring keeps trying.</source>
        <translation>No se pudo guardar. Puedes seguir jugando; Wordring lo sigue intentando.</translation>
    </message>
    <message>
        <source>Exit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>To try again from here, you have to leave the table.</source>
        <translation>Para repetir desde aquí tienes que dejar la mesa.</translation>
    </message>
    <message>
        <source>Leave table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>Some moves are not saved yet, and leaving now loses them. “Save game file…” can keep this game elsewhere.</source>
        <translation>Algunas jugadas aún no están guardadas y se perderán si sales ahora. Con «Guardar archivo de partida…» puedes guardar esta partida en otro sitio.</translation>
    </message>
</context>
<context>
    <name>wordring::MyListsDialog</name>
    <message>
        <source>%1, in use for %2</source>
        <translation>%1, en uso para %2</translation>
    </message>
    <message>
        <source>To play with words of your own, such as this week’s spellings, type or paste them, or import a text file, spreadsheet, document or set of flash cards.</source>
        <translation>Para jugar con tus propias palabras, como las de esta semana, escríbelas, pégalas o importa un archivo de texto, una hoja de cálculo, un documento o unas tarjetas.</translation>
    </message>
    <message>
        <source>A list needs at least one word.</source>
        <translation>Una lista necesita al menos una palabra.</translation>
    </message>
    <message>
        <source>If you leave the list now, your changes are lost.</source>
        <translation>Si sales ahora de la lista, se perderán tus cambios.</translation>
    </message>
    <message>
        <source>“%1” is deleted. Saved games keep its words.</source>
        <translation>Se eliminó «%1». Las partidas guardadas conservan sus palabras.</translation>
    </message>
    <message>
        <source>Words: %1, too many to edit here</source>
        <translation>Palabras: %1, demasiadas para editarlas aquí</translation>
    </message>
    <message>
        <source>Words: %1</source>
        <translation>Palabras: %1</translation>
    </message>
    <message>
        <source>Save the word list</source>
        <translation>Guardar la lista de palabras</translation>
    </message>
    <message>
        <source>Wordring word lists</source>
        <translation>Listas de palabras de Wordring</translation>
    </message>
    <message>
        <source>The list is saved as %1.</source>
        <translation>La lista se ha guardado como %1.</translation>
    </message>
</context>
<context>
    <name>wordring::NetworkDialog</name>
    <message>
        <source>This computer only</source>
        <translation>Solo este equipo</translation>
    </message>
    <message>
        <source>Anyone who can reach this address and has your join code can join.</source>
        <translation>Puede unirse quien llegue a esta dirección y tenga tu código de acceso.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>Only browsers and windows on this computer can join.</source>
        <translation>Solo pueden unirse navegadores y ventanas de este equipo.</translation>
    </message>
    <message>
        <source>This game’s table can’t open where it was. Choose another place, and send your guests the new invitation.</source>
        <translation>La mesa de esta partida no puede abrirse donde estaba. Elige otro sitio y envía la nueva invitación a tus invitados.</translation>
    </message>
    <message>
        <source>A seat with your name is waiting. Asking the host if you may have it…</source>
        <translation>Hay un asiento con tu nombre. Preguntando al anfitrión si puedes ocuparlo…</translation>
    </message>
    <message>
        <source>This computer is on no network, so phones can’t join. Connect it to the Wi-Fi, and choose Play together again.</source>
        <translation>Este equipo no está en ninguna red, así que los móviles no pueden unirse. Conéctalo al wifi y vuelve a elegir «Jugar juntos».</translation>
    </message>
</context>
<context>
    <name>wordring::NetworkPlay</name>
    <message>
        <source>You are at a table already. To open or join another, go to the home page first; this game stays saved.</source>
        <translation>Ya estás en una mesa. Para abrir otra o unirte a ella, ve antes al inicio; esta partida queda guardada.</translation>
    </message>
    <message>
        <source>What was kept about this game’s table doesn’t match the game, so it can’t go on.</source>
        <translation>Los datos guardados de la mesa no coinciden con esta partida, así que no puede continuar.</translation>
    </message>
    <message>
        <source>You have left this table, so there is no rematch.</source>
        <translation>Has dejado esta mesa, así que no hay revancha.</translation>
    </message>
</context>
<context>
    <name>wordring::PlayerDialog</name>
    <message>
        <source>Add a player</source>
        <translation>Añadir un jugador</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>This name is in use. The two players’ games will be joined for good.</source>
        <translation>Este nombre ya existe. Las partidas de ambos jugadores se fusionarán para siempre.</translation>
    </message>
    <message>
        <source>Name and colour</source>
        <translation>Nombre y color</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>That player is here already.</source>
        <translation>Ese jugador ya existe.</translation>
    </message>
    <message>
        <source>Each player has their own settings, rating, statistics and daily challenges.</source>
        <translation>Cada jugador tiene sus ajustes, su valoración, sus estadísticas y sus retos diarios.</translation>
    </message>
    <message>
        <source>The name changes in every saved game.</source>
        <translation>El nombre cambia en todas las partidas guardadas.</translation>
    </message>
</context>
<context>
    <name>wordring::PlayerMenu</name>
    <message>
        <source>Add a player…</source>
        <translation>Añadir un jugador…</translation>
    </message>
    <message>
        <source>Change name or colour…</source>
        <translation>Cambiar nombre o color…</translation>
    </message>
    <message>
        <source>All players…</source>
        <translation>Todos los jugadores…</translation>
    </message>
</context>
<context>
    <name>wordring::PlayersDialog</name>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>guest</source>
        <translation>invitado</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>Remove the names and results of %Ln guest(s) for good? The players at this computer keep theirs.</source>
        <translation>
            <numerusform>¿Eliminar para siempre el nombre y los resultados de %Ln invitado? Los jugadores de este equipo conservan los suyos.</numerusform>
            <numerusform>¿Eliminar para siempre los nombres y los resultados de %Ln invitados? Los jugadores de este equipo conservan los suyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1 for good, with all their results and unfinished games? Other players keep their results.</source>
        <translation>¿Eliminar a %1 para siempre, con todos sus resultados y sus partidas sin terminar? Los demás conservan sus resultados.</translation>
    </message>
</context>
<context>
    <name>wordring::Podium</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::PodiumView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wordring::PreferenceFile</name>
    <message>
        <source>%1 comes from a newer release of Wordring and is left untouched. Changes to the settings last until you quit.</source>
        <translation>%1 es de una versión más reciente de Wordring y no se modifica. Los cambios en los ajustes duran hasta que salgas.</translation>
    </message>
    <message>
        <source>%1 is damaged. Settings that couldn&apos;t be read are back at their defaults.</source>
        <translation>%1 está dañado. Los ajustes que no se pudieron leer vuelven a sus valores predeterminados.</translation>
    </message>
    <message>
        <source>The settings can&apos;t be written to %1. They will be tried again at the next change and when you quit.</source>
        <translation>No se pueden escribir los ajustes en %1. Se reintentará con el próximo cambio y al salir.</translation>
    </message>
</context>
<context>
    <name>wordring::RaceSettings</name>
    <message>
        <source>A race has at most %1 tries in all its rounds.</source>
        <translation>Una carrera tiene como mucho %1 intentos entre todas sus rondas.</translation>
    </message>
    <message>
        <source>A race of All words has at most %1 rounds.</source>
        <translation>Una carrera de «Todas las palabras» tiene como mucho %1 rondas.</translation>
    </message>
</context>
<context>
    <name>wordring::RackView</name>
    <message>
        <source>%1, in your word</source>
        <translation>%1, en tu palabra</translation>
    </message>
    <message>
        <source>%1, not one of your letters</source>
        <translation>%1, no es una de tus letras</translation>
    </message>
    <message>
        <source>%1, in your letters</source>
        <translation>%1, entre tus letras</translation>
    </message>
</context>
<context>
    <name>wordring::ResultModel</name>
    <message>
        <source>Unranked</source>
        <translation>Sin puesto</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Username</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Unranked: %1</source>
        <translation>Sin puesto: %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Best opponent’s score</source>
        <translation>Puntos del mejor rival</translation>
    </message>
    <message>
        <source>of %L1</source>
        <extracomment>Follows a rank: the number of results with the same settings.</extracomment>
        <translation>de %L1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>Last game</source>
        <translation>Última partida</translation>
    </message>
</context>
<context>
    <name>wordring::ResultsPage</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>y</source>
        <extracomment>The key for &quot;Play again&quot;: the letter in brackets on that button, in lower case. Y always works too.</extracomment>
        <translation>s</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Game code: %1</source>
        <translation>Código de partida: %1</translation>
    </message>
    <message>
        <source>New personal best for %1!</source>
        <translation>¡Nuevo récord personal de %1!</translation>
    </message>
    <message>
        <source>Who is playing? With a name, your scores and streak stay your own.</source>
        <translation>¿Quién juega? Con un nombre, tus puntos y tu racha son solo tuyos.</translation>
    </message>
    <message>
        <source>Add my name</source>
        <translation>Poner mi nombre</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>¿Jugar otra vez?</translation>
    </message>
    <message>
        <source>Play again (Y)</source>
        <translation>Otra vez (S)</translation>
    </message>
    <message>
        <source>Daily %1 (Y)</source>
        <extracomment>%1 is a game&apos;s name.</extracomment>
        <translation>Reto de %1 (S)</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>This game is too long for one picture.</source>
        <translation>Esta partida es demasiado larga para una imagen.</translation>
    </message>
    <message>
        <source>The picture is saved as %1.</source>
        <translation>La imagen se ha guardado como %1.</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>¡Nuevo récord personal!</translation>
    </message>
    <message>
        <source>LIST WORDS</source>
        <translation>LISTA</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>Halladas: %1 de %2</translation>
    </message>
    <message>
        <source>These will come back soon</source>
        <translation>Estas volverán pronto</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Sin hallar</translation>
    </message>
    <message>
        <source>Try %1</source>
        <extracomment>%1 is the name of a level.</extracomment>
        <translation>Probar %1</translation>
    </message>
    <message>
        <source>%1, up %2</source>
        <extracomment>%1 is a rating, such as &quot;Rating 612&quot;.</extracomment>
        <translation>%1, sube %2</translation>
    </message>
    <message>
        <source>%1, down %2</source>
        <translation>%1, baja %2</translation>
    </message>
    <message>
        <source>Your first win against %1!</source>
        <translation>¡Tu primera victoria contra %1!</translation>
    </message>
    <message>
        <source>%1. Rated as a loss.</source>
        <extracomment>%1 says why the game is unranked.</extracomment>
        <translation>%1. Cuenta como derrota.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>wordring::ReviewPage</name>
    <message>
        <source>Review: %1</source>
        <translation>Análisis: %1</translation>
    </message>
    <message>
        <source>WORDS</source>
        <translation>PALABRAS</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>%1 of %2 reviewed</source>
        <translation>Analizadas: %1 de %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Judged differently today</source>
        <translation>Hoy se juzga de otro modo</translation>
    </message>
    <message>
        <source>No move was played in this game.</source>
        <translation>En esta partida no hubo ninguna jugada.</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
    <message>
        <source>“%1” stays as it was scored. Today it would be: %2.</source>
        <extracomment>%2 is a verdict, such as &quot;Not in the dictionary&quot;.</extracomment>
        <translation>«%1» conserva sus puntos. Hoy sería: %2.</translation>
    </message>
</context>
<context>
    <name>wordring::SayButton</name>
    <message>
        <source>Say the clue</source>
        <translation>Decir la pista</translation>
    </message>
    <message>
        <source>Say the word</source>
        <translation>Decir la palabra</translation>
    </message>
</context>
<context>
    <name>wordring::ScoresPage</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Last 365 days</source>
        <translation>Últimos 365 días</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Todos los ajustes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln result(s)</source>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Finish a game of Word Forger or Word Wrestle, and your score appears here.</source>
        <translation>Termina una partida de Word Forger o Word Wrestle y tu puntuación aparecerá aquí.</translation>
    </message>
    <message>
        <source>Finish a game without hints or take-backs to get a rank. Your other games are in the history.</source>
        <translation>Termina una partida sin pistas ni jugadas deshechas para tener un puesto. Tus otras partidas están en el historial.</translation>
    </message>
    <message>
        <source>A rank compares games with the same settings.</source>
        <translation>Un puesto compara partidas con los mismos ajustes.</translation>
    </message>
    <message>
        <source>Nothing fits what you chose</source>
        <translation>Nada coincide con lo que has elegido</translation>
    </message>
    <message>
        <source>Try another game, time or name.</source>
        <translation>Prueba con otro juego, otras fechas u otro nombre.</translation>
    </message>
    <message>
        <source>The first score with these settings. Can you beat it?</source>
        <translation>El primer resultado con estos ajustes. ¿Puedes superarlo?</translation>
    </message>
    <message>
        <source>%1 holds the record with these settings!</source>
        <translation>¡%1 tiene el récord con estos ajustes!</translation>
    </message>
    <message numerus="yes">
        <source>%1. With %Ln more point(s), it would be %2.</source>
        <extracomment>%1 is &quot;3rd of 7&quot;, and %2 is &quot;2nd&quot;.</extracomment>
        <translation>
            <numerusform>%1. Con %Ln punto más, sería %2.</numerusform>
            <numerusform>%1. Con %Ln puntos más, sería %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shares the record with these settings!</source>
        <translation>¡%1 comparte el récord con estos ajustes!</translation>
    </message>
</context>
<context>
    <name>wordring::SeatCard</name>
    <message numerus="yes">
        <source>%1: %n point(s)</source>
        <translation>
            <numerusform>%1: %n punto</numerusform>
            <numerusform>%1: %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, to play</source>
        <translation>%1, le toca</translation>
    </message>
</context>
<context>
    <name>wordring::SeatEditor</name>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>Remove seat %1</source>
        <translation>Quitar el asiento %1</translation>
    </message>
    <message>
        <source>Player in seat %1</source>
        <translation>Jugador del asiento %1</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Añadir un jugador…</translation>
    </message>
</context>
<context>
    <name>wordring::SettingsDialog</name>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Slow</source>
        <extracomment>How fast an opponent&apos;s cards and word appear.</extracomment>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantáneo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Same as the computer</source>
        <translation>Como el equipo</translation>
    </message>
</context>
<context>
    <name>wordring::StaircaseView</name>
    <message>
        <source>The whole chain</source>
        <translation>Toda la cadena</translation>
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
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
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
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1, provisional</source>
        <translation>%1, provisional</translation>
    </message>
</context>
<context>
    <name>wordring::StoreWorker</name>
    <message>
        <source>This game is being played in another window.</source>
        <translation>Esta partida se está jugando en otra ventana.</translation>
    </message>
    <message>
        <source>This game has already ended.</source>
        <translation>Esta partida ya ha terminado.</translation>
    </message>
    <message>
        <source>A move couldn&apos;t be saved, because the earlier moves of its game are no longer stored.</source>
        <translation>No se pudo guardar una jugada porque las anteriores de su partida ya no están guardadas.</translation>
    </message>
    <message>
        <source>Saved games can&apos;t be read. %1</source>
        <translation>No se pueden leer las partidas guardadas. %1</translation>
    </message>
    <message>
        <source>This game is no longer stored.</source>
        <translation>Esta partida ya no está guardada.</translation>
    </message>
</context>
<context>
    <name>wordring::TableBar</name>
    <message>
        <source>Next in %1</source>
        <translation>Sigue en %1</translation>
    </message>
</context>
<context>
    <name>wordring::TableScreen</name>
    <message>
        <source>End this game for everyone at the table?</source>
        <translation>¿Terminar la partida para toda la mesa?</translation>
    </message>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Going to the home page closes the table for everyone.</source>
        <translation>Ir al inicio cierra la mesa para todos.</translation>
    </message>
    <message>
        <source>Close table</source>
        <translation>Cerrar mesa</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Join at %1</source>
        <translation>Únete en %1</translation>
    </message>
    <message>
        <source>AI</source>
        <translation>IA</translation>
    </message>
    <message>
        <source>Finished: %1 of %2</source>
        <translation>Han acabado: %1 de %2</translation>
    </message>
    <message>
        <source>Top five</source>
        <translation>Los cinco mejores</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next in %1</source>
        <translation>Sigue en %1</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Siguiente palabra</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
</context>
<context>
    <name>wordring::TutorialPage</name>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No del todo.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>wordring::WaitingGame</name>
    <message>
        <source>End game</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>wordring::WordListDialog</name>
    <message>
        <source>The list mixes lower-case entries with capitalised ones, which may be names: %1</source>
        <translation>La lista mezcla entradas en minúscula con otras en mayúscula, que pueden ser nombres propios: %1</translation>
    </message>
    <message>
        <source>&amp;Leave the capitalised ones out (%1)</source>
        <translation>&amp;Omitir las que llevan mayúscula (%1)</translation>
    </message>
    <message>
        <source>Words taken: %1. Skipped: %2.</source>
        <translation>Palabras aceptadas: %1. Omitidas: %2.</translation>
    </message>
    <message>
        <source>You can play with the list now, but will have to import it again after a restart.</source>
        <translation>Ya puedes jugar con la lista, pero tendrás que importarla de nuevo tras reiniciar.</translation>
    </message>
    <message>
        <source>Capitalised</source>
        <translation>Con mayúscula</translation>
    </message>
    <message>
        <source>&amp;Use it anyway</source>
        <translation>&amp;Usarla igualmente</translation>
    </message>
    <message>
        <source>&amp;Use this list</source>
        <translation>&amp;Usar esta lista</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>New word list</source>
        <translation>Nueva lista de palabras</translation>
    </message>
    <message>
        <source>How the text was read</source>
        <translation>Cómo se leyó el texto</translation>
    </message>
    <message>
        <source>One entry a line</source>
        <translation>Una entrada por línea</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Colon</source>
        <translation>Dos puntos</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Your dictionary stays as it is.</source>
        <translation>Tu diccionario se queda como está.</translation>
    </message>
    <message>
        <source>Another choice below may find the words.</source>
        <translation>Otra opción de abajo quizá encuentre las palabras.</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toda la línea</translation>
    </message>
    <message>
        <source>Every column</source>
        <translation>Todas las columnas</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>The clue for “%1”: %2</source>
        <translation>La pista de «%1»: %2</translation>
    </message>
    <message>
        <source>&amp;Keep it for later</source>
        <translation>G&amp;uardar para luego</translation>
    </message>
    <message>
        <source>Not in Wordring’s dictionary, so check the spelling: %1</source>
        <translation>No están en el diccionario de Wordring; revisa la ortografía: %1</translation>
    </message>
    <message>
        <source>Line break</source>
        <translation>Salto de línea</translation>
    </message>
    <message>
        <source>This list has too few everyday words for a fair game. Word Forger still plays, but some rounds will have very few words.</source>
        <translation>Esta lista tiene muy pocas palabras comunes para un juego justo. Word Forger funciona, pero algunas rondas tendrán muy pocas palabras.</translation>
    </message>
    <message>
        <source>Too long for the tiles, so never used (%1): %2</source>
        <translation>Demasiado largas para las fichas, así que no se usan (%1): %2</translation>
    </message>
    <message>
        <source>Without a clue (%1): %2. Write one after a colon, or add it later in My word lists.</source>
        <translation>Sin pista (%1): %2. Escríbela tras dos puntos, o añádela luego en Mis listas.</translation>
    </message>
    <message>
        <source>Wrong column? Pick another one below.</source>
        <translation>¿No es esta columna? Elige otra abajo.</translation>
    </message>
    <message>
        <source>These words seem to be in another language. If so, choose “%1” above.</source>
        <translation>Estas palabras parecen estar en otro idioma. Si es así, elige «%1» arriba.</translation>
    </message>
</context>
<context>
    <name>wordring::WordRowModel</name>
    <message>
        <source>Unused try</source>
        <translation>Intento sin usar</translation>
    </message>
</context>
<context>
    <name>wordring::WordTiles</name>
    <message>
        <source>%1, missed</source>
        <translation>%1, sin encontrar</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleBoard</name>
    <message>
        <source>MOVES</source>
        <translation>JUGADAS</translation>
    </message>
    <message>
        <source>%1 is next</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The clock starts when you are ready.</source>
        <translation>El reloj empieza cuando tú digas.</translation>
    </message>
    <message>
        <source>The clock is stopped and the board is hidden.</source>
        <translation>El reloj está parado y el tablero, oculto.</translation>
    </message>
    <message>
        <source>I’m ready (Enter)</source>
        <translation>Adelante (Intro)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Show the keyboard</source>
        <translation>Mostrar el teclado</translation>
    </message>
    <message>
        <source>Show the whole chain</source>
        <translation>Mostrar toda la cadena</translation>
    </message>
    <message>
        <source>An overlap of %1: +%2</source>
        <translation>Solape de %1: +%2</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleHome</name>
    <message>
        <source>%1 is a good place to start.</source>
        <extracomment>%1 is the name of a level. In the second sentence %1 is a rating, such as &quot;Rating 612&quot;, and %2 the level.</extracomment>
        <translation>%1 es un buen punto de partida.</translation>
    </message>
    <message>
        <source>%1. %2 should be a close game.</source>
        <translation>%1. Contra %2, la partida debería estar reñida.</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleReview</name>
    <message>
        <source>best</source>
        <extracomment>Marks a move that lost no points.</extracomment>
        <translation>la mejor</translation>
    </message>
    <message>
        <source>Not reviewed yet.</source>
        <translation>Aún sin analizar.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>No había jugada mejor.</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>No se encontró una jugada mejor.</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>%n punto perdido, contando los turnos siguientes.</numerusform>
            <numerusform>%n puntos perdidos, contando los turnos siguientes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost about %n point(s), counting the turns that follow.</source>
        <translation>
            <numerusform>Cerca de %n punto perdido, contando los turnos siguientes.</numerusform>
            <numerusform>Cerca de %n puntos perdidos, contando los turnos siguientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” would have scored %2 instead of %3.</source>
        <translation>«%1» habría sumado %2 en vez de %3.</translation>
    </message>
    <message>
        <source>With %1, “%2” would have scored %3.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>Con %1, «%2» habría sumado %3.</translation>
    </message>
    <message>
        <source>It left “%1” open: %2 for the opponent.</source>
        <translation>La jugada permitía «%1»: %2 para el rival.</translation>
    </message>
    <message>
        <source>It used up %1, which would have been worth more later.</source>
        <extracomment>%1 is a list of cards.</extracomment>
        <translation>La jugada gastó %1, algo que habría rendido más después.</translation>
    </message>
    <message>
        <source>“%1” leads to better turns later on.</source>
        <translation>«%1» lleva a mejores turnos después.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>MOVES · POINTS LOST</source>
        <translation>JUGADAS · PÉRDIDA</translation>
    </message>
    <message>
        <source>An everyday word</source>
        <translation>Una palabra común</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>JUGADAS</translation>
    </message>
    <message>
        <source>Back to the coach</source>
        <translation>Volver al entrenador</translation>
    </message>
    <message>
        <source>Exact analysis</source>
        <translation>Análisis exacto</translation>
    </message>
    <message>
        <source>Hard to find</source>
        <translation>Difícil de encontrar</translation>
    </message>
    <message>
        <source>Their best reply</source>
        <translation>Mejor respuesta</translation>
    </message>
    <message>
        <source>Best, and well known</source>
        <translation>Mejor, y conocida</translation>
    </message>
    <message>
        <source>Best well-known word</source>
        <translation>Mejor palabra conocida</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleSetup</name>
    <message>
        <source>An everyday word of five to nine letters.</source>
        <translation>Una palabra común de cinco a nueve letras.</translation>
    </message>
    <message>
        <source>A word that gives the first player no head start.</source>
        <translation>Una palabra que no da ventaja a quien empieza.</translation>
    </message>
    <message>
        <source>The chain starts with your word.</source>
        <translation>La cadena empieza con tu palabra.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>Propia</translation>
    </message>
    <message>
        <source>Type a word in the letters %1. Until then, the start word is random.</source>
        <translation>Escribe una palabra con las letras %1. Mientras tanto, es al azar.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Justa</translation>
    </message>
</context>
<context>
    <name>wordring::WrestleTableSettings</name>
    <message>
        <source>A random word</source>
        <translation>Una al azar</translation>
    </message>
    <message>
        <source>Our own word</source>
        <translation>Una propia</translation>
    </message>
    <message>
        <source>Type the start word.</source>
        <translation>Escribe la palabra inicial.</translation>
    </message>
    <message>
        <source>A fair word</source>
        <translation>Una palabra justa</translation>
    </message>
</context>
<context>
    <name>wordring::net::ConnectionAcceptor</name>
    <message>
        <source>Port %1 is already in use at %2. Choose another port.</source>
        <translation>El puerto %1 ya está en uso en %2. Elige otro.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer. Choose another address.</source>
        <translation>%1 no es una dirección de este equipo. Elige otra.</translation>
    </message>
    <message>
        <source>This computer does not allow listening on port %1. Choose one above 1023.</source>
        <translation>Este equipo no permite escuchar en el puerto %1. Elige uno mayor que 1023.</translation>
    </message>
    <message>
        <source>No table can be opened at %1 (%2).</source>
        <translation>No se puede abrir una mesa en %1 (%2).</translation>
    </message>
</context>
<context>
    <name>wordring::net::GuestSession</name>
    <message>
        <source>You are no longer at this table, so there is no rematch.</source>
        <translation>Ya no estás en esta mesa, así que no hay revancha.</translation>
    </message>
    <message>
        <source>The host has ended the game.</source>
        <translation>El anfitrión ha terminado la partida.</translation>
    </message>
    <message>
        <source>An AI plays for %1 from here on.</source>
        <translation>Desde ahora una IA juega por %1.</translation>
    </message>
</context>
<context>
    <name>wordring::net::HostSession</name>
    <message>
        <source>%1 has quit. An AI plays that seat from here on.</source>
        <translation>%1 ha abandonado. Desde ahora juega una IA en su asiento.</translation>
    </message>
</context>
<context>
    <name>wordring::net::TableSession</name>
    <message>
        <source>You can play, but not return to this table after closing Wordring. %1</source>
        <translation>Puedes jugar, pero no volver a esta mesa tras cerrar Wordring. %1</translation>
    </message>
</context>
</TS>
