maze: Labyrinth {number}
mazes: Labyrinthe
puzzles: Rätsel
answers: Lösungen
answer_on: Lösung auf Seite {page}
answer_in_key: Lösungen, Seite {page}
from_page: Seite {page}
start: Start
finish: Ziel
name: "Name:"
date: "Datum:"
contents: Inhalt
belongs_to: Dieses Buch gehört
copyright: "© {year} {author}\nAlle Rechte vorbehalten."
how_to_play: So geht es
maze_instructions: "Setze deinen Stift auf den Start und finde den Weg zum Ziel. Du darfst keine Wand überqueren.\nWenn du in einer Sackgasse landest, geh zurück und probiere einen anderen Weg."
instructions_answers: Du kommst nicht weiter? Die Lösungen stehen hinten im Buch.
maze_bridges: Manche Wege führen über- und untereinander hindurch. An einer Brücke geht es immer geradeaus.
spell_caption: Finde den Weg und schreibe auf, was dir darauf begegnet!
reveal_caption: Finde den Weg und male ihn aus, dann siehst du das Bild!
poster_map: Schneide jedes Blatt links und oben an den Marken ab und klebe es in dieser Reihenfolge auf seine Nachbarn.
poster_sheet: Reihe {row}, Spalte {column}
