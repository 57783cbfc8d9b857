harrier_add_tests(jams harrier::harrier)
