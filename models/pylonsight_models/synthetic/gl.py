"""An OpenGL context with no window, and the shaders in it."""

import sys
from importlib.resources import files
from typing import Any

import moderngl
import numpy as np

from pylonsight_models.arrays import Array

UNITS = {"grain": 1, "cover": 2, "crowns": 3, "land_depth": 4, "sun_depth": 5}
"""The texture unit of each sampler."""


def open_context() -> moderngl.Context:
    options: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        return moderngl.create_context(330, standalone=True, **options)
    except Exception as error:  # moderngl raises no narrower type.
        raise OSError(
            f"rendering needs OpenGL 3.3, which could not be opened ({error}). On Debian and "
            "Ubuntu: apt install libegl1 libgl1 libgl1-mesa-dri"
        ) from error


def program(context: moderngl.Context, name: str) -> moderngl.Program:
    """`shaders/<name>.glsl` holds both stages."""
    folder = files("pylonsight_models.synthetic") / "shaders"
    source = "".join((folder / f"{part}.glsl").read_text("utf-8") for part in ("common", name))
    compiled = context.program(
        vertex_shader=f"#version 330\n#define VERTEX\n{source}",
        fragment_shader=f"#version 330\n{source}",
    )
    set_uniforms(compiled, **UNITS)
    return compiled


def set_uniforms(compiled: moderngl.Program, **values: Any) -> None:
    """Those that the program uses. A matrix is given by rows."""
    for name, value in values.items():
        if isinstance(uniform := compiled.get(name, None), moderngl.Uniform):
            uniform.value = tuple(np.ravel(value, order="F")) if np.ndim(value) else value


def texture(context: moderngl.Context, pixels: Array, name: str) -> moderngl.Texture:
    made = context.texture(pixels.shape[1::-1], pixels.shape[2], np.ascontiguousarray(pixels))
    made.build_mipmaps()
    # Blending two levels would double the time that a CPU takes.
    made.filter = moderngl.LINEAR_MIPMAP_NEAREST, moderngl.LINEAR
    made.use(UNITS[name])
    return made
