# Targets of the window and the plots.
