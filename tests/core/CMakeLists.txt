plab_add_tests(core_tests plab_core)
