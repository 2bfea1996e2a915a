# The libraries that puzzlebook links. An installed copy reads this file too.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(puzzlebook_glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(puzzlebook_yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(puzzlebook_art REQUIRED IMPORTED_TARGET pangocairo librsvg-2.0 gdk-pixbuf-2.0)
pkg_check_modules(puzzlebook_cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(puzzlebook_render REQUIRED IMPORTED_TARGET libqpdf libpng libdeflate)
