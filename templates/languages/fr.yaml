maze: Labyrinthe {number}
mazes: Labyrinthes
puzzles: Jeux
answers: Solutions
answer_on: Solution à la page {page}
answer_in_key: Solutions, page {page}
from_page: page {page}
start: Départ
finish: Arrivée
name: "Prénom\u00a0:"
date: "Date\u00a0:"
contents: Sommaire
belongs_to: Ce livre appartient à
copyright: "© {year} {author}\nTous droits réservés."
how_to_play: Comment jouer
maze_instructions: "Pose ton crayon sur le départ et trouve le chemin jusqu’à l’arrivée. Tu ne dois traverser aucun mur.\nSi tu arrives dans une impasse, reviens en arrière et essaie un autre chemin."
instructions_answers: "Tu ne trouves pas\u00a0? Les solutions sont à la fin du livre."
maze_bridges: Certains chemins passent les uns au-dessus des autres. À un pont, continue tout droit.
spell_caption: "Trouve le chemin et écris ce que tu y rencontres\u00a0!"
reveal_caption: "Trouve le chemin, puis colorie-le pour voir l’image\u00a0!"
poster_map: Découpe chaque feuille le long des repères, à gauche et en haut, puis colle-la sur ses voisines dans cet ordre.
poster_sheet: Rangée {row}, colonne {column}
