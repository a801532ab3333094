"""Names for the array types that pass between modules."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Image: TypeAlias = NDArray[Any]
"""(height, width, 3) uint8, RGB."""
Boxes: TypeAlias = NDArray[Any]
"""(n, 4) float: left, top, right, bottom in pixels. A single box is (4,)."""
