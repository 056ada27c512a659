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

# Qt's own commands for translations change their arguments between 6.4 and 6.7.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(chinese ${PROJECT_SOURCE_DIR}/resources/translations/zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${chinese} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${chinese} -qm ${compiled})
qt_add_resources(plab_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled})
