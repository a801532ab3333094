"""Draws what lies behind the line: sky, ground, trees and the shadows on the ground."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import cv2
import moderngl
import numpy as np

from pylonsight_models.arrays import Image
from pylonsight_models.synthetic import gl, land
from pylonsight_models.synthetic.camera import Camera
from pylonsight_models.synthetic.day import Day
from pylonsight_models.synthetic.world import World

_CORNERS = np.array([-1, -1, 1, -1, -1, 1, 1, 1], np.float32)


class Scenery:
    def __init__(self, context: moderngl.Context, size: tuple[int, int]) -> None:
        self._context = context
        self._programs = {name: gl.program(context, name) for name in ("sky", "ground", "trees")}
        self._depth = context.texture(size, 1, dtype="f4")
        self._frame = context.framebuffer(
            [context.texture(size, 4), self._depth], context.depth_renderbuffer(size)
        )
        gl.texture(context, land.crowns(), "crowns")
        self._corners = context.buffer(_CORNERS)
        self._sky = context.vertex_array(self._programs["sky"], self._corners, "corner")
        self._held = ExitStack()
        self._shown: tuple[World, str] | None = None

    def _load(self, world: World, season: str) -> None:
        context, surface = self._context, world.land.surface()
        self._held.close()
        cover = world.land.cover(season)
        mirrored = np.pad(cover, ((0, len(cover)), (0, len(cover)), (0, 0)), "symmetric")
        self._trees = world.land.trees(season, world.route)
        points = np.hstack([surface.points, surface.normals], dtype=np.float32)
        vertices, triangles = context.buffer(points), context.buffer(surface.triangles.astype("u4"))
        self._in_view = context.buffer(reserve=max(self._trees.nbytes, 4))
        self._ground = context.vertex_array(
            self._programs["ground"], [(vertices, "3f 3f", "point", "normal")], triangles
        )
        self._wood = context.vertex_array(
            self._programs["trees"],
            [
                (self._corners, "2f", "corner"),
                (self._in_view, "3f f 3f f/i", "foot", "radius", "leaves", "crown"),
            ],
        )
        made: list[Any] = [vertices, triangles, self._in_view, self._ground, self._wood]
        for thing in (gl.texture(context, mirrored, "cover"), *made):
            self._held.callback(thing.release)
        self._shown = world, season

    def clear(self) -> None:
        """For a picture whose background comes from elsewhere: nothing hides the line."""
        self._frame.viewport = 0, 0, *self._frame.size
        self._frame.clear(1e6)
        self._depth.use(gl.UNITS["land_depth"])

    def draw(
        self,
        world: World,
        day: Day,
        camera: Camera,
        size: tuple[int, int],
        uniforms: dict[str, Any],
        cast_shadows: Callable[[], None],
    ) -> Image:
        """The picture at `size`. Its depths stay bound, to hide what is behind a hill or tree."""
        if self._shown != (world, day.season):
            self._load(world, day.season)
        context, strip = self._context, moderngl.TRIANGLE_STRIP
        for program in self._programs.values():
            gl.set_uniforms(program, **uniforms, cover_side=2 * land.COVER_M)
        trees = self._trees[camera.sees(self._trees[:, :3], self._trees[:, 3] * 4)]
        trees = trees[np.argsort((trees[:, :3] - camera.position) @ camera.basis[2])]
        self._in_view.write(trees)
        self._frame.viewport = 0, 0, *size
        self._frame.use()
        self._frame.clear()
        context.enable_only(moderngl.DEPTH_TEST)
        self._ground.render()
        if day.sunlight.any():
            # Shadows go to the alpha channel, where two that overlap are no darker than one.
            context.enable_only(moderngl.NOTHING)
            self._mask((False, False, False, True), (False,) * 4)
            gl.set_uniforms(self._programs["trees"], shadows=True)
            self._wood.render(strip, 4, instances=len(trees))
            cast_shadows()
            self._mask((True,) * 4, (True,) * 4)
            context.enable_only(moderngl.DEPTH_TEST)
        gl.set_uniforms(self._programs["trees"], shadows=False)
        self._wood.render(strip, 4, instances=len(trees))
        self._sky.render(strip)
        self._depth.use(gl.UNITS["land_depth"])
        pixels = np.frombuffer(self._frame.read(size, components=4), np.uint8)
        rgba = pixels.reshape(size[1], size[0], 4)
        shade = np.sqrt(day.skylight / (day.skylight + day.sunlight * day.sun[2]))
        table = shade + (1 - shade) * np.linspace(0, 1, 256)[:, None]
        light = cv2.cvtColor(cv2.blur(rgba[..., 3], (2, 2)), cv2.COLOR_GRAY2RGB)
        light = cv2.LUT(light, (table * 255).astype(np.uint8)[None])
        return cv2.multiply(cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB), light, scale=1 / 255)

    def _mask(self, *channels: tuple[bool, ...]) -> None:
        self._frame.color_mask = channels  # type: ignore[assignment]
        self._frame.use()
