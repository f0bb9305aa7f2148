# The two programs: wiring only.
