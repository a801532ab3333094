"""One patrol call, between its messages and the store."""
