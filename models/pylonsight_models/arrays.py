"""Names for the array types that pass between modules."""

from typing import Any

from numpy.typing import NDArray

type Array = NDArray[Any]
type Image = NDArray[Any]
"""(height, width, 3) uint8, RGB."""
type Boxes = NDArray[Any]
"""(n, 4) float: left, top, right, bottom in pixels. A single box is (4,)."""
