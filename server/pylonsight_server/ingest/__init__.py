"""From encoded packets and poses to the frames that are due for analysis."""
