add_custom_target(dictionary ALL)
