harrier_add_tests(graph harrier::harrier)
