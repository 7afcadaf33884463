# Built only by scripts/bench, which installs Google Benchmark.
find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(round_benchmark EXCLUDE_FROM_ALL round_benchmark.cpp)
  target_link_libraries(round_benchmark
    PRIVATE livingboard::bots livingboard::tag benchmark::benchmark_main)
endif()

add_executable(strength_benchmark EXCLUDE_FROM_ALL strength_benchmark.cpp)
target_link_libraries(strength_benchmark
  PRIVATE livingboard::bots livingboard::classic livingboard::enchanted livingboard::tag)
