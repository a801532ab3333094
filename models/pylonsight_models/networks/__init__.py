"""One torch definition for each network, with its normalisation and decoding inside."""
