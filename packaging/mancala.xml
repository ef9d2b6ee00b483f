<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mancala">
    <comment>Mancala game record</comment>
    <comment xml:lang="fr">Partie de mancala</comment>
    <comment xml:lang="pt">Partida de mancala</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mancala"/>
    <glob pattern="*.mancala"/>
  </mime-type>
  <mime-type type="application/x-oware-ogn">
    <comment>Oware game record</comment>
    <comment xml:lang="fr">Partie d’awélé</comment>
    <comment xml:lang="pt">Partida de ouri</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mancala"/>
    <glob pattern="*.ogn"/>
  </mime-type>
</mime-info>
