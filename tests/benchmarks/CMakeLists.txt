find_package(benchmark REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_library(BOX2D_LIBRARY box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources} ../physics/rooms.cpp ../physics/laws.cpp)
target_include_directories(benchmarks PRIVATE ..)
target_link_libraries(benchmarks PRIVATE linelab_app benchmark::benchmark ${CHIPMUNK_LIBRARY} ${BOX2D_LIBRARY})
