<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wordring-game">
    <comment>Wordring game</comment>
    <comment xml:lang="de">Wordring-Partie</comment>
    <comment xml:lang="es">Partida de Wordring</comment>
    <comment xml:lang="fr">Partie de Wordring</comment>
    <sub-class-of type="application/json"/>
    <icon name="wordring"/>
    <glob pattern="*.wordring"/>
  </mime-type>
  <mime-type type="text/x-wordring-list">
    <comment>Wordring word list</comment>
    <comment xml:lang="de">Wordring-Wortliste</comment>
    <comment xml:lang="es">Lista de palabras de Wordring</comment>
    <comment xml:lang="fr">Liste de mots Wordring</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wordring"/>
    <glob pattern="*.wordlist"/>
  </mime-type>
</mime-info>
