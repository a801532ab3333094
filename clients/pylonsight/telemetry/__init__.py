"""Readers of the positions that aircraft record."""
