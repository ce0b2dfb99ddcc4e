# Writes the file INPUT as the C++ source OUTPUT, which defines the string view SYMBOL.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>\nusing namespace std::literals;\n"
                     "extern const std::string_view ${SYMBOL} = \"${escaped}\"sv;\n")
