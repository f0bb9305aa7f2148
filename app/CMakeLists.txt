# The two programs: wiring only.
add_subdirectory(cli)
add_subdirectory(gui)
