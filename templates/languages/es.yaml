maze: Laberinto {number}
mazes: Laberintos
puzzles: Pasatiempos
answers: Soluciones
answer_on: Solución en la página {page}
answer_in_key: Soluciones, página {page}
from_page: página {page}
start: Salida
finish: Meta
name: "Nombre:"
date: "Fecha:"
contents: Índice
belongs_to: Este libro pertenece a
copyright: "© {year} {author}\nTodos los derechos reservados."
how_to_play: Cómo se juega
maze_instructions: "Pon el lápiz en la salida y busca el camino hasta la meta. No puedes cruzar ninguna pared.\nSi llegas a un callejón sin salida, vuelve atrás y prueba otro camino."
instructions_answers: ¿No lo encuentras? Las soluciones están al final del libro.
maze_bridges: Algunos caminos pasan por encima de otros. En un puente, sigue siempre recto.
spell_caption: ¡Busca el camino y escribe lo que encuentres en él!
reveal_caption: ¡Busca el camino y coloréalo para ver el dibujo!
poster_map: Recorta cada hoja por las marcas de la izquierda y de arriba, y pégala sobre sus vecinas en este orden.
poster_sheet: Fila {row}, columna {column}
