# A paperback for Amazon KDP: a grey interior and a wrap-around cover.
page:
  size: 8.5x11in
  margin: 0.55in
front:
  copyright: true
  instructions: true
print:
  printer: kdp
