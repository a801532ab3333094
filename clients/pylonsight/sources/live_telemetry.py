"""Positions that arrive beside the video, stamped with the time here."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from pylonsight.errors import SourceError
from pylonsight.sources.addresses import Address
from pylonsight.sources.clocks import LeastDelay
from pylonsight.sources.links import Link, LinkError, Patience
from pylonsight.sources.wires import POLL_SECONDS, open_wire
from pylonsight.telemetry import dji_cloud
from pylonsight.telemetry.fix import is_fix, timed
from pylonsight.telemetry.klv import KlvParser
from pylonsight.telemetry.mavlink import MavlinkParser
from pylonsight.telemetry.nmea import NmeaParser
from pylonsight.telemetry.track import Parser
from pylonsight_proto.v1.geometry_pb2 import Pose

_MOST_POSES = 20_000


class LiveTelemetry:
    def __init__(self, address: Address, patience: Patience, stopped: threading.Event) -> None:
        self._address = address
        self.link = Link("GPS", str(address), patience.for_telemetry(), stopped)
        self._poses: deque[Pose] = deque(maxlen=_MOST_POSES)
        self._delay, self._stamp = LeastDelay(self.link.patience.stall), -math.inf
        self._mavlink = MavlinkParser(int(address.options.get("system", 0)) or None)
        self._parsers: list[Parser] = [self._mavlink, NmeaParser(), KlvParser()]
        self._osd = dji_cloud.OsdParser()
        # A # in a topic reads as the start of a URL's fragment.
        topic = unquote(address.parts.path[1:]) + "#" * address.url.endswith("#")
        self._topic = topic if "/" in topic else dji_cloud.TOPIC.replace("+", topic or "+")
        levels = self._topic.split("/")
        wild = [level for level in levels if "+" in level or "#" in level]
        if address.scheme.startswith("mqtt") and ({*wild} - {"+", "#"} or "#" in levels[:-1]):
            raise SourceError(f"{address}: the path is not a serial number or an MQTT topic")

    def run(self) -> None:
        mqtt = self._address.scheme.startswith("mqtt")
        self.link.keep_up(self._subscribe if mqtt else self._read)

    def take(self) -> Iterator[Pose]:
        """What has come since the last call. `pts_seconds` is by `time.monotonic`."""
        while self._poses:
            yield self._poses.popleft()

    def _add(self, poses: list[Pose]) -> None:
        now = time.monotonic()
        for pose in poses:
            if pose.pts_seconds <= self._stamp:  # It has rebooted, or has no clock.
                self._delay.forget()
            self._stamp = pose.pts_seconds
            self._delay.observe(self._stamp, now)
        # Only now, since of several that came together the last tells the delay best.
        for pose in poses:
            self._poses.append(timed(pose, min(pose.pts_seconds + self._delay.seconds, now)))
            self.link.heard_at = now
            if is_fix(pose):
                self.link.alive()
            else:
                self.link.report("the receiver has no fix")

    def _read(self) -> None:
        link, address = self.link, self._address
        with open_wire(address, False, link.stopped) as wire:
            asked_at, heard_at = -math.inf, time.monotonic()
            link.heard_at = -math.inf if address.scheme == "udpout" else heard_at
            while not link.stopped.is_set():
                data, now = wire.receive(), time.monotonic()
                for parser in self._parsers if data else ():
                    heard_at = now
                    # An autopilot may pass on NMEA among its messages: one source is enough.
                    if poses := parser.feed(data):
                        if any(map(is_fix, poses)) or parser is self._mavlink:
                            self._parsers = [parser]
                        self._add(poses)
                        break
                can_ask = self._mavlink.vehicle or address.scheme == "udpout"
                quiet = now - max(asked_at, link.heard_at) > link.patience.stall / 3
                if can_ask and quiet and self._mavlink in self._parsers:
                    wire.send(self._mavlink.request())
                    asked_at = now
                if address.scheme.startswith("tcp") and now - heard_at > link.patience.reading:
                    raise LinkError("it is silent")

    def _subscribe(self) -> None:
        from paho.mqtt.client import Client
        from paho.mqtt.enums import CallbackAPIVersion

        address, parts = self._address, self._address.parts

        def on_connect(client: Client, _: Any, flags: Any, reason: Any, properties: Any) -> None:
            if reason.is_failure:
                raise LinkError(f"the broker refused: {reason}")
            client.subscribe(self._topic)

        def on_message(client: Client, _: Any, message: Any) -> None:
            # A retained message may be from yesterday's flight.
            pose = None if message.retain else self._osd.parse(message.topic, message.payload)
            self._add([] if pose is None else [pose])

        client = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
        client.on_connect, client.on_message = on_connect, on_message
        if parts.username:
            client.username_pw_set(unquote(parts.username), unquote(parts.password or ""))
        if address.scheme == "mqtts":
            client.tls_set(address.options.get("ca"))
        client.connect(address.host, address.port, keepalive=10)
        try:
            while not self.link.stopped.is_set():
                if client.loop(POLL_SECONDS):
                    raise EOFError
        finally:
            client.disconnect()
