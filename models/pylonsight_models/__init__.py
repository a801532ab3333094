"""Networks, slicing, inference back ends, training and the shipped weights."""
