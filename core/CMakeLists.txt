add_library(plab_core STATIC)
plab_add_sources(plab_core <QCoreApplication> <QJsonObject> <functional> <span>)
target_include_directories(plab_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(plab_core PUBLIC Qt6::Core Eigen3::Eigen Threads::Threads)
find_package(ZLIB REQUIRED)
target_link_libraries(plab_core PRIVATE ZLIB::ZLIB)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(plab_core examples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${examples})

find_library(QD_LIBRARY qd REQUIRED)
find_path(QD_INCLUDE_DIR qd/qd_real.h REQUIRED)
target_include_directories(plab_core SYSTEM PRIVATE ${QD_INCLUDE_DIR})
target_link_libraries(plab_core PRIVATE ${QD_LIBRARY})
