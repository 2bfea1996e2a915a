# Writes OUTPUT, a C++ table of the bytes of FILES, which are relative to ROOT.
set(table "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND table "    {\"${path}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"core/builtin.hpp\"
using namespace std::literals;
std::span<const puzzlebook::BuiltinFile> puzzlebook::builtin_files() {
  static constexpr BuiltinFile kFiles[] = {
${table}  };
  return kFiles;
}
")
