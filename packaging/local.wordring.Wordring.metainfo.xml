<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.wordring.Wordring</id>
  <name>Wordring</name>
  <summary>Two word games with letter tiles</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="local.wordring">
    <name>The Wordring authors</name>
  </developer>
  <description>
    <p>
      In Word Forger you make words from seven letter tiles. In Word Wrestle you overlap your word with the end of a
      growing chain, with action cards, against friends or twelve levels of AI.
    </p>
    <p>
      It works offline, saves every move, explains every word and reviews your games. It speaks English, German,
      French and Spanish, and plays with the words of each.
    </p>
  </description>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <launchable type="desktop-id">wordring.desktop</launchable>
  <provides>
    <binary>wordring</binary>
    <binary>wordring-cli</binary>
    <mediatype>application/x-wordring-game</mediatype>
    <mediatype>text/x-wordring-list</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
