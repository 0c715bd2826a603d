set(CMAKE_UNITY_BUILD OFF)
find_package(benchmark REQUIRED)

# The baseline is built as a student would build it.
add_executable(baseline baseline.cpp)
target_compile_options(baseline PRIVATE -O2)

add_executable(workload workload.cpp)

add_executable(library_bench library.cpp)
target_link_libraries(library_bench PRIVATE evade_tools benchmark::benchmark)
