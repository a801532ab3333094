"""Files for crews and for training, from what is stored."""
