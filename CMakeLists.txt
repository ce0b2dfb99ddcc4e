cmake_minimum_required(VERSION 3.22)
project(linelab VERSION 0.1.0 DESCRIPTION "Lines, collisions and inclines for the classroom" LANGUAGES C CXX)

option(LINELAB_TESTS "Build the tests" OFF)
option(LINELAB_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(third_party)

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # Fused multiply-add would make a scene's last digits depend on the processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                      -fno-math-errno $<$<BOOL:${LINELAB_WERROR}>:-Werror>)
endif()

add_subdirectory(src)
add_subdirectory(assets)
add_subdirectory(app)
if(LINELAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
