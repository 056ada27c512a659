plab_add_tests(ui_tests plab_ui <QtWidgets>)
