"""The columns of a register, as people and programs name them."""

from collections.abc import Mapping

from pylonsight.tables import Columns

_THINGS = ("tower", "structure", "pylon", "pole", "support", "mast", "asset")
_LABELS = ("id", "number", "no", "nr", "num", "code", "ref", "name", "")
_NAMES = {
    "tower_id": (
        *(f"{thing} {label}" for label in _LABELS[:-2] for thing in _THINGS),
        *("id", "ref", "mastnummer"),
        *(f"{thing} {label}" for label in _LABELS[-2:] for thing in _THINGS),
        *("name", "number", "no", "nr", "code", "label", "osm id", "objectid", "fid"),
    ),
    "provisional_id": (),
    "line": (
        *(f"{thing} {label}" for thing in ("line", "circuit") for label in ("", *_LABELS)),
        *("power line", "transmission line", "feeder", "route", "leitung", "ligne"),
    ),
    "latitude": ("latitude", "lat", "gps latitude", "gps lat", "lat dd", "lat deg", "breite"),
    "longitude": (
        *("longitude", "lon", "long", "lng", "gps longitude", "gps lon", "gps long"),
        *("lon dd", "long dd", "lon deg", "l\u00e4nge"),
    ),
    "x": ("easting", "east", "x", "e", "point x", "x coord", "x coordinate", "utm x", "rechtswert"),
    "y": ("northing", "north", "y", "n", "point y", "y coord", "y coordinate", "utm y", "hochwert"),
    "point": ("wkt", "geometry", "geom", "coordinates", "lat lon", "lat long", "gps", "position"),
    "height_m": ("height m", "tower height m", "tower height", "structure height", "height"),
    "height_ft": ("height ft", "height feet", "tower height ft", "structure height ft"),
    "tower_type": ("tower type", "structure type", "pole type", "type", "design", "kind"),
    "position_error_m": ("position error m", "accuracy m", "accuracy"),
}
POSITIONS = ({"latitude", "longitude"}, {"x", "y"}, {"point"})


def register_columns(chosen: Mapping[str, str]) -> Columns:
    """`chosen` gives the heading of any column that is called something else."""
    if unknown := chosen.keys() - _NAMES.keys():
        raise ValueError(f"there is no column {min(unknown)}: there are {', '.join(_NAMES)}")
    names = {name: (heading,) for name, heading in chosen.items()}
    named = "".join(f", and {heading!r}" for heading in chosen.values())
    return Columns(
        names | {name: others for name, others in _NAMES.items() if name not in names},
        lambda found: found >= {"tower_id", *chosen} and any(found >= p for p in POSITIONS),
        f"a tower's id and its position{named}. Call them tower_id, latitude and longitude, or "
        "say which they are, as in --column tower_id=HEADING",
        ranked=True,
    )
