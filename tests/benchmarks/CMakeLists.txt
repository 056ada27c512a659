# Built by scripts/bench alone.
add_executable(training_bench training_bench.cpp)
target_link_libraries(training_bench PRIVATE plab_core)
add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE plab_ui)

add_custom_target(benchmarks)
add_dependencies(benchmarks perceptron-lab training_bench window_bench)

find_package(Qt6 QUIET COMPONENTS PrintSupport)
find_package(QCustomPlotQt6 QUIET)
if(QCustomPlotQt6_FOUND AND TARGET Qt6::PrintSupport)
    add_executable(drawing_bench drawing_bench.cpp)
    target_link_libraries(drawing_bench PRIVATE plab_ui QCustomPlotQt6::QCustomPlotQt6)
    target_compile_definitions(drawing_bench PRIVATE QCUSTOMPLOT_USE_LIBRARY)
    add_dependencies(benchmarks drawing_bench)
endif()
