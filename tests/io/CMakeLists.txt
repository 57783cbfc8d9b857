harrier_add_tests(io harrier::io)
