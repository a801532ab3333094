"""Asset registers: lists of towers, to and from files."""

from pylonsight.registers.reading import Register, read_register
from pylonsight.registers.writing import write_register

__all__ = ["Register", "read_register", "write_register"]
