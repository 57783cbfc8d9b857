harrier_add_tests(steering harrier::harrier)
