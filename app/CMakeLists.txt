add_executable(perceptron-lab)
plab_add_sources(perceptron-lab <QApplication> <QCommandLineParser> <QJsonObject>)
target_link_libraries(perceptron-lab PRIVATE plab_ui)
target_compile_definitions(perceptron-lab PRIVATE PLAB_VERSION="${PROJECT_VERSION}")
