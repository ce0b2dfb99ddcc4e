find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One program for each folder, so that work on one part builds only that part's tests.
function(add_test_folder folder library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${folder}_tests PRIVATE ${library} GTest::gtest_main GTest::gmock rapidcheck)
  target_compile_definitions(${folder}_tests PRIVATE LINELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                     LINELAB_PROGRAM="$<TARGET_FILE:linelab>")
  # Tests are many and short: optimising them costs more time than it saves.
  target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  precompile_headers(${folder}_tests <gmock/gmock.h>)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

foreach(folder geometry physics files editing analysis settings questions)
  add_test_folder(${folder} linelab_core)
endforeach()
add_test_folder(commands linelab_core)
add_test_folder(app linelab_app)

# These do the heavy work of the random rooms and the random input.
set_source_files_properties(physics/laws.cpp physics/depths.cpp physics/crowds.cpp physics/connector_laws.cpp physics/rooms.cpp physics/apparatus.cpp
                            app/driver.cpp app/random_input_test.cpp app/true_screens_test.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>
                                       SKIP_PRECOMPILE_HEADERS ON)
