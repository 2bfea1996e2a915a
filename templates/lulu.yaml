# A paperback for Lulu: a grey interior and a wrap-around cover.
page:
  size: 8.5x11in
  margin: 0.55in
  bleed: 0.125in
front:
  copyright: true
  instructions: true
print:
  printer: lulu
