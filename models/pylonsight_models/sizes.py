"""Networks' inputs, as (width, height). They are few: each costs memory once compiled."""

VIDEO_TILE_SIZE = (480, 288)
"""Four just cover a 1080p frame at the scale that finds strings."""
STRING_CROP_SIZES = ((336, 336), (476, 238), (672, 168))
"""Of equal area."""
NEAR_CROP_SIZE = (224, 224)
TRIMMED_CROP_SIZES = (NEAR_CROP_SIZE, (532, 140), (448, 182), (630, 140))
"""For video, smallest first. A look costs as much as its area, or more."""
