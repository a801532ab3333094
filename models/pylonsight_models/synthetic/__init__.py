"""Synthetic power lines with exact ground truth. Lengths are metres, and z is up."""
