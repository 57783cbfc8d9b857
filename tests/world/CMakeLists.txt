harrier_add_tests(world harrier::harrier)
