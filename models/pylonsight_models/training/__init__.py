"""Training and calibration of the three networks. Needs the `train` extra."""
