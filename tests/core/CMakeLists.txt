harrier_add_tests(core harrier::harrier)
