find_package(benchmark REQUIRED)
find_package(box2d 2.4 REQUIRED)

hangtime_sources(sources)
add_executable(hangtime-bench ${sources})
target_link_libraries(hangtime-bench PRIVATE hangtime_window benchmark::benchmark box2d::box2d)
hangtime_target(hangtime-bench PRECOMPILE <QtCore> <benchmark/benchmark.h>)
