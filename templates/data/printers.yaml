# The print-on-demand services' rules. docs/printing.md says where each comes from.
kdp:
  title: KDP
  margin: 0.25in
  margin_with_bleed: 0.375in
  inside_margins: {150: 0.375in, 300: 0.5in, 500: 0.625in, 700: 0.75in, 828: 0.875in}
  bleed: 0.125in
  bleeds_at_spine: false
  fewest_pages: 24
  trims_known: true
  # The figures for `color` are those of premium colour.
  color_note: standard colour has other figures, and needs 72 pages or more
  # The first row that a size falls in counts.
  trims:
    - {from: 8.25x6in, to: 8.25x6in, most_pages: {white: 800, cream: 750, color: 800}}
    - {from: 8.25x8.25in, to: 8.25x8.25in, most_pages: {white: 800, cream: 750, color: 800}}
    - {from: 8.5x8.5in, to: 8.5x8.5in, most_pages: {white: 590, cream: 550, color: 590}}
    - {from: 8.5x11in, to: 8.5x11in, most_pages: {white: 590, cream: 550, color: 590}}
    - {from: 8.27x11.69in, to: 8.27x11.69in, most_pages: {white: 780, cream: 730, color: 590}}
    - {from: 4x6in, to: 8.5x11.69in, most_pages: {white: 828, cream: 776, color: 828}}
  page_thickness: {white: 0.002252in, cream: 0.0025in, color: 0.002347in}
  spine_extra: 0
  spine_text_from: 80
  spine_clearance: 0.0625in
  barcode_width: 2in
  barcode_height: 1.2in
  barcode_clearance: 0.25in
  thinnest_line: 0.75pt
  smallest_type: 7pt
  lightest_grey: 10%
  most_blanks_in_a_row: 2
  most_blanks_at_end: 10
  picture_dpi: 300
  plain_file: true

lulu:
  title: Lulu
  margin: 0.5in
  margin_with_bleed: 0.5in
  inside_margins: {60: 0.5in, 150: 0.625in, 400: 1in, 600: 1.125in, 800: 1.25in}
  bleed: 0.125in
  bleeds_at_spine: true
  fewest_pages: 32
  trims_known: false
  color_note: ""
  trims:
    - {from: 40x40mm, to: 200x200in, most_pages: {white: 800, cream: 800, color: 800}}
  # 444 pages to the inch.
  page_thickness: {white: 0.00225225in, cream: 0.00225225in, color: 0.00225225in}
  spine_extra: 0.06in
  # From here on, KDP's figures stand in as safe values; 0 means no limit.
  spine_text_from: 80
  spine_clearance: 0.0625in
  barcode_width: 2in
  barcode_height: 1.2in
  barcode_clearance: 0.5in
  thinnest_line: 0.75pt
  smallest_type: 7pt
  lightest_grey: 10%
  most_blanks_in_a_row: 0
  most_blanks_at_end: 0
  picture_dpi: 300
  plain_file: false
