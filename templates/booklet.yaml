# Two pages on each side of a sheet, to print on both sides, fold and staple.
page:
  margin: 10mm
print:
  booklet: true
