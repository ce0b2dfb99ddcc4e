# Embeds the assets, the fonts, and the geometry source that the code panel shows. app/assets/assets.hpp reads them.
macro(embed name path)
  string(MAKE_C_IDENTIFIER "asset_${name}" symbol)
  add_custom_command(
    OUTPUT ${symbol}.cpp
    COMMAND ${CMAKE_COMMAND} -DINPUT=${path} -DOUTPUT=${symbol}.cpp -DSYMBOL=${symbol} -P
            ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${path} embed.cmake VERBATIM)
  list(APPEND sources ${symbol}.cpp)
  string(APPEND declarations "extern const std::string_view ${symbol};\n")
  string(APPEND rows "{\"${name}\", ${symbol}},\n")
endmacro()

foreach(font DejaVuSans DejaVuSans-Bold DejaVuSansMono)
  set(file ${DEJAVU_DIR}/${font}.ttf)
  if(EMSCRIPTEN)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${font}.ttf)
    set(characters page-characters.txt)
    if(font MATCHES Mono)
      set(characters page-code-characters.txt)
    endif()
    add_custom_command(
      OUTPUT ${file}
      COMMAND pyftsubset ${DEJAVU_DIR}/${font}.ttf --unicodes-file=${CMAKE_CURRENT_SOURCE_DIR}/${characters}
              --no-hinting --layout-features= --notdef-outline --drop-tables+=FFTM,MATH,kern --output-file=${file}
      DEPENDS ${characters} VERBATIM)
  endif()
  embed(fonts/${font}.ttf ${file})
endforeach()
file(GLOB names RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS scenes/*.toml plans/*.toml snippets/geometry.*)
foreach(name IN LISTS names)
  embed(${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
endforeach()
file(GLOB names RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/geometry/*.hpp)
foreach(name IN LISTS names)
  embed(${name} ${PROJECT_SOURCE_DIR}/src/${name})
endforeach()

file(CONFIGURE OUTPUT table.cpp CONTENT [[
#include "assets/assets.hpp"
@declarations@
std::span<const linelab::Asset> linelab::assets() {
static const Asset table[] = {@rows@};
return table;
}
]] @ONLY)
add_library(linelab_assets STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/table.cpp)
target_include_directories(linelab_assets PRIVATE ${PROJECT_SOURCE_DIR}/app)
if(NOT MSVC)
  target_compile_options(linelab_assets PRIVATE -Wno-overlength-strings)
endif()
