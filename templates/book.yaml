# A book for a home printer. Every job that names no other template lies over this one.
page:
  size: a4
  margin: 15mm
  numbers: true
