# The names that page.size takes. The first name of a size is the one that summaries show.
a4: {size: 210x297mm, use: the usual paper outside North America}
letter: {size: 8.5x11in, use: the usual paper in North America}
a3: {size: 297x420mm, use: twice A4}
a5: {size: 148x210mm, use: half of A4}
a6: {size: 105x148mm, use: a postcard}
a2: {size: 420x594mm, use: a small poster}
a1: {size: 594x841mm, use: a poster}
a0: {size: 841x1189mm, use: a large poster}
b5: {size: 176x250mm, use: an exercise book}
legal: {size: 8.5x14in, use: a longer Letter}
tabloid: {size: 11x17in, use: twice Letter}
half-letter: {size: 5.5x8.5in, use: half of Letter}
executive: {size: 7.25x10.5in, use: a little under Letter}
trade: {size: 6x9in, use: the common paperback}
square: {size: 8.5x8.5in, use: a picture book}
