"""The database, which is the truth about towers and flights."""
