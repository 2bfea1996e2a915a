# Loose sheets with Name and Date lines, and a compact key in a file of its own.
page:
  name_line: true
  numbers: false
front:
  title_page: false
style:
  stars: false  # they would show which group a pupil is in
answers:
  file: true
  compact: true
