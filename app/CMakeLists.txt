file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)

# Everything but main(), so that tests can drive real frames.
add_library(linelab_app STATIC ${sources})
target_include_directories(linelab_app PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(linelab_app PUBLIC linelab_core linelab_assets deps::imgui deps::cli11
                      $<$<BOOL:${WIN32}>:comdlg32>)
target_compile_definitions(linelab_app PUBLIC LINELAB_VERSION="${PROJECT_VERSION}")

add_executable(linelab main.cpp)
target_link_libraries(linelab PRIVATE linelab_app)
