add_library(plab_ui STATIC)
plab_add_sources(plab_ui <QtWidgets>)
target_link_libraries(plab_ui PUBLIC plab_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

file(GLOB art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
     ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(plab_ui art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${art})

# Hot loops, built like those in core/CMakeLists.txt.
set_source_files_properties(plot/point_density.cpp plot/point_scan.cpp
    PROPERTIES COMPILE_OPTIONS -O3 SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

find_package(GIF 5.1 REQUIRED)
target_link_libraries(plab_ui PRIVATE GIF::GIF)
