# The libraries that puzzlebook links, with the least versions that it has been built against. An
# installed copy reads this file too.
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)
find_package(fmt 9.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(puzzlebook_unicode REQUIRED IMPORTED_TARGET libutf8proc>=2.5)
pkg_check_modules(puzzlebook_text REQUIRED IMPORTED_TARGET
  cairo-ft freetype2 harfbuzz>=6 fribidi>=1 libunibreak>=1.1)
pkg_check_modules(puzzlebook_yaml REQUIRED IMPORTED_TARGET yaml-cpp>=0.7)
pkg_check_modules(puzzlebook_system REQUIRED IMPORTED_TARGET
  fontconfig librsvg-2.0>=2.54 gio-2.0>=2.74 libxml-2.0>=2.9)
pkg_check_modules(puzzlebook_cairo REQUIRED IMPORTED_TARGET cairo>=1.16)
pkg_check_modules(puzzlebook_render REQUIRED IMPORTED_TARGET
  libqpdf>=11.3 libpng>=1.6 libdeflate>=1.14)
