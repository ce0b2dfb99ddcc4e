find_package(benchmark REQUIRED)
find_package(GTest REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_library(BOX2D_LIBRARY box2d REQUIRED)

# The very text that the Copy button gives, for copies_benchmark.cpp.
add_executable(write_copies copies/write_copies.cpp)
target_link_libraries(write_copies PRIVATE linelab_app)
add_custom_command(OUTPUT copies.inc COMMAND write_copies copies.inc DEPENDS write_copies)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources} copies.inc ../physics/rooms.cpp ../physics/depths.cpp ../physics/crowds.cpp
               ../app/driver.cpp ../app/random_user.cpp)
target_include_directories(benchmarks PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(benchmarks PRIVATE linelab_app benchmark::benchmark GTest::gmock ${CHIPMUNK_LIBRARY} ${BOX2D_LIBRARY})

# For processes.py
add_executable(empty_window launch/empty_window.cpp)
target_link_libraries(empty_window PRIVATE linelab_app)
add_library(frame_signal MODULE launch/frame_signal.cpp)
target_include_directories(frame_signal PRIVATE $<TARGET_PROPERTY:linelab_app,INCLUDE_DIRECTORIES>)
target_link_libraries(frame_signal PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(frame_signal PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(benchmarks linelab empty_window frame_signal)
