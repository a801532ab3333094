"""The second look's inputs, as (width, height). They are few, so that crops can share a batch."""

STRING_CROP_SIZES = ((336, 336), (476, 238), (672, 168))
"""Of equal area."""
THIN_CROP_SIZE, NEAR_CROP_SIZE = (672, 112), (224, 224)
"""The middles of the widest crop and of a disc's crop, for a thrifty look."""
