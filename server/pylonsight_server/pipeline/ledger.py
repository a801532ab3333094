"""The open passes of a scene, and which pass each piece of hardware belongs to."""

from pylonsight_models.arrays import Boxes
from pylonsight_models.crops import StringCrop
from pylonsight_models.detections import areas, sides
from pylonsight_models.vision import IsNew
from pylonsight_server.ingest.frames import Frame
from pylonsight_server.pipeline.passes import Pass, StringRecord, owner_of
from pylonsight_server.pipeline.tracking import Track, boxes_of

_CLOSE_UP_PATIENCE_SECONDS = 5


class Ledger:
    def __init__(self) -> None:
        self._towers: dict[Track, Pass] = {}
        self._passes: list[Pass] = []
        """Of towers that are tracked, or that are named and may yet come back into view."""
        self._close_up: Pass | None = None
        """For hardware that hangs on no tower in view."""
        self._ended: list[Pass] = []

    def follow(self, frame: Frame, towers: list[Track]) -> list[tuple[Pass, Boxes]]:
        """Open and end passes to match the confirmed tracks. Returns those seen in this frame."""
        seconds, visible = frame.moment.pts_seconds, []
        self._towers = {track: p for track, p in self._towers.items() if track in towers}
        for tower in list(self._passes):
            if not (tower.awaited(seconds, frame.pose) or tower in self._towers.values()):
                self._passes.remove(tower)
                self._ended.append(tower)
        if (
            self._close_up
            and seconds - self._close_up.last.pts_seconds > _CLOSE_UP_PATIENCE_SECONDS
        ):
            self._ended.append(self._close_up)
            self._close_up = None
        for track in towers:
            if track not in self._towers:
                self._towers[track] = Pass(frame.moment, frame.moment, track)
                self._passes.append(self._towers[track])
            if track.last_seconds >= seconds:
                share = float(areas(track.xyxy) / areas(frame.picture.xyxy))
                self._towers[track].see(frame.moment, frame.pose, share)
                visible.append((self._towers[track], track.xyxy))
        return visible

    def rejoin(self, tower: Pass, tower_id: str) -> Pass | None:
        """Make a new pass a part of the open one with this name, if there is one."""
        earlier = next((p for p in self._passes if p.tower_id == tower_id), None)
        if earlier and earlier.track and tower.track:
            earlier.absorb(tower)
            self._passes.remove(tower)
            # The old track has lost the tower, and must not drift on to another with its name.
            self._towers.pop(earlier.track, None)
            earlier.track.hits = 0
            self._towers[tower.track], earlier.track = earlier, tower.track
        return earlier

    def owner(self, frame: Frame, string_xyxy: Boxes) -> Pass:
        tracks = list(self._towers)
        index = owner_of(string_xyxy, boxes_of(tracks), frame.picture.xyxy)
        if index is not None:
            return self._towers[tracks[index]]
        self._close_up = self._close_up or Pass(frame.moment, frame.moment, None)
        self._close_up.see(frame.moment, frame.pose, 0)
        return self._close_up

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
        return [*self._passes, *([self._close_up] if self._close_up else [])]

    def take_ended(self, everything: bool = False) -> list[Pass]:
        if everything:
            self._ended += self._open_passes()
            self._towers, self._passes, self._close_up = {}, [], None
        ended, self._ended = self._ended, []
        return ended
