"""Analysing video a second time, or out of order, without telling anything twice."""
