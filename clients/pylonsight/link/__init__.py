"""Getting a source to the server over a link that may be slow, or break."""
