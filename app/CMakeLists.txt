# The two programs: wiring only.
add_subdirectory(cli)
