harrier_add_tests(search harrier::harrier)
