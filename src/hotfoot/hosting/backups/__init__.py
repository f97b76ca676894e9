"""Everything that a data folder keeps, carried in one file."""
