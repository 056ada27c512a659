plab_add_tests(app_tests plab_core)
add_dependencies(app_tests perceptron-lab)
