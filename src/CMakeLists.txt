file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(linelab_core STATIC ${sources})
target_include_directories(linelab_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(linelab_core PUBLIC deps::glm deps::fmt deps::expected deps::threads
                      PRIVATE deps::toml deps::boost deps::utf8)
