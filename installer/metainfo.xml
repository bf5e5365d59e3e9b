<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{identifier}</id>
  <name>Cardsuite</name>
  <summary>Play patience and poker</summary>
  <summary xml:lang="de">Patiencen legen und Poker spielen</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Cardsuite authors</developer_name>
  <description>
    <p>
      Cardsuite is a suite of card games: Klondike, FreeCell, Spider and other kinds of patience,
      and poker against the computer. It knows whether a deal can be won, and which move lost it.
    </p>
    <p>Every move is saved, and a deck is a file that you can drop in and edit.</p>
  </description>
  <launchable type="desktop-id">cardsuite.desktop</launchable>
  <provides>
    <binary>cardsuite</binary>
    {types}
  </provides>
  <requires>
    <display_length compare="ge">480</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
