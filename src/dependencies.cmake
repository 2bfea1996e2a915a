# The libraries that puzzlebook links, with the least versions that it has been built against. An
# installed copy reads this file too.
find_package(Threads REQUIRED)
find_package(fmt 9.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(puzzlebook_glib REQUIRED IMPORTED_TARGET glib-2.0>=2.74)
pkg_check_modules(puzzlebook_yaml REQUIRED IMPORTED_TARGET yaml-cpp>=0.7)
pkg_check_modules(puzzlebook_art REQUIRED IMPORTED_TARGET
  pangocairo>=1.50 librsvg-2.0>=2.54 gio-2.0 libxml-2.0>=2.9)
pkg_check_modules(puzzlebook_cairo REQUIRED IMPORTED_TARGET cairo>=1.16)
pkg_check_modules(puzzlebook_render REQUIRED IMPORTED_TARGET
  libqpdf>=11.3 libpng>=1.6 libdeflate>=1.14)
