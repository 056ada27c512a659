plab_add_tests(ui_tests plab_ui <QtWidgets>)
add_dependencies(ui_tests perceptron-lab)
