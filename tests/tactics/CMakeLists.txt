harrier_add_tests(tactics harrier_scene harrier::io)
