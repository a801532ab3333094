"""The open passes of a scene, and which pass each piece of hardware belongs to."""

import math
from collections.abc import Callable
from dataclasses import replace

from pylonsight_models.arrays import Boxes
from pylonsight_models.crops import StringCrop
from pylonsight_models.detections import areas, sides
from pylonsight_models.vision import IsNew
from pylonsight_server.events import Moment
from pylonsight_server.geo import is_whole
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.passes import Pass, StringRecord, owner_of
from pylonsight_server.pipeline.tracking import Track, boxes_of
from pylonsight_server.store.towers import Tower

_CLOSE_UP_PATIENCE_SECONDS = 5
_REACH_M = 18
"""An arm's length, and the error of the GPS."""
_SHORTEST, _LONGEST = 0.12, 4
"""A string's box, against the usual string. It may hold only a few discs."""
_OPEN_CHANCE, _OTHER_CHANCE = 0.6, 0.9
"""For a close-up to be of a tower that was just in view, or of any other."""


class Ledger:
    def __init__(self, whose: Callable[[Frame, Boxes], list[tuple[Tower, float]]]) -> None:
        """`whose` gives the towers that a string may hang on, by the camera's pose alone."""
        self._whose = whose
        self._pointed_at: tuple[Moment, Tower | None] | None = None
        self._towers: dict[Track, Pass] = {}
        self._passes: list[Pass] = []
        """Of towers that are tracked, or that are named and may yet come back into view."""
        self._close_ups: dict[str, Pass] = {}
        """For hardware that hangs on no tower in view, by the name of its tower, if any."""
        self._ended: list[Pass] = []
        self.going_on: list[Pass] = []
        """The next scene's ledger ends these."""

    def follow(self, frame: Frame, towers: list[Track]) -> list[tuple[Pass, Boxes]]:
        """Open and end passes to match the confirmed tracks. Returns those seen in this frame."""
        seconds, visible = frame.moment.pts_seconds, []
        self._towers = {track: p for track, p in self._towers.items() if track in towers}
        for tower in list(self._passes):
            if not (tower.awaited(seconds, frame.pose) or tower in self._towers.values()):
                self._passes.remove(tower)
                self._ended.append(tower)
        for name, close_up in list(self._close_ups.items()):
            if seconds - close_up.last.pts_seconds > _CLOSE_UP_PATIENCE_SECONDS:
                self._ended.append(self._close_ups.pop(name))
        for track in towers:
            if track not in self._towers:
                self._towers[track] = Pass(frame.moment, frame.moment, track)
                self._passes.append(self._towers[track])
            if track.last_seconds >= seconds:
                share = float(areas(track.xyxy) / areas(frame.picture.xyxy))
                self._towers[track].see(frame.moment, frame.pose, share)
                self._towers[track].gauge.see(frame, track.xyxy, self._towers[track].tower)
                visible.append((self._towers[track], track.xyxy))
        return visible

    def rejoin(self, tower: Pass, name: str) -> Pass | None:
        """Make a new pass a part of the open one with this name, if there is one."""
        earlier = next((p for p in self._passes if p.name == name), None)
        if not (earlier and earlier.track and tower.track in self._towers and tower.track):
            return None
        earlier.absorb(tower)
        self._passes.remove(tower)
        # The old track has lost the tower, and must not drift on to another with its name.
        self._towers.pop(earlier.track, None)
        earlier.track.hits = 0
        self._towers[tower.track], earlier.track = earlier, tower.track
        return earlier

    def split(self, tower: Pass) -> None:
        """Its track has slid on to another tower, which gets a pass of its own."""
        self._towers = {track: p for track, p in self._towers.items() if p is not tower}
        tower.track = tower.track and replace(tower.track)

    def hand_over(self, frame: Frame, successor: "Ledger") -> None:
        """After a cut, which may be only a fast turn, the GPS says which passes go on."""
        self.going_on = [p for p in self._passes if p.awaited(frame.moment.pts_seconds, frame.pose)]
        successor._passes += self.going_on

    def in_view_with(self, tower: Pass, name: str) -> bool:
        """Whether another tower that is being tracked beside this one has this name."""
        tracked = self._towers.values()
        return tower in tracked and any(p is not tower and p.name == name for p in tracked)

    def owner(self, frame: Frame, string_xyxy: Boxes) -> Pass:
        tracks = list(self._towers)
        index = owner_of(string_xyxy, boxes_of(tracks), frame.picture.xyxy)
        if index is not None and is_whole(tracks[index].xyxy, frame.picture.height):
            return self._towers[tracks[index]]
        # In a close-up, a box on some lattice may well be of the tower behind.
        if in_front := self._in_front(frame, string_xyxy):
            in_front.see(frame.moment, frame.pose, 0)
            return in_front
        if index is not None:
            return self._towers[tracks[index]]
        tower = self._tower_pointed_at(frame, string_xyxy)
        name = tower.tower_id if tower else ""
        owner = next((p for p in self._passes if name and p.name == name), None)
        if owner is None and name not in self._close_ups:
            self._close_ups[name] = Pass(frame.moment, frame.moment, None, tower=tower)
        owner = owner or self._close_ups[name]
        owner.see(frame.moment, frame.pose, 0)
        return owner

    def _in_front(self, frame: Frame, string_xyxy: Boxes) -> Pass | None:
        """The nearest named tower that stands in the string's direction."""
        camera = frame.camera
        if not camera or camera.pose.heading_degrees is None:
            return None
        here, sight, ahead = camera.pose.position, camera.string(string_xyxy), {}
        bearing = camera.pose.heading_degrees + math.degrees(sight.turn_radians)
        for tower in self._passes:
            if tower.tower and (place := tower.tower.place):
                distance_m = here.distance_m(place.position)
                off = math.radians(here.bearing_degrees(place.position) - bearing)
                within = math.cos(off) > 0 and abs(distance_m * math.sin(off)) < _REACH_M
                if within and _SHORTEST < distance_m / sight.distance_m < _LONGEST:
                    ahead[tower] = distance_m
        return min(ahead, key=ahead.__getitem__, default=None)

    def _tower_pointed_at(self, frame: Frame, string_xyxy: Boxes) -> Tower | None:
        """A far string's tower would be in view, so this is for close-ups, once a frame."""
        if sides(string_xyxy).max() < 0.1 * frame.picture.width:
            return None
        if not (self._pointed_at and self._pointed_at[0] == frame.moment):
            open_names = {p.name for p in self._open_passes()}
            likely = (
                tower
                for tower, chance in self._whose(frame, string_xyxy)
                if chance >= (_OPEN_CHANCE if tower.tower_id in open_names else _OTHER_CHANCE)
            )
            self._pointed_at = frame.moment, next(likely, None)
        return self._pointed_at[1]

    def tally(self, frame: Frame, strings: list[Track], is_new: IsNew) -> None:
        """Count each string once, on its tower, and note whether a second look has covered it."""
        open_passes = self._open_passes()
        for string in strings:
            holder = next((p for p in open_passes if string in p.strings), None)
            in_view = string.last_seconds >= frame.moment.pts_seconds
            if in_view and (holder is None or not holder.track):
                record = holder.strings.pop(string) if holder else StringRecord()
                holder = self.owner(frame, string.xyxy)
                holder.strings[string] = record
            if holder:
                record, length = (
                    holder.strings[string],
                    sides(string.xyxy).max() / frame.picture.width,
                )
                if in_view:
                    record.seen = max(record.seen, length)
                    if holder.track:
                        holder.track.held_seconds = frame.moment.pts_seconds
                if length > record.looked_at and not is_new(
                    string.xyxy, StringCrop.around(string.xyxy).detail
                ):
                    record.looked_at = length

    def _open_passes(self) -> list[Pass]:
        return [*self._passes, *self._close_ups.values()]

    @property
    def unrecorded(self) -> list[Pass]:
        return [*self._open_passes(), *self._ended]

    def take_ended(self, everything: bool = False) -> list[Pass]:
        if everything:
            self._ended += [p for p in self._open_passes() if p not in self.going_on]
            self._towers, self._passes, self._close_ups = {}, [], {}
        ended, self._ended = self._ended, []
        return ended
