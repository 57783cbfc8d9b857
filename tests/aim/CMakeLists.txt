harrier_add_tests(aim harrier::harrier)
