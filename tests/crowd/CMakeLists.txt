harrier_add_tests(crowd harrier)
