# Built by scripts/bench alone.
add_executable(training_bench training_bench.cpp)
target_link_libraries(training_bench PRIVATE plab_core)

add_custom_target(benchmarks)
add_dependencies(benchmarks perceptron-lab training_bench)
