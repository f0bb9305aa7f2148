# Targets of the window and the plots.
add_subdirectory(plots)
