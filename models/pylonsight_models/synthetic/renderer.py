"""Draws a world as a camera sees it, and tells which thing each pixel shows."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Any, Self

import cv2
import moderngl
import numpy as np

from pylonsight_models.arrays import Array, Image
from pylonsight_models.synthetic import gl, land
from pylonsight_models.synthetic.camera import Camera
from pylonsight_models.synthetic.day import Day
from pylonsight_models.synthetic.scenery import Scenery
from pylonsight_models.synthetic.shapes import axes
from pylonsight_models.synthetic.sketch import Model, Thing
from pylonsight_models.synthetic.world import World

SAMPLES = 2
"""Along each side of a pixel."""
_FINE_PX_PER_M = 70
_MODELS_KEPT = 400
_SUN_PX = 1024
_LAYOUT = "3f 3f 3f 4f f", "point", "normal", "rgb", "finish", "thing"


@dataclass(frozen=True)
class Layers:
    scenery: Image | None
    """Perhaps smaller than the frame."""
    hardware: Array
    """(height, width, 4) uint8, with colour multiplied by alpha."""
    numbers: Array
    """For each sample, which of `things` it shows, from 1."""
    things: list[tuple[Model, Thing]]


class _Loaded:
    """A model in OpenGL's memory."""

    def __init__(self, programs: dict[str, moderngl.Program], model: Model, fine: bool) -> None:
        sketch, context = model.sketched(fine), programs["hardware"].ctx
        vertices, triangles, self.opaque = sketch.buffers()
        self.model, self.things, self.triangles = model, sketch.things, len(triangles)
        self._buffers = points, order = context.buffer(vertices), context.buffer(triangles)
        self._arrays = {
            name: context.vertex_array(
                program,
                [(points, *(_LAYOUT if name == "hardware" else ("3f 44x", "point")))],
                order,
            )
            for name, program in programs.items()
        }

    def render(self, name: str, camera: Camera, start: int, end: int, **uniforms: Any) -> None:
        array = self._arrays[name]
        gl.set_uniforms(array.program, origin=self.model.origin - camera.position, **uniforms)
        if end > start:
            array.render(vertices=3 * (end - start), first=3 * start)

    def release(self) -> None:
        for array in self._arrays.values():
            array.release()
        for buffer in self._buffers:
            buffer.release()


class Renderer:
    """For frames of one size, on the thread that made it. Use it in a `with` block."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size, self._context = size, gl.open_context()
        context, large = self._context, (size[0] * SAMPLES, size[1] * SAMPLES)
        self._programs = {n: gl.program(context, n) for n in ("hardware", "shadow", "sunview")}
        self._colour, self._numbers = (
            context.texture(large, 4),
            context.texture(large, 1, dtype="u2"),
        )
        self._frame = context.framebuffer(
            [self._colour, self._numbers], context.depth_renderbuffer(large)
        )
        self._samples = np.empty((*large[::-1], 4), np.uint8)
        sun_depth = context.depth_texture((_SUN_PX, _SUN_PX))
        sun_depth.use(gl.UNITS["sun_depth"])
        self._sun_frame = context.framebuffer(depth_attachment=sun_depth)
        gl.texture(context, land.grain(), "grain")
        self._scenery = Scenery(context, size)
        self._loaded: OrderedDict[tuple[Model, bool], _Loaded] = OrderedDict()
        context.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._context.release()

    def _load(self, model: Model, fine: bool) -> _Loaded:
        if (model, fine) not in self._loaded:
            self._loaded[model, fine] = _Loaded(self._programs, model, fine)
        self._loaded.move_to_end((model, fine))
        return self._loaded[model, fine]

    def draw(
        self, world: World, day: Day, camera: Camera, scenery_scale: float, exposure: float = 1
    ) -> Layers:
        """`scenery_scale` is that layer's size against the frame's, and 0 leaves it out.

        `exposure` scales the hardware's brightness alone, as a bright sky behind it does.
        """
        while len(self._loaded) > _MODELS_KEPT:
            self._loaded.popitem(last=False)[1].release()
        centres = np.array([model.centre for model in world.models])
        radii = np.array([model.radius for model in world.models])
        ranges = np.linalg.norm(centres - camera.position, axis=1)
        detail = camera.focal_px / np.maximum(ranges - radii / 2, 1)
        wanted = camera.sees(centres, radii) & (detail * [model.bulk for model in world.models] > 1)
        shown = [
            self._load(world.models[i], bool(detail[i] > _FINE_PX_PER_M))
            for i in np.argsort(ranges)
            if wanted[i] and ranges[i] - radii[i] < 2.5 * day.visibility_m
        ]
        uniforms = vars(day) | {
            "basis": camera.basis.T,
            "focal": 2 * camera.focal_px / np.array(self._size),
            "eye": camera.position,
            "visibility": day.visibility_m,
        }
        for program in self._programs.values():
            gl.set_uniforms(program, **uniforms)
        scenery, small = None, np.maximum(np.multiply(self._size, scenery_scale), 1).astype(int)
        if scenery_scale:
            scenery = self._scenery.draw(
                world, day, camera, tuple(small), uniforms, lambda: self._cast(world, day, camera)
            )
        else:
            self._scenery.clear()
        gl.set_uniforms(
            self._programs["hardware"],
            **self._view_from_sun(shown, day, camera),
            pixel_angle=1 / camera.focal_px,
            to_land=small / self._frame.size,
            exposure=exposure,
        )
        things = self._hardware(shown, camera)
        self._colour.read_into(self._samples)
        numbers = np.empty(self._samples.shape[:2], np.uint16)
        self._numbers.read_into(numbers)
        hardware = cv2.resize(self._samples, self._size, interpolation=cv2.INTER_AREA)
        return Layers(scenery, hardware, numbers, things)

    def _cast(self, world: World, day: Day, camera: Camera) -> None:
        for line in world.lines:
            for support in line.supports:
                distance = np.linalg.norm(support.foot - camera.position)
                reach = np.array([support.structure.height / day.sun[2]])
                if distance < 400 and camera.sees(support.foot[None], reach).item():
                    steel = self._load(support.steel, fine=False)
                    steel.render("shadow", camera, 0, steel.opaque, faded=(distance / 400) ** 2)

    def _view_from_sun(self, shown: list[_Loaded], day: Day, camera: Camera) -> dict[str, Any]:
        reach = 1.2 * camera.focus_m * np.tan(camera.field / 2)
        if not day.sunlight.any() or reach > 12:
            return {"shadow_texel": 0.0}
        to_sun = np.eye(4)
        to_sun[:3, :3] = np.roll(axes(-day.sun).T, -1, axis=0) / [[reach], [reach], [40]]
        to_sun[:3, 3] = to_sun[:3, :3] @ (camera.position - camera.focus)
        self._sun_frame.use()
        self._sun_frame.clear()
        self._context.enable_only(moderngl.DEPTH_TEST)
        for loaded in shown:
            if np.linalg.norm(loaded.model.centre - camera.focus) < loaded.model.radius + reach:
                loaded.render("sunview", camera, 0, loaded.opaque, to_sun=to_sun)
        return {"to_sun": to_sun, "shadow_texel": 2 * reach / _SUN_PX}

    def _hardware(self, shown: list[_Loaded], camera: Camera) -> list[tuple[Model, Thing]]:
        firsts = np.cumsum([0, *(len(loaded.things) for loaded in shown)]).tolist()
        self._frame.depth_mask = True
        self._frame.use()
        self._frame.clear()
        self._context.enable_only(moderngl.DEPTH_TEST)
        for loaded, first in zip(shown, firsts, strict=False):
            loaded.render("hardware", camera, 0, loaded.opaque, first_thing=first)
        # Glass and far wires let what is behind them through, so they go last, far to near.
        self._context.enable(moderngl.BLEND)
        self._frame.depth_mask = False
        self._frame.use()
        for loaded, first in reversed(list(zip(shown, firsts, strict=False))):
            loaded.render("hardware", camera, loaded.opaque, loaded.triangles, first_thing=first)
        return [(loaded.model, thing) for loaded in shown for thing in loaded.things]
